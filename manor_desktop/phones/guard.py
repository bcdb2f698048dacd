"""What the server refuses before it does any work."""

import asyncio
import time
from collections.abc import Hashable

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

MOST_CONNECTIONS, MOST_FROM_ONE = 160, 64
LARGEST_BODY = 1024
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
}


class Allowance:
    """So many requests a second from each, and twice that at once."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._paid_until: dict[Hashable, float] = {}

    def spend(self, who: Hashable) -> None:
        now = time.monotonic()
        self._paid_until = {each: end for each, end in self._paid_until.items() if end > now}
        if (end := self._paid_until.get(who, now)) > now + 2:
            raise web.HTTPTooManyRequests
        self._paid_until[who] = end + 1 / self._rate


def guard(host: list[str]) -> Middleware:
    """Only our own `host`, which is known once we listen. That defeats DNS rebinding."""
    allowance = Allowance(200)

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        allowance.spend(request.remote)
        ours = f"http://{host[0]}"
        if request.headers.get("Host") != host[0] or request.headers.get("Origin", ours) != ours:
            raise web.HTTPForbidden
        if (size := request.content_length or 0) > LARGEST_BODY:
            raise web.HTTPRequestEntityTooLarge(LARGEST_BODY, size)
        return await handler(request)

    return check


class Gate(asyncio.Protocol):
    """Hands a new connection to the server, unless there are too many."""

    def __init__(self, server: web.Server) -> None:
        self._server = server

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        def peer(each: asyncio.BaseTransport) -> object:
            return (each.get_extra_info("peername") or ("",))[0]

        peers = [peer(each.transport) for each in self._server.connections if each.transport]
        if len(peers) >= MOST_CONNECTIONS or peers.count(peer(transport)) >= MOST_FROM_ONE:
            transport.close()
        else:
            transport.set_protocol(handler := self._server())
            handler.connection_made(transport)
