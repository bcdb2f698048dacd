"""One phone takes a seat and makes a move, over loopback and with no browser."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPResponse
from typing import TypeVar

import msgspec

from manor_desktop.cards import built_in
from manor_desktop.match.setups import ouija_setup
from manor_desktop.phones.screen import Button, Screen
from manor_desktop.rules.ouija import TableView
from manor_desktop.selftest.hands import Hands, expect
from manor_desktop.ui.phones.doorbell import Doorbell

Result = TypeVar("Result")


class Client:
    """It waits on a thread of its own, since the app must answer meanwhile."""

    def __init__(self, hands: Hands) -> None:
        assert hands.app.phones.desk is not None
        assert hands.app.phones.desk.server is not None
        self._hands, self._serial = hands, 0
        self.host, self.code = hands.app.phones.desk.server.short_address.split("/")
        self.cookie = ""

    def _aside(self, work: Callable[[], Result]) -> Result:
        with ThreadPoolExecutor(1) as thread:
            self._hands.until((future := thread.submit(work)).done, "the server")
        return future.result()

    def ask(
        self,
        path: str,
        body: bytes | None = None,
        read: Callable[[HTTPResponse], bytes] = HTTPResponse.read,
        **headers: str,
    ) -> tuple[HTTPResponse, bytes]:
        def exchange() -> tuple[HTTPResponse, bytes]:
            link, method = HTTPConnection(self.host, timeout=10), "GET" if body is None else "POST"
            try:
                link.request(
                    method, f"/{self.code}/{path}", body, {"Cookie": self.cookie} | headers
                )
                with link.getresponse() as response:
                    return response, read(response)
            finally:
                link.close()

        return self._aside(exchange)

    def screen(self) -> Screen:
        self.cookie = self.cookie or self.ask("")[0].headers["Set-Cookie"].partition(";")[0]
        self._hands.pause(30)
        line = self.ask("events", read=HTTPResponse.readline)[1]
        return msgspec.json.decode(line.removeprefix(b"data: "), type=Screen)

    def tap(self, on: str, seen: int = 0, **details: object) -> int:
        self._serial += 1
        body = {"on": on, "serial": str(self._serial), "seen": seen} | details
        status = self.ask("tap", json.dumps(body).encode())[0].status
        self._hands.pause(10)
        return status

    def buttons(self) -> list[Button]:
        screen = self.screen()
        parts = (part for tab in screen.tabs for part in tab.parts)
        return [*(button for part in parts for button in part.buttons), *screen.buttons]

    def claim(self, name: str) -> None:
        self.tap(self.buttons()[-1].on, text=name)

    def join(self, name: str) -> "Client":
        self.claim(name)
        doorbell = self._hands.table.findChild(Doorbell)
        assert doorbell is not None
        self._hands.table.look.clicks.forget()
        self._hands.click(doorbell.yes)
        return self


def seat_a_phone(hands: Hands) -> None:
    # As in the app, the web server takes no memory until there are phones.
    from manor_desktop.phones.server import FILES

    hands.app.start(ouija_setup(built_in(), ["Gus", "Ann", "Bea"]))
    hands.app.phones.use("127.0.0.1")
    client = Client(hands).join("Bea")
    hands.look("phones")
    screen = client.screen()
    expect(client.tap(client.buttons()[0].on, screen.seen) == 204, "the tap to be taken")
    hands.until(lambda: hands.knows(TableView).players[1].figure, "the phone's move")
    room = screen.tabs[-1].parts[0].cards[0].picture
    expect(client.ask(room)[1][8:12] == b"WEBP", "a room painted for the phone")
    expect(all(client.ask(name)[1] for name in FILES), "the page's files")
    assert hands.app.phones.desk is not None
    hands.app.phones.desk.turn_off()
    hands.app.go_home()
