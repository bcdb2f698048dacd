"""The web server, on a thread of its own. It holds each phone's last screen, and no game."""

import asyncio
import importlib.resources
import logging
import re
import secrets
import time
from collections.abc import Callable, Coroutine, Hashable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TypeVar

import msgspec
from aiohttp import web

from manor_desktop.files import RESOURCES, UNREADABLE, thumbnail
from manor_desktop.phones.addresses import check
from manor_desktop.phones.guard import HEADERS, LARGEST_BODY, Allowance, Gate, guard
from manor_desktop.phones.reception import Showing
from manor_desktop.phones.screen import Tap

Result = TypeVar("Result")
PAGE = Path(str(importlib.resources.files("manor_desktop.phones"))) / "page"
_FONTS = Path(str(importlib.resources.files("fontpkg_eb_garamond"))) / "files"
_SCRIPTS = ("main", "link", "elements", "parts", "close-up", "pad", "veil")
FILES = {
    **{f"{name}.js": (PAGE / f"{name}.js", "text/javascript") for name in _SCRIPTS},
    "style.css": (PAGE / "style.css", "text/css"),
    "type.ttf": (_FONTS / "EBGaramond[wght].ttf", "font/ttf"),
    "icon.webp": (thumbnail(RESOURCES / "decor" / "icon.webp"), "image/webp"),
    **{f"{n}.webp": (RESOURCES / "decor" / f"{n}.webp", "image/webp") for n in ("home", "veil")},
}
# Seconds. Each stream ends, since only a new one proves that the phone is still there.
_HEARTBEAT, _STREAM = 1, 12
_KEEP = {"Cache-Control": "private, max-age=3600"}
# What a stranger sends is no error of ours, and must not fill the log.
_QUIET = logging.Logger("phones", logging.CRITICAL)


class Server:
    """`arrived` and `tapped` are called on its thread, and `paint` on a third. It gives a WebP."""

    def __init__(
        self,
        code: str,
        arrived: Callable[[str], None],
        tapped: Callable[[str, Tap], None],
        paint: Callable[[Hashable], bytes],
    ) -> None:
        self._code, self._arrived, self._tapped, self._paint = code, arrived, tapped, paint
        self._showings: Mapping[str, Showing] = {}
        self._streams: set[asyncio.Event] = set()
        self._host = [""]
        self._arrivals, self._taps = Allowance(10), Allowance(60)
        self._painter = ThreadPoolExecutor(1, "phone-pictures")
        self.port = 0

    @property
    def short_address(self) -> str:
        return f"{self._host[0]}/{self._code}"

    def start(self, address: str, port: int) -> None:
        """On another port if that one is taken. Raises `Refusal` or `OSError`."""
        check(address)
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()
        try:
            self._wait_for(self._listen(address, port))
        except OSError:
            self._end_thread()
            raise

    def stop(self) -> None:
        self._wait_for(self._close())
        self._end_thread()

    def show(self, showings: Mapping[str, Showing]) -> None:
        self._loop.call_soon_threadsafe(self._show, showings)

    def _wait_for(self, work: Coroutine[object, object, Result]) -> Result:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _end_thread(self) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self._painter.shutdown(cancel_futures=True)

    def _show(self, showings: Mapping[str, Showing]) -> None:
        self._showings = showings
        for stream in self._streams:
            stream.set()

    async def _listen(self, address: str, port: int) -> None:
        app = web.Application(middlewares=[guard(self._host)], client_max_size=LARGEST_BODY)
        app.on_response_prepare.append(self._add_headers)
        root = f"/{self._code}"
        app.add_routes(
            [
                web.get(root, self._to_page),
                web.get(f"{root}/", self._page),
                web.get(f"{root}/events", self._events),
                web.post(f"{root}/tap", self._tap),
                web.get(root + "/pictures/{name}", self._picture),
                *(web.get(f"{root}/{name}", partial(self._file, name)) for name in FILES),
            ]
        )
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=_QUIET,
            shutdown_timeout=0.05,
            keepalive_timeout=15,
            handler_cancellation=True,
            auto_decompress=False,
        )
        await self._runner.setup()
        assert self._runner.server is not None
        listen = partial(self._loop.create_server, partial(Gate, self._runner.server), address)
        try:
            self._socket = await listen(port)
        except OSError:
            self._socket = await listen(0)
        self.port = self._socket.sockets[0].getsockname()[1]
        self._host[0] = f"{address}:{self.port}"

    async def _close(self) -> None:
        self._socket.close()
        await self._runner.cleanup()
        await asyncio.sleep(0)

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")

    @staticmethod
    def _token(request: web.Request) -> str:
        """It means nothing until the table has let it in."""
        if not re.fullmatch(r"[0-9a-f]{32}", token := request.cookies.get("seat", "")):
            raise web.HTTPForbidden
        return token

    async def _to_page(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(f"/{self._code}/")

    async def _page(self, request: web.Request) -> web.Response:
        response = web.Response(body=(PAGE / "index.html").read_bytes(), content_type="text/html")
        try:
            token = self._token(request)
        except web.HTTPForbidden:
            token = secrets.token_hex(16)
        # Lax, since a camera app opens the page from outside. Only a POST changes anything.
        response.set_cookie(
            "seat", token, path=request.path, max_age=2_600_000, httponly=True, samesite="Lax"
        )
        return response

    async def _file(self, name: str, request: web.Request) -> web.Response:
        path, kind = FILES[name]
        headers = {} if kind.startswith("text") else _KEEP
        return web.Response(body=path.read_bytes(), content_type=kind, headers=headers)

    async def _picture(self, request: web.Request) -> web.Response:
        """Only those on that phone's own screen."""
        _, pictures = self._showings.get(self._token(request), (b"", {}))
        if (source := pictures.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        if isinstance(source, Path):
            body = source.read_bytes()
        else:
            body = await self._loop.run_in_executor(self._painter, self._paint, source)
        return web.Response(body=body, content_type="image/webp", headers=_KEEP)

    async def _tap(self, request: web.Request) -> web.Response:
        if (token := self._token(request)) not in self._showings:
            raise web.HTTPForbidden
        self._taps.spend(token)
        try:
            async with asyncio.timeout(2):
                tap = msgspec.json.decode(await request.read(), type=Tap)
        except (TimeoutError, *UNREADABLE) as error:
            raise web.HTTPBadRequest from error
        self._tapped(token, tap)
        return web.Response(status=204)

    async def _events(self, request: web.Request) -> web.StreamResponse:
        token = self._token(request)
        self._arrivals.spend(request.remote)
        self._arrived(token)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        self._streams.add(changed := asyncio.Event())
        try:
            with suppress(ConnectionError):
                await response.prepare(request)
                await self._stream(token, response, changed)
        finally:
            self._streams.discard(changed)
        return response

    async def _stream(
        self, token: str, response: web.StreamResponse, changed: asyncio.Event
    ) -> None:
        """The heartbeat keeps its own time, so that it tells nothing of other phones' taps."""
        sent, start, beats = b"", time.monotonic(), 0
        while beats * _HEARTBEAT < _STREAM:
            changed.clear()
            if (screen := self._showings.get(token, (sent, {}))[0]) != sent:
                await response.write(b"data: " + (sent := screen) + b"\n\n")
            try:
                async with asyncio.timeout(start + (beats + 1) * _HEARTBEAT - time.monotonic()):
                    await changed.wait()
            except TimeoutError:
                beats += 1
                await response.write(b"event: beat\ndata:\n\n")
        await response.write(b"event: again\ndata:\n\n")
