"""Makes one web page of some adventures, the engine and a Python that runs in the browser."""
