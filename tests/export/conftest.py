import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path

import pytest
from filelock import FileLock

from lantern.cli import main
from lantern.export.runtime import runtime
from tests.export import browsers
from tests.kit import whole


@pytest.fixture(scope="session")
def _runtime(tmp_path_factory):
    """Workers take turns, so that only one compiles it."""
    browsers.needed(shutil.which("node"), "Node.js")
    with FileLock(tmp_path_factory.getbasetemp().parent / "runtime.lock"):
        runtime(print)


@pytest.fixture
def export(_runtime, tmp_path):
    """Each story is a path, a bundled adventure's id, or its text. Gives the page's path."""
    numbers = count()

    def named(story):
        if isinstance(story, Path) or "\n" not in story:
            return str(story)
        (path := tmp_path / f"story{next(numbers)}.yaml").write_text(whole(story), encoding="utf-8")
        return str(path)

    def run(*stories):
        assert main(["export", *map(named, stories), "--no-prove", "--output", str(tmp_path / "index.html")]) == 0
        return tmp_path / "index.html"

    return run


@pytest.fixture
def page(tmp_path):
    with browsers.chromium(downloads=tmp_path / "downloads") as opened:
        opened.emulate(browsers.DESKTOP)
        yield opened


@pytest.fixture
def downloaded(page, tmp_path):
    def wait(name):
        path = tmp_path / "downloads" / name
        page.until(lambda: path.exists() and not list(path.parent.glob("*.crdownload")) and path.stat().st_size)
        return path

    return wait


@pytest.fixture
def site(tmp_path):
    """A static host for the test's folder, which lists what it is asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        server.asked, server.address = asked, f"http://127.0.0.1:{server.server_port}"
        yield server
        server.shutdown()
