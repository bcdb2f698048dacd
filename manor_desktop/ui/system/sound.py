"""Playing the project's sounds. With no audio device, play goes on silently."""

from array import array
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest
from threading import Lock
from typing import Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from manor_desktop.files import RESOURCES
from manor_desktop.ui.system.settings import Settings

_RATE, _LOUDEST, _MOST_AT_ONCE = 22050, 32767, 8


class _Device(Protocol):
    def start(self, feed: Generator[bytes, int, None]) -> None: ...
    def close(self) -> None: ...


class Mixer:
    """What is left of each sound that is playing. The device's own thread takes from it."""

    def __init__(self) -> None:
        self._sounds: list[memoryview] = []
        self._lock = Lock()

    def add(self, samples: bytes) -> None:
        with self._lock:
            self._sounds = [*self._sounds, memoryview(samples).cast("h")][-_MOST_AT_ONCE:]

    def clear(self) -> None:
        with self._lock:
            self._sounds = []

    def take(self, frames: int, volume: float) -> bytes:
        with self._lock:
            parts = [sound[:frames] for sound in self._sounds]
            self._sounds = [sound[frames:] for sound in self._sounds if len(sound) > frames]
        levels = (round(sum(each) * volume) for each in zip_longest(*parts, fillvalue=0))
        mixed = array("h", [max(-_LOUDEST, min(_LOUDEST, level)) for level in levels])
        return mixed.tobytes().ljust(frames * 2, b"\0")


class Speaker(QObject):
    """The device is opened off the main thread, tried anew for each sound, and closed when idle."""

    played = Signal(str)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings, self._mixer = settings, Mixer()
        self._worker = ThreadPoolExecutor(1, "sound")
        self._device: _Device | None = None
        self._idle = QTimer(self, singleShot=True, interval=6000)
        self._idle.timeout.connect(self.close)

    def play(self, name: str) -> None:
        if self._settings.sound:
            import wave

            with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
                self._worker.submit(self._start, file.readframes(file.getnframes()))
            self._idle.start()
            self.played.emit(name)

    def close(self) -> None:
        self._idle.stop()
        self._worker.submit(self._close)

    def _feed(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self._mixer.take(frames, self._settings.volume * self._settings.sound)

    def _start(self, samples: bytes) -> None:
        # Imported here, since it is slow to load and launching needs no sound.
        import miniaudio

        self._mixer.add(samples)
        if self._device is None:
            feed = self._feed()
            next(feed)
            try:
                self._device = miniaudio.PlaybackDevice(
                    nchannels=1, sample_rate=_RATE, buffersize_msec=60
                )
                self._device.start(feed)
            except miniaudio.MiniaudioError:
                self._close()

    def _close(self) -> None:
        self._mixer.clear()
        if self._device is not None:
            self._device.close()
            self._device = None
