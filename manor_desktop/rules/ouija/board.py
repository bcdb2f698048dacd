"""Where the signs lie on the Ouija board, and which of them an answer visits."""

from dataclasses import dataclass
from math import cos, pi, sin
from string import ascii_uppercase, digits

from manor_desktop.rules.ouija.setup import SYMBOLS
from manor_desktop.rules.ouija.views import TableView

WIDTH, HEIGHT = 1200, 800
REST = 600.0, 590.0


def _arc(signs: str, top: float, reach: float, sag: float) -> dict[str, tuple[float, float]]:
    shares = (2 * index / (len(signs) - 1) - 1 for index in range(len(signs)))
    return {
        sign: (600 + reach * s, top + sag * s * s) for sign, s in zip(signs, shares, strict=True)
    }


PLACES = {
    "yes": (262.0, 104.0),
    "no": (938.0, 104.0),
    **_arc(ascii_uppercase[:13], 280, 345, 50),
    **_arc(ascii_uppercase[13:], 370, 345, 50),
    **_arc(digits, 490, 250, 0),
    **{
        symbol: (600 + 475 * sin(angle), 402 - 278 * cos(angle))
        for index, symbol in enumerate(SYMBOLS)
        for angle in [(index + 0.5) * 2 * pi / len(SYMBOLS)]
    },
}


def strokes(answer: str) -> list[str]:
    """The places that the planchette visits to give an answer."""
    return [answer] if answer in PLACES else list(answer)


@dataclass(frozen=True)
class Spelt:
    """An answer of that turn: the séance's, or the `final` YES or NO."""

    turn: int
    final: bool

    def answer(self, view: TableView) -> str:
        if self.final:
            return "no" if self.turn < len(view.refused) else "yes"
        return view.seances[self.turn].answer or ""

    def is_due(self, view: TableView) -> bool:
        if self.final:
            return 0 <= self.turn < len(view.refused) + (view.verdict == "won")
        return self.turn in range(len(view.seances)) and bool(view.seances[self.turn].answer)
