"""An unexpected error is logged without its secrets, and the game goes on."""

import logging
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer

from manor_desktop import __version__
from manor_desktop.files import rename

_log = logging.getLogger("manor_desktop")


def open_log(data: Path) -> Path:
    path = data / "manor-desktop.log"
    with suppress(OSError):
        data.mkdir(parents=True, exist_ok=True)
        # Not RotatingFileHandler, whose module is slow to import.
        if path.exists() and path.stat().st_size > 500_000:
            rename(path, path.with_suffix(".log.1"))
        handler = logging.FileHandler(path, encoding="utf-8")
        handler.setFormatter(
            logging.Formatter(f"%(asctime)s {__version__} {sys.platform} %(message)s")
        )
        _log.addHandler(handler)
        _log.setLevel(logging.INFO)
    return path


class ErrorReporter:
    """Stands in for `sys.excepthook`. Each fault is reported once, however often it recurs."""

    def __init__(self, tell: Callable[[], None]) -> None:
        self._tell = tell
        self._seen: set[str] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        # Only the places in the code: an error's own message may name a card.
        report = f"{kind.__name__}\n{''.join(traceback.format_tb(trace))}"
        if report not in self._seen:
            self._seen.add(report)
            _log.error("%s", report)
            # Later, since the error may have come from the middle of painting.
            QTimer.singleShot(0, self._tell)
