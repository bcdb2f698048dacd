"""Both games' rules as a pure library: no Qt, files, clock or global random numbers.

`domostwo` and `ouija` each offer `start`, `apply`, `chance`, `actor`, `view` and `story`.
"""

from manor_desktop.rules import domostwo, ouija
from manor_desktop.rules.core import IllegalAction, Refusal, Seat, Verdict

__all__ = ["IllegalAction", "Refusal", "Seat", "Verdict", "domostwo", "ouija"]
