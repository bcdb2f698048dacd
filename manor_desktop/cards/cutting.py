"""Cutting a sheet into cards. Places are in shares of its width and height."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import cos, radians, sin
from statistics import mean

from PIL import Image, ImageChops, ImageStat

MOST_ACROSS = 20
_STUDIED = 700
# The widest strip of paper along a cut card, as a share of the card.
_SLIVER = 0.04


@dataclass(frozen=True)
class Box:
    """About its middle, it is turned clockwise by `angle` degrees."""

    x: float
    y: float
    width: float
    height: float
    angle: float = 0


@dataclass(frozen=True)
class Axis:
    """So many cards in a line, with a margin before and after them and a gap between."""

    count: int = 1
    before: float = 0
    after: float = 0
    gap: float = 0

    @property
    def length(self) -> float:
        return (1 - self.before - self.after + self.gap) / self.count - self.gap

    def starts(self) -> list[float]:
        return [self.before + at * (self.length + self.gap) for at in range(self.count)]

    def holding(self, count: int) -> "Axis":
        """Further cards go in the margin if they fit there, since a last page is seldom full."""
        after = self.after - (count - self.count) * (self.length + self.gap)
        if count >= self.count and after > -0.01:
            return Axis(count, self.before, max(0, after), self.gap)
        return Axis(count, self.before, self.after)


Grid = tuple[Axis, Axis]


def boxes(grid: Grid) -> list[Box]:
    across, down = grid
    return [Box(x, y, across.length, down.length) for y in down.starts() for x in across.starts()]


def _differs(one: Image.Image, other: Image.Image, by: int) -> Image.Image:
    red, green, blue = ImageChops.difference(one, other).split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return most.point(lambda value: 255 * (value > by))


def _by_column(mask: Image.Image) -> list[float]:
    return [value / 255 for value in mask.resize((mask.width, 1), Image.Resampling.BOX).tobytes()]


def _ink(sheet: Image.Image) -> Image.Image:
    """What differs from the paper, if plain paper lies all round."""
    rim = Image.new("L", sheet.size, 255)
    rim.paste(0, (2, 2, sheet.width - 2, sheet.height - 2))
    paper = tuple(map(int, ImageStat.Stat(sheet, rim).median))
    ink = _differs(sheet, Image.new("RGB", sheet.size, paper), 28)
    return ink if ImageStat.Stat(ink, rim).mean[0] < 30 else Image.new("L", sheet.size, 255)


def _runs(profile: Sequence[float]) -> list[tuple[float, float]]:
    """The stretches that are inked nearly as much as the most. Specks and crop marks are not."""
    size, level, runs = len(profile), max(profile) * 0.15, []
    for inked, group in groupby(range(size), lambda at: profile[at] > level):
        if inked and len(places := list(group)) > size / 30:
            runs.append((places[0] / size, (places[-1] + 1) / size))
    return runs or [(0, 1)]


def _across(sheet: Image.Image, ink: Image.Image) -> Axis:
    runs = _runs(_by_column(ink))
    before, after, lengths = runs[0][0], 1 - runs[-1][1], [end - start for start, end in runs]
    if len(runs) > 1 and min(lengths) > 0.85 * max(lengths):
        return Axis(len(runs), before, after, mean(b[0] - a[1] for a, b in pairwise(runs)))
    # Cards that touch show as straight seams at even steps.
    _, top, _, bottom = ink.getbbox() or (0, 0, *sheet.size)
    band = sheet.crop((0, top, sheet.width, bottom))
    seams = _by_column(_differs(band, ImageChops.offset(band, 2, 0), 14))
    busy = sorted(seams)[len(seams) * 3 // 4]
    for count in range(MOST_ACROSS, 1, -1):
        places = (round(x * sheet.width) for x in Axis(count, before, after).starts()[1:])
        if min(max(seams[max(0, at - 1) : at + 3]) for at in places) > max(0.5, busy + 0.2):
            return Axis(count, before, after)
    return Axis(1, before, after)


def guess(sheet: Image.Image) -> Grid:
    small = sheet.convert("RGB")
    small.thumbnail((_STUDIED, _STUDIED), Image.Resampling.BOX)
    if min(small.size) < 40:
        return Axis(), Axis()
    ink, flip = _ink(small), Image.Transpose.TRANSPOSE
    return _across(small, ink), _across(small.transpose(flip), ink.transpose(flip))


def looks_like_a_sheet(picture: Image.Image) -> bool:
    """Two alone could be a horizon, and long strips a fence."""
    across, down = guess(picture)
    shape = across.length * picture.width / (down.length * picture.height)
    return across.count * down.count > 2 and 0.5 < shape < 2


def cut_out(sheet: Image.Image, box: Box) -> Image.Image:
    wide, tall = (max(1, round(n)) for n in (box.width * sheet.width, box.height * sheet.height))
    left, top = round(box.x * sheet.width), round(box.y * sheet.height)
    if not box.angle:
        return sheet.crop((left, top, min(sheet.width, left + wide), min(sheet.height, top + tall)))
    c, s = cos(radians(box.angle)), sin(radians(box.angle))
    x, y = left + (wide - c * wide + s * tall) / 2, top + (tall - s * wide - c * tall) / 2
    return sheet.transform(
        (wide, tall),
        Image.Transform.AFFINE,
        (c, -s, x, s, c, y),
        Image.Resampling.BICUBIC,
        fillcolor="white",
    )


def is_blank(cell: Image.Image) -> bool:
    """Its rim may hold a cutting line, or a sliver of its neighbour."""
    inner = cell.resize((40, 40), Image.Resampling.BOX).crop((3, 3, 37, 37))
    return max(ImageStat.Stat(inner).stddev) < 2.5


def _without_slivers(cell: Image.Image) -> Image.Image:
    """A scan is seldom quite straight. A card's own white border is wider, and stays."""
    paper = cell.convert("L").point(lambda value: 255 * (value > 235))
    depths = []
    for side in (paper, paper.transpose(Image.Transpose.TRANSPOSE)):
        shares, most = _by_column(side), round(side.width * _SLIVER)
        for inward in (shares[: most + 1], shares[::-1][: most + 1]):
            # The picture itself may have some white there.
            clear = min(inward[-1], 0.3) + 0.02
            depths.append(next((at for at, share in enumerate(inward) if share < clear), 0))
    left, right, top, foot = depths
    return cell.crop((left, top, cell.width - right, cell.height - foot))


def cards_of(sheet: Image.Image, places: Iterable[Box]) -> Iterator[Image.Image]:
    """Blank cells are dropped."""
    cells = (cut_out(sheet, box) for box in places)
    return (_without_slivers(cell) for cell in cells if not is_blank(cell))


def filling(size: tuple[int, int], shape: float) -> Box:
    """The largest box of that width over height, in the middle."""
    ratio = shape * size[1] / size[0]
    width, height = min(1, ratio), min(1, 1 / ratio)
    return Box((1 - width) / 2, (1 - height) / 2, width, height)
