"""The colours of a picture, as shares of the colours that people name."""

from PIL import Image

NAMES = (
    "red",
    "orange",
    "yellow",
    "green",
    "teal",
    "blue",
    "purple",
    "pink",
    "brown",
    "black",
    "grey",
    "white",
)
# The hue, in degrees, at which each colour ends.
_HUES = (
    (14, "red"),
    (36, "orange"),
    (66, "yellow"),
    (155, "green"),
    (192, "teal"),
    (250, "blue"),
    (305, "purple"),
    (342, "pink"),
    (361, "red"),
)


def _name(hue: float, saturation: float, value: float) -> str:
    if value < 0.17:
        return "black"
    if saturation < 0.13:
        return "white" if value > 0.72 else "grey"
    name = next(name for end, name in _HUES if hue < end)
    if name in ("orange", "yellow") and value < 0.52:
        return "brown"
    return "pink" if name == "red" and saturation < 0.45 and value > 0.65 else name


def palette(picture: Image.Image) -> tuple[int, ...]:
    """Percentages in the order of `NAMES`. A vivid patch strikes the eye more than a dull one."""
    data = (
        picture.convert("RGB").resize((40, 40), Image.Resampling.NEAREST).convert("HSV").tobytes()
    )
    shares = dict.fromkeys(NAMES, 0.0)
    for hue, saturation, value in zip(data[::3], data[1::3], data[2::3], strict=True):
        shares[_name(hue * 360 / 255, saturation / 255, value / 255)] += (
            0.5 + saturation * value / 255**2
        )
    total = sum(shares.values())
    return tuple(round(100 * share / total) for share in shares.values())
