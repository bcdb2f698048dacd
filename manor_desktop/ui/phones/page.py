"""Turning phones on and off: the code to scan, and who has joined."""

from functools import partial

import segno
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.phones.addresses import addresses
from manor_desktop.phones.joining import seat_name
from manor_desktop.rules import Refusal
from manor_desktop.ui.phones.desk import PhoneDesk
from manor_desktop.ui.widgets import theme
from manor_desktop.ui.widgets.base import Panel
from manor_desktop.ui.widgets.controls import Button, Text
from manor_desktop.ui.widgets.keys import Key
from manor_desktop.ui.widgets.layouts import Cell, centred, column, row
from manor_desktop.ui.widgets.page import MenuOverlay
from manor_desktop.words import explain, tr

_SEATS = 7


class QrCode(Panel):
    url = ""

    def draw(self, painter: QPainter, box: QRectF) -> None:
        """Each module is a whole number of pixels, which keeps its edges sharp."""
        lines = list(segno.make_qr(self.url, error="m").matrix_iter(border=4))
        step = min(self.width(), self.height()) // len(lines)
        left = (self.width() - step * len(lines)) // 2
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for y, line in enumerate(lines):
            for x, dark in enumerate(line):
                ink = Qt.GlobalColor.black if dark else Qt.GlobalColor.white
                painter.fillRect(QRect(left + x * step, y * step, step, step), ink)


class PhonesOffer(MenuOverlay):
    """Before anything listens, since a firewall's question is easily answered wrongly."""

    def __init__(self, parent: QWidget, desk: PhoneDesk) -> None:
        super().__init__(parent)
        self._desk = desk
        texts = (
            tr(
                "Anyone can take their seat on a phone or a tablet. It needs no app and no "
                "internet, only the same Wi-Fi as this computer."
            ),
            tr(
                "Windows or macOS may now ask whether Manor Desktop may accept connections. "
                "Choose Allow, for private networks. If you cancel, phones stay blocked until you "
                "change that in the firewall's settings."
            ),
        )
        self.fault = Text(self, size=34, colour=theme.WRONG, align=theme.CENTRE)
        self.turn_on = Button(self, tr("Turn phones on"), self._turn_on, Key.Key_Return, True)
        back = Button(self, tr("Back"), self.shut, Key.Key_Escape)
        page = column(
            120,
            (Text(self, tr("Use phones"), 72, theme.GOLD, theme.CENTRE), 110),
            *((Text(self, text, 42, align=theme.CENTRE), 210) for text in texts),
            (self.fault, 110),
            (row(200, (back, 300), (self.turn_on, 560), 200, gap=20), 84),
            150,
            gap=14,
        )
        self.setLayout(centred(page, 1400))

    def _turn_on(self) -> None:
        self.fault.setText(fault := turn_on(self._desk))
        if not fault:
            PhonesPage(self, self._desk).open()
            self.shut()


def turn_on(desk: PhoneDesk, address: str = "") -> str:
    """With no address, at the last one or else the likeliest. It gives the reason if it fails."""
    known, last = addresses(), desk.reception.book.address
    address = address or (last if last in known else next(iter(known), ""))
    if not address:
        return tr("This computer is on no home network. Any router will do, even with no internet.")
    try:
        desk.turn_on(address)
    except Refusal as refusal:
        return explain(refusal)
    except OSError as error:
        return tr("Phones cannot be turned on: {reason}", reason=error.strerror or error)
    return ""


class PhonesPage(MenuOverlay):
    def __init__(self, parent: QWidget, desk: PhoneDesk) -> None:
        super().__init__(parent)
        self._desk = desk
        self.code = QrCode(self)
        self.address = Text(self, size=50, colour=theme.GOLD, align=theme.CENTRE)
        self._seats = [Text(self, size=34) for _ in range(_SEATS)]
        self.take_back = [
            Button(self, tr("Take back"), partial(desk.take_back, seat), size=26)
            for seat in range(_SEATS)
        ]
        self.help = Text(self, size=30, colour=theme.MUTED)
        self.other = Button(self, tr("Try another address"), self._try_another)
        self.off = Button(self, tr("Turn phones off"), self._turn_off)
        self.done = Button(self, tr("Done"), self.shut, Key.Key_Escape, primary=True)
        advice = tr("Scan this with the phone's Camera app, or type the address in its browser.")
        scan = column(
            (self.code, 600), (self.address, 70), (Text(self, advice, 30, align=theme.CENTRE), 90)
        )
        seats: list[Cell] = [
            (row((text, 700), (button, 220)), 56)
            for text, button in zip(self._seats, self.take_back, strict=True)
        ]
        page = column(
            24,
            (Text(self, tr("Phones"), 72, theme.GOLD, theme.CENTRE), 100),
            (row((scan, 740), (column(*seats, (self.help, 300), gap=8), 920), gap=60), 780),
            (row((self.off, 400), (self.other, 460), (self.done, 460), gap=20), 80),
            30,
            gap=16,
        )
        self.setLayout(centred(page, 1720))
        self.other.setEnabled(len(addresses()) > 1)
        desk.changed.connect(self._refresh)
        self._refresh()

    def _try_another(self) -> None:
        known, now = addresses(), self._desk.reception.book.address
        after = known[known.index(now) + 1 :] if now in known else []
        if fault := turn_on(self._desk, next(iter(after + known), "")):
            self.help.setText(fault)

    def _turn_off(self) -> None:
        self.shut()
        self._desk.turn_off()

    def _refresh(self) -> None:
        server, reception = self._desk.server, self._desk.reception
        self.code.setVisible(server is not None)
        self.address.setText(server.short_address if server else "")
        if server and self.code.url != (url := f"http://{server.short_address}/"):
            self.code.url = url
            self.code.update()
        company, given = reception.company, {each.seat for each in reception.book.guests.values()}
        for seat, (text, button) in enumerate(zip(self._seats, self.take_back, strict=True)):
            words = tr("{name}: no phone")
            if seat in given:
                awake = seat in reception.seated
                words = tr("{name}: on a phone") if awake else tr("{name}: the phone is asleep")
            name = seat_name(company, seat) if company and seat in company.persons else ""
            text.colour = theme.RIGHT if seat in reception.seated else theme.IVORY
            text.setText(words.format(name=name) if name else "")
            button.setVisible(bool(name) and seat in given)
        self.help.setText(
            tr("A phone has arrived. Each player chooses a seat on their own phone.")
            if reception.phones
            else tr(
                "If no phone arrives:\n"
                "• Put it on this computer's Wi-Fi. A guest Wi-Fi keeps devices apart.\n"
                "• Turn its mobile data off, and any VPN.\n"
                "• Try another address, if this computer has one.\n"
                "• In the firewall's settings, allow Manor Desktop. On Windows, make this network "
                "Private."
            )
        )
