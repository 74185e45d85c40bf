"""`python -m lantern` is the `lantern` command."""

import sys

from lantern.cli import main

if __name__ == "__main__":
    sys.exit(main())
