"""Where the kinds of card and the boards lie. Sizes are in units.

It changes only when the game moves on, never because a Dream has arrived, up to six on a board.
"""

from collections.abc import Sequence
from math import ceil

from manor_desktop.rules.domostwo import KINDS, Board
from manor_desktop.ui.widgets.card_faces import aspect
from manor_desktop.ui.widgets.packing import GAP, Box

TITLE = 34
_APART, _FINISHED = 18, 116
# The size of a kind that is still to come, against one that is sought; and where there is room.
_LATER, _ROOMY = 0.62, 0.9


def shape_of(count: int) -> tuple[int, int]:
    """The rows and columns of a kind. They never change, and so nor do a card's neighbours."""
    rows = 2 if count <= 6 else 3
    return rows, ceil(count / rows)


def _scales(boards: Sequence[Board]) -> list[float]:
    """A kind that everyone has found takes no room."""
    sought = {board.seeks for board in boards}
    ahead = {kind for board in boards for kind in board.order[len(board.found) :]}
    return [1 if kind in sought else _LATER * (kind in ahead) for kind in KINDS]


def _kinds(
    count: int, scales: list[float], width: float, height: float, stacked: bool
) -> list[Box]:
    rows, columns = shape_of(count)
    shown = [(scale, aspect(kind)) for scale, kind in zip(scales, KINDS, strict=True) if scale]
    gaps, down = GAP * (columns - 1), TITLE + GAP * (rows - 1)
    if stacked:
        by_width = (width - gaps) / (columns * max(scale * shape for scale, shape in shown))
        by_height = (height - down * len(shown)) / (rows * sum(scale for scale, _ in shown))
    else:
        across = width - (gaps + _APART) * len(shown) + _APART
        by_width = across / (columns * sum(scale * shape for scale, shape in shown))
        by_height = (height - down) / rows
        if by_width > by_height and (later := sum(shape for scale, shape in shown if scale < 1)):
            sought = sum(shape for scale, shape in shown if scale == 1)
            grown = min(_ROOMY, (across / (columns * by_height) - sought) / later)
            scales = [grown if scale == _LATER else scale for scale in scales]
    tall = min(by_width, by_height)
    sizes = [
        (columns * tall * scale * aspect(kind) + gaps, rows * tall * scale + down)
        if scale
        else (0, 0)
        for scale, kind in zip(scales, KINDS, strict=True)
    ]
    spare = (width - sum(wide for wide, _ in sizes)) / max(1, len(shown) - 1)
    apart = min(spare, 70) if len(shown) > 1 else 0
    boxes, y = [], 0.0
    x = (width - sum(wide for wide, _ in sizes) - apart * (len(shown) - 1)) / 2
    for wide, high in sizes:
        boxes.append(((width - wide) / 2, y, wide, high) if stacked else (x, 0, wide, high))
        x, y = x + (wide + apart) * bool(wide), y + high
    return boxes


def _boards(
    boards: Sequence[Board], top: float, width: float, height: float, rows: int
) -> list[Box]:
    across, boxes = ceil(len(boards) / rows), []
    tall = (height + GAP) / rows - GAP
    for row in range(rows):
        line = boards[row * across : (row + 1) * across]
        # Whoever is most stuck has the most Dreams, and gets the most room.
        shares = [max(1, len(board.dreams) / 6) ** 0.5 if board.seeks else 0 for board in line]
        free, x = width + GAP - GAP * len(line) - _FINISHED * shares.count(0), 0.0
        for share in shares:
            wide = free * share / sum(shares) if share else _FINISHED
            boxes.append((x, top + row * (tall + GAP), wide, tall))
            x += wide + GAP
    return boxes


def lay_out(
    boards: Sequence[Board], count: int, width: float, height: float
) -> tuple[list[Box], list[Box]]:
    """A box for each kind with its title, and one for each board."""
    upright = height > width
    scales = _scales(boards)
    if not upright and sum(scales) == 1:
        # The last kind alone, if it is narrow, has the whole height, with the boards beside it.
        kinds = _kinds(count, scales, width, height, False)
        if (wide := max(box[2] for box in kinds)) <= width / 2:
            rows, left = 1 + (len(boards) > 3), wide + _APART
            beside = _boards(boards, 0, width - left, height, rows)
            return [(0, *box[1:]) for box in kinds], [(left + box[0], *box[1:]) for box in beside]
    kinds = _kinds(count, scales, width, height * (0.56 if upright else 0.6), upright)
    top = max(y + high for _, y, _, high in kinds) + 10
    return kinds, _boards(boards, top, width, height - top, 2 if upright else 1)
