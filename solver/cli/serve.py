"""Serves the page to this computer alone, until Ctrl-C.

examples:
  eightfold serve
  eightfold serve --port 9000 --no-browser
"""

import gzip
import os
import sys
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from solver.cli.site import site_files
from solver.cli.status import Status
from solver.messages import InputError, say
from solver.search.settings import whole_number

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000
_TYPES = {"html": "text/html; charset=utf-8", "txt": "text/plain; charset=utf-8"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", help=f"default: {USUAL_PORT}, or any free port if that is taken")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def run(options: Namespace) -> Status:
    with _listen(options.port, site_files()) as server, suppress(KeyboardInterrupt):
        url = f"http://{LOOPBACK}:{server.server_port}/"
        print(say("serve.running", url=url).render(), flush=True)
        if sys.stdout.isatty() and not options.no_browser:
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()
    return Status.DONE


def _listen(port: str | None, files: dict[str, bytes]) -> _Server:
    try:
        return _Server(whole_number("port", port, 0, 65535) if port else USUAL_PORT, files)
    except OSError as error:
        if port:
            raise InputError(say("serve.no-port", port=port, cause=error.strerror)) from None
        return _Server(0, files)


class _Server(ThreadingHTTPServer):
    """Answers from a table of the site's files, so that no path can reach any other."""

    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use

    def __init__(self, port: int, files: dict[str, bytes]) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.files = files
        self.packed_page = gzip.compress(files["index.html"])


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_HEAD(self) -> bytes:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        content = self.server.files[name]
        is_named_by_content = name.startswith("assets/")
        self.send_response(HTTPStatus.OK)
        self.send_header(
            "Content-Type", _TYPES.get(name.split(".")[-1], "application/octet-stream")
        )
        if name == "index.html" and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = self.server.packed_page  # as static hosts do. The assets are packed already.
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=31536000" if is_named_by_content else "no-cache")
        self.end_headers()
        return content

    def do_GET(self) -> None:
        self.wfile.write(self.do_HEAD())

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab that closes in mid-download is no fault
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass
