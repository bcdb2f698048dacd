"""The sounds, synthesised from decaying tones and smoothed noise."""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 22050
Samples = NDArray[np.float64]


def clock(seconds: float) -> Samples:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def struck(pitch: float, seconds: float, overtones: tuple[float, ...]) -> Samples:
    """Something hit once. Its higher tones die first."""
    t = clock(seconds)
    tones = [
        np.sin(2 * np.pi * pitch * ratio * t) * np.exp(-t * (5 + 2 * rank) / seconds) / (1 + rank)
        for rank, ratio in enumerate(overtones)
    ]
    sound: Samples = np.sum(tones, axis=0) * np.minimum(t / 0.002, 1)
    return sound


def bell(pitch: float, seconds: float = 1.4) -> Samples:
    return struck(pitch, seconds, (1, 2, 2.76, 4.07))


def wood(pitch: float) -> Samples:
    return struck(pitch, 0.16, (1, 1.58, 2.31, 3.6, 5.2, 8.1))


def rustle(seconds: float, softness: int) -> Samples:
    t = clock(seconds)
    # The legacy generator, whose stream NumPy promises never to change.
    noise = np.convolve(np.random.RandomState(1).randn(len(t)), np.hanning(softness), "same")
    sound: Samples = noise / np.abs(noise).max() * np.sin(np.pi * t / seconds) ** 2
    return sound


def phrase(gap: float, *notes: Samples) -> Samples:
    step = int(gap * RATE)
    mix = np.zeros(step * (len(notes) - 1) + max(map(len, notes)))
    for index, note in enumerate(notes):
        mix[index * step : index * step + len(note)] += note
    return mix


SOUNDS: dict[str, tuple[float, Callable[[], Samples]]] = {
    "knock": (0.9, lambda: phrase(0.21, wood(132), wood(124) * 0.9)),
    "pawn": (0.4, lambda: wood(430)),
    "card": (0.3, lambda: phrase(0.1, rustle(0.16, 6), wood(300) * 0.15)),
    "dream": (
        0.3,
        lambda: phrase(0.09, rustle(0.2, 8), bell(880, 0.7) * 0.3, bell(1175, 0.7) * 0.3),
    ),
    "planchette": (0.3, lambda: rustle(0.9, 40) * (1 + 0.35 * np.sin(clock(0.9) * 190))),
    "right": (0.55, lambda: phrase(0.11, bell(587), bell(740), bell(880))),
    "wrong": (0.55, lambda: phrase(0.24, bell(196), bell(139))),
    "won": (0.6, lambda: phrase(0.2, *(bell(p, 2.2) for p in (294, 370, 440, 587, 740, 880)))),
    "lost": (0.6, lambda: phrase(0.7, *(bell(p, 2.4) for p in (147, 131, 98)))),
}


def samples(name: str) -> NDArray[np.int16]:
    loudness, make = SOUNDS[name]
    sound = make()
    scaled: NDArray[np.int16] = (sound / np.abs(sound).max() * loudness * 32767).astype("<i2")
    return scaled


def record(path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples(path.stem).tobytes())


def is_fresh(path: Path) -> bool:
    """To within the rounding that differs between processors."""
    if not path.exists():
        return False
    with wave.open(str(path)) as file:
        stored = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    wanted = samples(path.stem)
    return stored.shape == wanted.shape and np.allclose(stored, wanted, rtol=0, atol=2)
