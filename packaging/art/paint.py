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
        self.size = self.width, self.height = size
        self._random = np.random.default_rng(seed)

    def noise(self, cell: float, squash: float = 1) -> Pixels:
        """Smooth noise with features about `cell` pixels wide."""
        shape = (int(self.height / cell / squash) + 2, int(self.width / cell) + 2)
        coarse = Image.fromarray(self._random.standard_normal(shape, dtype=np.float32))
        return np.asarray(coarse.resize(self.size, Image.Resampling.BICUBIC))


def to_image(pixels: Pixels) -> Image.Image:
    return Image.fromarray((pixels.clip(0, 1) * 255).astype(np.uint8))


def to_pixels(image: Image.Image) -> Pixels:
    return np.asarray(image, np.float32) / np.float32(255)


def blur(pixels: Pixels, radius: float) -> Pixels:
    return to_pixels(to_image(pixels).filter(ImageFilter.GaussianBlur(radius)))


def waver(flat: Image.Image, paper: Paper) -> Image.Image:
    """Bend ruled edges as a brush would."""

    def bend(steps: Pixels, limit: int) -> NDArray[np.int32]:
        bent = steps + paper.noise(34) + paper.noise(5) * 0.35 + 0.5
        return bent.clip(0, limit - 1).astype(np.int32)

    y = bend(np.arange(paper.height, dtype=np.float32)[:, None], paper.height)
    x = bend(np.arange(paper.width, dtype=np.float32), paper.width)
    moved = np.frombuffer(flat.tobytes(), np.uint32).take(y * paper.width + x)
    return Image.frombytes("RGBA", paper.size, moved.tobytes())


def pool_at_edges(pixels: Pixels) -> Pixels:
    """Darken the rim of each shape, where wet paint gathers."""
    rim = (np.abs(pixels - blur(pixels, 1.3)) @ np.full(3, 1 / 3, np.float32))[..., None]
    pooled: Pixels = pixels - 0.5 * np.maximum(blur(pixels, 6) - pixels, 0) - 0.25 * rim
    return pooled.clip(0, 1)


def mottle(pixels: Pixels, paper: Paper) -> Pixels:
    """Vary the pigment's density: washes, brush streaks, the paper's tooth, drifts of hue."""
    washes = paper.noise(113) * 0.07 + paper.noise(30) * 0.05
    grain = paper.noise(9, squash=0.3) * 0.04 + paper.noise(2) * 0.065
    hue = np.stack([paper.noise(80) for _ in "rgb"], axis=2) * 0.04
    mottled: Pixels = pixels - (pixels - pixels**2) * ((washes + grain)[..., None] + hue) * 1.5
    return mottled


def glow(pixels: Pixels) -> Pixels:
    """Let small lights glow; a pale picture glows less."""
    halo = blur(np.maximum(pixels - 0.68, 0) * 1.5, 20) * max(0.0, 0.9 - float(pixels.mean()))
    return 1 - (1 - pixels) * (1 - halo)


def darken_corners(pixels: Pixels, paper: Paper) -> Pixels:
    y = np.linspace(-0.5, 0.5, paper.height, dtype=np.float32)[:, None]
    x = np.linspace(-0.5, 0.5, paper.width, dtype=np.float32)
    light = 1 - 0.9 * np.maximum(np.hypot(x, y) - 0.38, 0)
    return np.asarray(pixels * light[..., None], np.float32)


def render(svg: str, zoom: float = 1) -> Image.Image:
    """The flat drawing. Fonts are left out, so that every machine gives the same picture."""
    png = resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def paint(svg: str, name: str, scale: float = 4 / 3, vignette: bool = True) -> Image.Image:
    """Paint at `scale` pixels a unit. What the drawing leaves transparent stays so."""
    seed = zlib.crc32(name.encode())
    flat = render(svg, scale * 1.5)
    paper = Paper((flat.width * 2 // 3, flat.height * 2 // 3), seed)
    drawn = waver(flat, Paper(flat.size, seed)).resize(paper.size, Image.Resampling.LANCZOS)
    pixels, cover = to_pixels(drawn.convert("RGB")), to_pixels(drawn.getchannel("A"))[..., None]
    cut_out = bool(cover.mean() < 0.995)
    if cut_out:
        # Otherwise the black of transparent pixels would pool along the outline.
        pixels = np.where(cover > 0.02, pixels, np.float32(0.4))
    pixels = glow(mottle(pool_at_edges(pixels), paper))
    picture = to_image(darken_corners(pixels, paper) if vignette else pixels)
    if cut_out:
        picture.putalpha(drawn.getchannel("A"))
    return picture
