"""How finely a moving frame is drawn: as finely as this computer manages at 60 a second."""

from math import sqrt

# Seconds of a frame's 1/60 that drawing the manor may take. The rest is for putting it on screen.
_BUDGET = 0.011
LEAST = 0.5


class FramePace:
    """`share` is of the view's width and height, in the monitor's own pixels."""

    def __init__(self) -> None:
        # The first frames are slow, since nothing is at hand for them yet.
        self.share = LEAST
        self.fixed = False

    def took(self, seconds: float) -> None:
        """Part of the way only, so that one slow frame does not blur the next."""
        if not self.fixed:
            step = max(0.92, min(1.04, sqrt(_BUDGET / max(seconds, 1e-4))))
            self.share = max(LEAST, min(1.0, self.share * step))
