"""Qt's box layouts, with sizes in units. Menus use them; scenes place their cards themselves."""

from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

# A widget or a layout with its length in units, or only the length of a gap.
Cell = tuple[QWidget | QLayout, float] | float


def _box(direction: QBoxLayout.Direction, cells: tuple[Cell, ...], gap: float) -> QBoxLayout:
    """Lengths become stretch factors, so that the whole scales with the window."""
    box = QBoxLayout(direction)
    box.setSpacing(0)
    box.setContentsMargins(0, 0, 0, 0)
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    # Nothing moves under the pointer when its neighbour comes or goes.
    policy.setRetainSizeWhenHidden(True)
    for index, cell in enumerate(cells):
        if index and gap:
            box.addStretch(round(gap))
        if not isinstance(cell, tuple):
            box.addStretch(round(cell))
        elif isinstance(cell[0], QWidget):
            cell[0].setSizePolicy(policy)
            box.addWidget(cell[0], round(cell[1]))
        else:
            box.addLayout(cell[0], round(cell[1]))
    return box


def row(*cells: Cell, gap: float = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, cells, gap)


def column(*cells: Cell, gap: float = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, cells, gap)


def centred(thing: QWidget | QBoxLayout, width: float, within: float = 1920) -> QBoxLayout:
    return row((within - width) / 2, (thing, width), (within - width) / 2)
