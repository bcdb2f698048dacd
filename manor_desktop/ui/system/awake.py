"""Keeping the displays on while people think."""

import logging
from collections.abc import Callable
from threading import Event, Thread

_DELAY = 2


def _hold(released: Event) -> None:
    # It is slow to load, and the game's first screen comes first.
    if released.wait(_DELAY):
        return
    from wakepy import keep

    with keep.presenting(on_fail="pass") as mode:
        if not mode.active:
            logging.getLogger(__name__).info("This system offers no way to keep the displays awake")
        released.wait()


def keep_awake() -> Callable[[], None]:
    """Returns the way to let go. The system is asked from a thread, since it may be slow."""
    released = Event()
    Thread(target=_hold, args=(released,), name="awake", daemon=True).start()
    return released.set
