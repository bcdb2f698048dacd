"""Playing the project's sounds. With no audio device, play goes on silently."""

import wave
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from manor_desktop.files import RESOURCES
from manor_desktop.ui.system.settings import Settings

_RATE = 22050


class _Device(Protocol):
    def start(self, feed: Generator[bytes, int, None]) -> None: ...
    def close(self) -> None: ...


class Speaker(QObject):
    """One sound at a time. The device is opened off the main thread, and closed when idle."""

    played = Signal(str)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._worker = ThreadPoolExecutor(1, "sound")
        self._device: _Device | None = None
        self._deaf = False
        self._queued = bytearray()
        self._idle = QTimer(self, singleShot=True, interval=6000)
        self._idle.timeout.connect(self.close)

    def play(self, name: str) -> None:
        if self._settings.sound:
            with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
                self._queued = bytearray(file.readframes(file.getnframes()))
            self._worker.submit(self._open)
            self._idle.start()
            self.played.emit(name)

    def close(self) -> None:
        self._idle.stop()
        self._worker.submit(self._close)

    def _feed(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            queued = self._queued
            chunk = bytes(queued[: frames * 2])
            del queued[: frames * 2]
            frames = yield chunk.ljust(frames * 2, b"\0")

    def _open(self) -> None:
        # Imported here, since it is slow to load and launching needs no sound.
        import miniaudio

        if self._device is None and not self._deaf:
            feed = self._feed()
            next(feed)
            try:
                self._device = miniaudio.PlaybackDevice(
                    nchannels=1, sample_rate=_RATE, buffersize_msec=60
                )
                self._device.start(feed)
            except miniaudio.MiniaudioError:
                self._close()
                self._deaf = True

    def _close(self) -> None:
        if self._device is not None:
            self._device.close()
            self._device = None
