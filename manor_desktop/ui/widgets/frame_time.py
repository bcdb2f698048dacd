"""A frame's time for what is drawn for the first time. The rest waits for the next frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import perf_counter

from PySide6.QtWidgets import QWidget

_SECONDS = 0.008


class FrameTime:
    """One window's. Outside a frame on its way to the monitor, there is no limit."""

    def __init__(self) -> None:
        self._left = inf
        self._later: list[QWidget] = []

    @contextmanager
    def limited(self) -> Iterator[None]:
        self._left = _SECONDS
        try:
            yield
        finally:
            later, self._later, self._left = self._later, [], inf
            for widget in later:
                widget.update()

    @contextmanager
    def spending(self) -> Iterator[None]:
        start = perf_counter()
        yield
        self._left -= perf_counter() - start

    @property
    def short(self) -> bool:
        return self._left < inf

    def put_off(self, widget: QWidget) -> None:
        """The window answers keys and clicks in between."""
        self._later.append(widget)

    def puts_off(self, widget: QWidget) -> bool:
        """It does so if the time is used up."""
        if self._left < 0:
            self.put_off(widget)
        return self._left < 0
