"""Lets in only the studio's own page, and tells the browser to trust nothing else."""

import asyncio
import secrets
from http import HTTPStatus

from fastapi import Request
from fastapi.responses import RedirectResponse
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.files import BYTES_PER_MB
from frayprint.studio.answers import error_answer
from frayprint.studio.refusals import Refused

LOOPBACK = "127.0.0.1"
OWN_HOSTS = (LOOPBACK, "localhost")
HTTP_PORT = 80
KEY_BYTES = 16
UPLOAD_ROUTE = "api/upload"
CONTENT_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    "font-src 'self'",
    "img-src 'self' blob: data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
)
HEADERS = {
    "Content-Security-Policy": "; ".join(CONTENT_POLICY),
    # The key is in the address. With no referrer at all, some browsers send no origin either.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, key: str) -> None:
        self.app = app
        self.key = key
        # Leads to the key, once.
        self.ticket = secrets.token_urlsafe(KEY_BYTES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                headers = MutableHeaders(scope=event)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(event)

        request = Request(scope, receive)
        try:
            await self._let_in(request, send_with_headers)
        except Refused as refusal:
            await error_answer(request, refusal)(scope, receive, send_with_headers)
        except asyncio.CancelledError:
            # Ctrl+C did not wait for it.
            stopped = Refused(Message("studio.stopped"), HTTPStatus.SERVICE_UNAVAILABLE)
            await error_answer(request, stopped)(scope, receive, send_with_headers)
            raise
        except ClientDisconnect:
            return

    async def _let_in(self, request: Request, send: Send) -> None:
        _check_sender(request)
        key, slash, route = request.scope["path"].removeprefix("/").partition("/")
        if _is_same(key, self.ticket) and not slash:
            self.ticket = secrets.token_urlsafe(KEY_BYTES)
        elif not _is_same(key, self.key):
            raise Refused(Message("studio.wrong_key"), HTTPStatus.FORBIDDEN)
        if not slash:
            await RedirectResponse(f"/{self.key}/")(request.scope, request.receive, send)
            return
        limit = limits.UPLOAD_BYTES if route == UPLOAD_ROUTE else limits.TEXT_BYTES
        body = await _read_body(request, limit)
        unread = [{"type": "http.request", "body": body}]

        async def receive() -> Event:
            return unread.pop() if unread else await request.receive()

        await self.app({**request.scope, "path": f"/{route}", "studio.body": body}, receive, send)


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _check_sender(request: Request) -> None:
    """Another site may point its own name at this machine, or post to it from a page."""
    _, port = request.scope["server"]
    host = request.headers.get("host", "")
    own_origin = f"http://{host}"
    ending = "" if port == HTTP_PORT else f":{port}"
    is_own_host = host in [name + ending for name in OWN_HOSTS]
    if not is_own_host or request.headers.get("origin", own_origin) != own_origin:
        raise Refused(Message("studio.other_site"), HTTPStatus.FORBIDDEN)


async def _read_body(request: Request, limit: int) -> bytes:
    """It is counted as it comes, since a request need not state its length."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            too_large = Message("studio.too_large", limit=limit // BYTES_PER_MB)
            raise Refused(too_large, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    return bytes(body)
