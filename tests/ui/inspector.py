"""Hands that check each screen they look at: contrast, size of type, names, keys, focus and fit."""

from collections import Counter
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QAccessible, QColor, QImage, QPainter
from PySide6.QtWidgets import QWidget

from manor_desktop.selftest.hands import Hands
from manor_desktop.ui.widgets.controls import Control
from manor_desktop.ui.widgets.keys import key_name

# In units: 18 is 13 pixels on a screen of 1366×768.
SMALLEST_TYPE = 18
_MARK = QColor(255, 0, 255)


def drawn_anew():
    """No control is copied from its kept face, so all its words pass through the painter."""

    def draw(control, painter, state):
        control.draw(painter, QRectF(control.rect()))

    return patch.object(Control, "_draw_kept", draw)


def pixels(window):
    image = window.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3]


def luminance(colours):
    """As WCAG 2 defines it."""
    light = np.asarray(colours) / 255
    light = np.where(light <= 0.04045, light / 12.92, ((light + 0.055) / 1.055) ** 2.4)
    return light @ [0.2126, 0.7152, 0.0722]


def contrast(ink, alpha, grounds):
    """Against the worst of the pixels under the letters, less a twentieth for stray specks."""
    text, ground = luminance(np.array(ink) * alpha + grounds * (1 - alpha)), luminance(grounds)
    return np.percentile((np.maximum(text, ground) + 0.05) / (np.minimum(text, ground) + 0.05), 5)


def writing(window):
    """Each text in use with its size in units and its contrast, found by painting it two ways."""
    layers, texts, real = list(filter(None, (window.top, *window.floating))), [], QPainter.drawText

    def mark(painter, box, flags, text):
        widget, ink = painter.device(), painter.pen().color()
        if (
            text.strip()
            and isinstance(widget, QWidget)
            and any(each.isAncestorOf(widget) for each in layers)
        ):
            place = painter.transform().mapRect(painter.boundingRect(box, flags, text))
            place = place.translated(widget.mapTo(window, QPoint())).toRect() & window.rect()
            alpha, size = ink.alphaF() * painter.opacity(), painter.font().pixelSize()
            texts.append((text, size / window.look.unit, place, ink.getRgb()[:3], alpha))
            painter.save()
            painter.setOpacity(1)
            painter.setPen(_MARK)
            real(painter, box, flags, text)
            painter.restore()

    with drawn_anew(), patch.object(QPainter, "drawText", mark):
        marked = pixels(window).astype(int)
    with drawn_anew(), patch.object(QPainter, "drawText", lambda *_: None):
        bare = pixels(window)
    letters = (marked[..., 0] > 200) & (marked[..., 1] < 70) & (marked[..., 2] > 200)
    letters &= (marked != bare).any(axis=2)
    for text, size, place, ink, alpha in texts:
        left, top, right, bottom = (
            round(n * window.devicePixelRatioF()) for n in place.getCoords()
        )
        under = bare[top:bottom, left:right][letters[top:bottom, left:right]]
        if len(under):
            yield text, size, contrast(ink, alpha, under)


def faults(window):
    for text, size, ratio in writing(window):
        if ratio < 4.5:
            yield f"contrast of {ratio:.1f}: {text}"
        if size < SMALLEST_TYPE:
            yield f"type of {size:.0f} units: {text}"
    uses = {(getattr(each, "key", 0), each.accessibleName()) for each in window.controls()}
    keys = Counter(key for key, _ in uses if key)
    yield from (f"one key for two things: {key_name(key)}" for key in keys if keys[key] > 1)
    for control in window.controls():
        name = QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
        if not name.strip():
            yield f"no name: {type(control).__name__}"
        if not window.rect().contains(QRect(control.mapTo(window, QPoint()), control.size())):
            yield f"beyond the window: {name}"


def shows_focus(window, control: QWidget):
    place = QRect(control.mapTo(window, QPoint()), control.size())
    before, shown = window.focusWidget(), window.look.shows_focus
    window.look.shows_focus = True
    (before or control).clearFocus()
    without = window.grab(place).toImage()
    control.setFocus()
    differs = window.grab(place).toImage() != without
    (before.setFocus if before else control.clearFocus)()
    window.look.shows_focus = shown
    return differs


class Inspector(Hands):
    def __init__(self, app, screenshots=None, game=""):
        super().__init__(app, screenshots, game)
        self.faults, self.seen, self._kinds = [], set(), set()

    def look(self, step, window=None):
        window = window or self.table
        super().look(step, window)
        if (name := f"{step}, {'table' if window is self.table else 'ghost'}") not in self.seen:
            self.seen.add(name)
            self.faults += [f"{name}: {fault}" for fault in faults(window)]
            # The Ghost's window takes no focus: each of its controls shows a key instead.
            for control in window.controls() if window.isActiveWindow() else ():
                if (kind := type(control)) not in self._kinds:
                    self._kinds.add(kind)
                    if not shows_focus(window, control):
                        self.faults.append(f"{name}: no visible focus: {kind.__name__}")
