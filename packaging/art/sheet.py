"""Lay pictures side by side on one sheet. Usage: sheet.py OUT HEIGHT PICTURE..."""

import sys
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

GAP = 8


def sheet(pictures: Iterable[Path], height: int, width: int = 1800) -> Image.Image:
    placed = []
    x = y = GAP
    for path in pictures:
        with Image.open(path) as image:
            size = (image.width * height // image.height, height)
            small = image.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
        if x > GAP and x + small.width + GAP > width:
            x, y = GAP, y + height + GAP
        placed.append((small, x, y))
        x += small.width + GAP
    right = max(left + small.width for small, left, _ in placed)
    page = Image.new("RGB", (right + GAP, y + height + GAP), "#2a2230")
    for small, left, top in placed:
        page.paste(small, (left, top), small)
    return page


if __name__ == "__main__":
    sheet(map(Path, sys.argv[3:]), int(sys.argv[2])).save(sys.argv[1])
