"""Serves the page to this machine alone, and only to whoever has its link. It keeps no log."""

from __future__ import annotations

import base64
import hashlib
import secrets
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import resources
from typing import Any

import msgspec

from presidio_map._util.caller import option
from presidio_map._util.threads import survive_broken_pipes
from presidio_map.errors import InputError
from presidio_map.review.gold_file import Answer, GoldFile, Overtaken

_LOOPBACK = "127.0.0.1"
_MOST_BYTES = 20_000_000
_OVERTAKEN = "This document was saved from another tab meanwhile, so yours is not saved. Reload the page to see it."


class Server(ThreadingHTTPServer):
    """`has_ended` is set once the reviewer says so, or once the server is closed."""

    def __init__(self, gold: GoldFile, port: int) -> None:
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except (OSError, OverflowError):
            raise InputError(f"the port {port} can't be used", f"Name another with {option('port')}.") from None
        self.gold = gold
        self.secret = secrets.token_urlsafe(24)
        self.url = f"http://{_LOOPBACK}:{self.server_address[1]}/{self.secret}/"
        self.has_ended = threading.Event()
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self) -> None:
        survive_broken_pipes()  # of a tab that is closed
        self.serve_forever(poll_interval=0.05)

    def close(self) -> None:
        self.shutdown()
        self.server_close()
        self.has_ended.set()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A traceback might quote a text."""


def _page() -> tuple[bytes, str]:
    """The page, and the policy under which nothing runs or loads but its own script and style."""
    html, style, script = (
        (resources.files(__package__) / name).read_text(encoding="utf-8")
        for name in ("page.html", "page.css", "page.js")
    )
    style_hash, script_hash = (
        base64.b64encode(hashlib.sha256(part.encode()).digest()).decode() for part in (style, script)
    )
    policy = (
        f"default-src 'none'; script-src 'sha256-{script_hash}'; style-src 'sha256-{style_hash}'; connect-src 'self'; "
        "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return html.replace("/* style */", style).replace("/* script */", script).encode(), policy


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def do_GET(self) -> None:
        self._handle()

    def do_POST(self) -> None:
        self._handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Each line would hold the secret."""

    def _handle(self) -> None:
        secret, _, route = self.path.removeprefix("/").partition("/")
        if not (self._is_from_the_page() and secrets.compare_digest(secret.encode(), self.server.secret.encode())):
            self._refuse(HTTPStatus.FORBIDDEN, "Open the link that `review` printed.")
            return
        try:
            self._answer(route)
        except Overtaken:
            self._refuse(HTTPStatus.CONFLICT, _OVERTAKEN)
        except InputError as error:
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, f"Nothing is saved: {error}")
        except (ValueError, msgspec.DecodeError):
            self._refuse(HTTPStatus.BAD_REQUEST, "Nothing is saved: the request is not one that the page makes.")

    def _is_from_the_page(self) -> bool:
        """Another site's name may be made to point here. The port may differ, as it does through a tunnel."""
        host, origin = self.headers.get("Host", ""), self.headers.get("Origin")
        name, _, port = host.rpartition(":")
        is_own_origin = origin == f"http://{host}" or (origin is None and self.command == "GET")
        return name in (_LOOPBACK, "localhost") and port.isdecimal() and is_own_origin

    def _answer(self, route: str) -> None:
        gold = self.server.gold
        match self.command, route.split("/"):
            case "GET", [""]:
                page, policy = _page()
                self._send(HTTPStatus.OK, page, "text/html; charset=utf-8", policy)
            case "GET", ["documents", number] if number == "next" or number.isdecimal():
                self._send(HTTPStatus.OK, msgspec.json.encode(gold.view(None if number == "next" else int(number))))
            case "POST", ["documents", number]:
                length = int(self.headers.get("Content-Length", ""))
                if not 0 < length <= _MOST_BYTES:
                    raise ValueError("no such length")
                answer = msgspec.json.decode(self.rfile.read(length), type=Answer)
                self._send(HTTPStatus.OK, msgspec.json.encode(gold.save(int(number), answer)))
            case "POST", ["end"]:
                self._send(HTTPStatus.OK, b"{}")
                self.server.has_ended.set()
            case _:
                self._refuse(HTTPStatus.NOT_FOUND, "There is no such page.")

    def _refuse(self, status: HTTPStatus, why: str) -> None:
        self._send(status, why.encode(), "text/plain; charset=utf-8")

    def _send(
        self, status: HTTPStatus, body: bytes, kind: str = "application/json", policy: str = "default-src 'none'"
    ) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Security-Policy", policy)
        self.send_header("Cache-Control", "no-store")
        self.send_header("Referrer-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(body)
