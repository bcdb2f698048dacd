"""The real app, which stops for a second, as if busy, whenever it is sent SIGUSR1."""

import signal
import sys
import time

from PySide6.QtCore import QTimer

from manor_desktop.cli import main
from manor_desktop.ui import launch


def stall(*_):
    print("busy", flush=True)
    time.sleep(1)


def start_qt(start=launch.start_qt):
    app = start()
    # Python handles a signal only when it next runs.
    QTimer(app, interval=20, timeout=lambda: None).start()
    return app


signal.signal(signal.SIGUSR1, stall)
launch.start_qt = start_qt
sys.exit(main())
