"""Fitting cards into a space as large as they can be."""

from functools import cache, lru_cache
from itertools import product
from math import ceil, inf

Box = tuple[float, float, float, float]
# How many cards, their aspect, and how much their size matters.
Group = tuple[int, float, float]

GAP = 6
# The most that a card needs while it hardly matters.
SPARE = 170


@cache
def _shapes(count: int) -> list[tuple[int, int]]:
    """Columns and rows, with no row to spare."""
    return list({ceil(count / rows): rows for rows in range(count, 0, -1)}.items())[::-1]


def best_grid(count: int, aspect: float, width: float, height: float) -> tuple[float, int]:
    """The card height and the number of rows."""
    best = 1.0, 1
    for columns, rows in _shapes(count):
        tall = min((height + GAP) / rows - GAP, ((width + GAP) / columns - GAP) / aspect)
        if tall > best[0]:
            best = tall, rows
    return best


def grid(
    count: int, aspect: float, width: float, height: float, least: float = 0, most: float = 9999
) -> list[Box]:
    """Centred rows. Cards that would be lower than `least` overlap in a fan instead."""
    if not count:
        return []
    tall, rows = best_grid(count, aspect, width, min(height, 9999))
    if tall > most:
        tall = most
        rows = ceil(count / max(1, int((width + GAP) / (tall * aspect + GAP))))
    elif tall < least:
        rows = max(1, int((height + GAP) / (least + GAP)))
        tall = min((height + GAP) / rows - GAP, width / aspect)
    columns, wide = ceil(count / rows), tall * aspect
    step = min(wide + GAP, (width - wide) / max(1, columns - 1)) if columns > 1 else 0
    top = (height + GAP - ceil(count / columns) * (tall + GAP)) / 2
    boxes = []
    for index in range(count):
        row, column = divmod(index, columns)
        left = (width - wide - step * (min(columns, count - row * columns) - 1)) / 2
        boxes.append((left + column * step, top + row * (tall + GAP), wide, tall))
    return boxes


def _split(box: Box, share: float, across: bool) -> tuple[Box, Box]:
    x, y, width, height = box
    if across:
        cut = width * share
        return (x, y, cut - 16, height), (x + cut + 16, y, width - cut - 16, height)
    cut = height * share
    return (x, y, width, cut - 3), (x, y + cut + 3, width, height - cut - 3)


@lru_cache(maxsize=64)
def share_out(
    groups: tuple[Group, Group, Group], width: float, height: float, title: float
) -> list[Box]:
    """Divide a space among three groups of cards, each under a title."""

    @cache
    def worth(index: int, wide: float, tall: float) -> float:
        count, aspect, weight = groups[index]
        side = best_grid(count, aspect, wide, tall - title)[0] * aspect**0.5
        side = min(side, SPARE) if weight < 0.5 else side
        # Nothing may become a speck, however little it matters today.
        return -200 * weight / side - max(0, 100 - side) * 0.03 if count else 0

    # From the middle outwards, where the best is likeliest.
    shares = [step / 20 for step in sorted(range(3, 18), key=lambda step: abs(step - 10))]
    cuts = list(product(shares, (False, True)))
    whole: Box = 0, 0, width, height
    best = -inf, [whole] * 3
    for lone, cut in product((0, 2), cuts):
        own, rest = _split(whole, *cut)[:: 1 - lone]
        one, other = (1, 2) if lone == 0 else (0, 1)
        alone = worth(lone, *own[2:])
        # Neither of the others can be worth more than with all the rest to itself.
        if alone + worth(one, *rest[2:]) + worth(other, *rest[2:]) <= best[0]:
            continue
        for inner in cuts:
            first, second = _split(rest, *inner)
            total = alone + worth(one, *first[2:]) + worth(other, *second[2:])
            if total > best[0]:
                best = total, [own, first, second] if lone == 0 else [first, second, own]
    return best[1]
