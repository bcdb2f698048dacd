"""The painting filter: turns a flat SVG drawing into a gouache-like picture."""

import io
import zlib

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Pixels = NDArray[np.float32]


class Paper:
    """A sheet whose irregularities depend only on its seed."""

    def __init__(self, size: tuple[int, int], seed: int) -> None:
        self.width, self.height = size
        self._random = np.random.default_rng(seed)

    def noise(self, cell: float, squash: float = 1) -> Pixels:
        """Smooth noise with features about `cell` pixels wide."""
        shape = (int(self.height / cell / squash) + 2, int(self.width / cell) + 2)
        coarse = Image.fromarray(self._random.standard_normal(shape, dtype=np.float32))
        return np.asarray(coarse.resize((self.width, self.height), Image.Resampling.BICUBIC))


def to_image(pixels: Pixels) -> Image.Image:
    return Image.fromarray((pixels.clip(0, 1) * 255).astype(np.uint8))


def blur(pixels: Pixels, radius: float) -> Pixels:
    return np.asarray(to_image(pixels).filter(ImageFilter.GaussianBlur(radius)), np.float32) / 255


def waver(pixels: Pixels, paper: Paper) -> Pixels:
    """Bend ruled edges as a brush would."""
    y, x = np.mgrid[: paper.height, : paper.width]
    y = (y + paper.noise(34) * 1.0 + paper.noise(5) * 0.35).round().clip(0, paper.height - 1)
    x = (x + paper.noise(34) * 1.0 + paper.noise(5) * 0.35).round().clip(0, paper.width - 1)
    return pixels[y.astype(int), x.astype(int)]


def pool_at_edges(pixels: Pixels) -> Pixels:
    """Darken the rim of each shape, where wet paint gathers."""
    rim = np.abs(pixels - blur(pixels, 2)).mean(axis=2, keepdims=True)
    return (pixels - 0.5 * np.maximum(blur(pixels, 9) - pixels, 0) - 0.25 * rim).clip(0, 1)


def mottle(pixels: Pixels, paper: Paper) -> Pixels:
    """Vary the pigment's density: washes, brush streaks, the paper's tooth, drifts of hue."""
    washes = paper.noise(170) * 0.07 + paper.noise(45) * 0.05
    grain = paper.noise(14, squash=0.3) * 0.04 + paper.noise(3) * 0.07
    hue = np.stack([paper.noise(120) for _ in "rgb"], axis=2) * 0.04
    return pixels - (pixels - pixels**2) * ((washes + grain)[..., None] + hue) * 1.5


def glow(pixels: Pixels) -> Pixels:
    """Let small lights glow; a pale picture glows less."""
    halo = blur(np.maximum(pixels - 0.68, 0) * 1.5, 30) * max(0.0, 0.9 - float(pixels.mean()))
    return 1 - (1 - pixels) * (1 - halo)


def darken_corners(pixels: Pixels, paper: Paper) -> Pixels:
    y, x = np.mgrid[: paper.height, : paper.width]
    radius = np.hypot(x / paper.width - 0.5, y / paper.height - 0.5)[..., None]
    darkened: Pixels = pixels * (1 - 0.9 * np.maximum(radius - 0.38, 0))
    return darkened


def render(svg: str, zoom: float = 1) -> Image.Image:
    """The flat drawing. Fonts are left out, so that every machine gives the same picture."""
    png = resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def paint(svg: str, name: str, scale: float = 4 / 3, vignette: bool = True) -> Image.Image:
    """Paint at `scale` pixels a unit. What the drawing leaves transparent stays so."""
    flat = render(svg, scale * 1.5)
    paper = Paper(flat.size, seed=zlib.crc32(name.encode()))
    layers = waver(np.asarray(flat, np.float32) / 255, paper)
    pixels, cover = layers[..., :3], layers[..., 3:]
    cut_out = bool(cover.mean() < 0.995)
    if cut_out:
        # Otherwise the black of transparent pixels would pool along the outline.
        pixels = pixels * cover + 0.4 * (1 - cover)
    pixels = glow(mottle(pool_at_edges(pixels), paper))
    if vignette:
        pixels = darken_corners(pixels, paper)
    picture = to_image(np.concatenate([pixels, cover], axis=2) if cut_out else pixels)
    return picture.resize((paper.width * 2 // 3, paper.height * 2 // 3), Image.Resampling.LANCZOS)
