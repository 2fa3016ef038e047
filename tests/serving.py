"""Serves a folder as GitHub Pages does: under /repo/, gzipped, with its 404 page."""

import gzip
import mimetypes
import threading
from contextlib import contextmanager, suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

COMPRESSED = {".html", ".css", ".js", ".mjs", ".json", ".svg"}


@lru_cache(maxsize=512)
def _gzipped(content):
    return gzip.compress(content, 6)


@contextmanager
def serve(folder):
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            route = unquote(urlsplit(self.path).path)
            path = Path(folder, route.removeprefix("/repo/").lstrip("/"))
            path = path / "index.html" if route.endswith("/") else path
            found = route.startswith("/repo/") and ".." not in route and path.is_file()
            path = path if found else Path(folder, "404.html")
            content = path.read_bytes() if path.is_file() else b""
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/zip")
            if path.suffix in COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", ""):
                content = _gzipped(content)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

        def handle(self):
            with suppress(ConnectionError):  # a browser may leave a page in mid-download
                super().handle()

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/repo/"
        finally:
            server.shutdown()
