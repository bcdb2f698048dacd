"""Both games' rules as a pure library: no Qt, files, clock or global random numbers.

`domostwo` and `ouija` each offer `start`, `apply`, `chance`, `actor`, `view`, `moves` and `story`.
"""

from manor_desktop.rules import domostwo, ouija
from manor_desktop.rules.core import Choice, IllegalAction, Refusal, Seat, Verdict
from manor_desktop.rules.seats import GHOST_SEAT, GiveUp, Rename, TakeSeat

__all__ = [
    "GHOST_SEAT",
    "Choice",
    "GiveUp",
    "IllegalAction",
    "Refusal",
    "Rename",
    "Seat",
    "TakeSeat",
    "Verdict",
    "domostwo",
    "ouija",
]
