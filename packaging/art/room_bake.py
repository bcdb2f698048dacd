"""Bake one room's drawing into atlases, a map of its things and its geometry."""

import copy
import xml.etree.ElementTree as ET
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import sqrt
from pathlib import Path

import msgspec
import numpy as np
from PIL import Image, ImageFilter

import stamp
from manor_desktop.house.geometry import HEIGHT, Face, Point
from manor_desktop.house.rooms import FIRST_THING, MAP, SHARP, SMALL, Piece, Room, Thing
from paint import paint, render

SVG = "{http://www.w3.org/2000/svg}"
ET.register_namespace("", SVG.strip("{}"))
ATLAS_WIDTH, GUTTER = 3100, 20
WALL = round(HEIGHT * 1000)


@dataclass
class Panel:
    """One drawn rectangle: a wall, the floor, a side of a box or a cut-out."""

    drawing: ET.Element
    width: int
    height: int
    piece: ET.Element | None = None
    shade: str = ""
    left: int = 0
    top: int = 0

    def face(self, origin: Point, across: Point, down: Point) -> Face:
        a, b, c = ((x / 1000, y / 1000, z / 1000) for x, y, z in (origin, across, down))
        return Face(a, b, c, (self.left, self.top, self.width, self.height))


def numbers(element: ET.Element, attribute: str) -> list[int]:
    return [round(float(word)) for word in element.attrib[attribute].split()]


def dusk(x1: int, y1: int, x2: int, y2: int, depth: float) -> str:
    """A shadow over the whole panel, deepest at the first point."""
    name = f"dusk-{x1}-{y1}-{x2}-{y2}"
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{x1}" y1="{y1}" '
        f'x2="{x2}" y2="{y2}"><stop stop-color="#140818" stop-opacity="{depth}"/>'
        '<stop offset="1" stop-color="#140818" stop-opacity="0"/></linearGradient>'
        f'<rect width="1000" height="1000" fill="url(#{name})"/>'
    )


def contact_shadows(furniture: list[ET.Element]) -> str:
    shapes = ""
    for piece in furniture:
        if "data-box" in piece.attrib:
            x, y, z, w, d, _ = numbers(piece, "data-box")
            shape = f'<rect x="{x - 8}" y="{y - 8}" width="{w + 24}" height="{d + 24}"/>'
        else:
            x, y, z, w, _ = numbers(piece, "data-cutout")
            shape = f'<circle cx="{x}" cy="{y}" r="{w * 0.3}"/>'
        shapes += shape if z == 0 else ""
    blur = '<filter id="contact"><feGaussianBlur stdDeviation="12"/></filter>'
    return f'{blur}<g fill="#0c040e" opacity=".5" filter="url(#contact)">{shapes}</g>'


class Drawing:
    """A room's SVG, taken apart. docs/art.md gives the format."""

    def __init__(self, source: Path) -> None:
        self.id = source.stem
        self.text = source.read_text(encoding="utf-8")
        self.root = ET.fromstring(self.text)
        parts = {part.get("id"): part for part in self.root}
        self.furniture = [p for p in self.root if {"data-box", "data-cutout"} & set(p.attrib)]
        ground = dusk(0, 0, 90, 0, 0.4) + dusk(0, 0, 0, 90, 0.4) + contact_shadows(self.furniture)
        self.panels = [
            Panel(parts["left"], 1000, WALL, shade=dusk(1000, 0, 820, 0, 0.45)),
            Panel(parts["right"], 1000, WALL, shade=dusk(0, 0, 140, 0, 0.3)),
            Panel(parts["floor"], 1000, 1000, shade=ground),
            *(panel for piece in self.furniture for panel in self._panels(piece)),
        ]
        x = y = self.height = 0
        for panel in sorted(self.panels, key=lambda panel: -panel.height):
            if x + panel.width > ATLAS_WIDTH:
                x, y = 0, self.height
            panel.left, panel.top = x, y
            x += (panel.width // GUTTER + 2) * GUTTER
            self.height = max(self.height, y + (panel.height // GUTTER + 2) * GUTTER)

    @staticmethod
    def _panels(piece: ET.Element) -> Iterator[Panel]:
        if "data-cutout" in piece.attrib:
            *_, width, height = numbers(piece, "data-cutout")
            yield Panel(piece, width, height, piece)
            return
        *_, w, d, h = numbers(piece, "data-box")
        sides = {side.get("data-face"): side for side in piece}
        for name, width, height in (("top", w, d), ("south", w, h), ("east", d, h)):
            yield Panel(sides[name], width, height, piece)

    def svg(self, panel: Panel, drawing: ET.Element | None = None, extra: str = "") -> str:
        parts = [*self.root.findall(SVG + "defs"), panel.drawing if drawing is None else drawing]
        body = "".join(ET.tostring(part, encoding="unicode") for part in parts)
        box = f"0 0 {panel.width} {panel.height}"
        return f'<svg xmlns="{SVG.strip("{}")}" viewBox="{box}">{body}{extra}</svg>'

    def atlas(self, draw: Callable[[str], Image.Image]) -> Image.Image:
        atlas = Image.new("RGBA", (round(ATLAS_WIDTH * SHARP), round(self.height * SHARP)))
        for panel in self.panels:
            picture = draw(self.svg(panel, extra=panel.shade)).convert("RGBA")
            # Repeating the edge keeps the gutter out of the smaller copies.
            padded = np.pad(np.asarray(picture), ((6, 6), (6, 6), (0, 0)), mode="edge")
            corner = round(panel.left * SHARP) - 6, round(panel.top * SHARP) - 6
            atlas.paste(Image.fromarray(padded), corner)
        return atlas

    def faces(self, piece: ET.Element) -> tuple[Face, ...]:
        panels = [panel for panel in self.panels if panel.piece is piece]
        if "data-cutout" in piece.attrib:
            x, y, z, w, h = numbers(piece, "data-cutout")
            facings = {"south": (w, 0), "east": (0, -w), "corner": (w / sqrt(2), -w / sqrt(2))}
            dx, dy = facings[piece.get("data-facing", "corner")]
            return (panels[0].face((x - dx / 2, y - dy / 2, z + h), (dx, dy, 0), (0, 0, -h)),)
        x, y, z, w, d, h = numbers(piece, "data-box")
        top, south, east = panels
        return (
            south.face((x, y + d, z + h), (w, 0, 0), (0, 0, -h)),
            east.face((x + w, y + d, z + h), (0, -d, 0), (0, 0, -h)),
            south.face((x + w, y, z + h), (-w, 0, 0), (0, 0, -h)),
            east.face((x, y, z + h), (0, d, 0), (0, 0, -h)),
            top.face((x, y, z + h), (w, 0, 0), (0, d, 0)),
        )

    def shell(self) -> tuple[Face, ...]:
        left, right, floor = self.panels[:3]
        return (
            left.face((0, 1000, WALL), (0, -1000, 0), (0, 0, -WALL)),
            right.face((0, 0, WALL), (1000, 0, 0), (0, 0, -WALL)),
            floor.face((0, 0, 0), (1000, 0, 0), (0, 1000, 0)),
        )

    def mask(self, panel: Panel, only: ET.Element | None = None) -> Image.Image:
        """Where the panel, or one element of it, is opaque."""
        drawing = panel.drawing if only is None else pruned(panel.drawing, only)
        cover = render(self.svg(panel, drawing), MAP).getchannel("A")
        return cover.point(lambda alpha: 255 * (alpha > 140))

    def map_of_things(self) -> tuple[Image.Image, list[ET.Element]]:
        things = [each for each in self.root.iter() if "data-thing" in each.attrib]
        atlas = Image.new("L", (round(ATLAS_WIDTH * MAP), round(self.height * MAP)))
        for panel in self.panels:
            corner = round(panel.left * MAP), round(panel.top * MAP)
            whole = FIRST_THING + things.index(panel.piece) if panel.piece in things else 1
            atlas.paste(whole, corner, self.mask(panel))
            for thing in panel.drawing.iter():
                if thing in things and thing is not panel.piece:
                    atlas.paste(FIRST_THING + things.index(thing), corner, self.mask(panel, thing))
        return atlas, things


def pruned(tree: ET.Element, keep: ET.Element) -> ET.Element:
    """A copy with only `keep` and the groups that lead to it."""
    if tree is keep:
        return copy.deepcopy(tree)
    branch = ET.Element(tree.tag, tree.attrib)
    branch.extend(pruned(child, keep) for child in tree if keep in child.iter())
    return branch


def heart(name: str, mask: Image.Image, faces: list[Face]) -> Point:
    """The middle of a thing: deep inside its shape, and near its centre."""
    if mask.getbbox() is None:
        raise ValueError(f"the thing {name!r} has no opaque paint on its panel")
    left, top, _, _ = box = mask.getbbox() or (0, 0, 0, 0)
    mask = mask.crop((left - 1, top - 1, box[2] + 1, box[3] + 1))
    middle = np.argwhere(np.asarray(mask)).mean(axis=0)
    depth = np.zeros(mask.size[::-1])
    for _ in range(5):
        depth += np.asarray(mask) > 0
        mask = mask.filter(ImageFilter.MinFilter(3))
    spots = np.argwhere(depth)
    score = depth[depth > 0] - 0.25 * np.hypot(*(spots - middle).T)
    row, column = spots[score.argmax()]
    x, y = (column + left - 0.5) / MAP, (row + top - 0.5) / MAP
    for face in faces:
        u, v = (x - face.patch[0]) / face.patch[2], (y - face.patch[1]) / face.patch[3]
        if 0 <= u <= 1 and 0 <= v <= 1:
            a, b, c = (round(float(part), 4) for part in face.at(u, v))
            return a, b, c
    raise ValueError(f"the thing {name!r} lies on the edge of its panel")


def describe(drawing: Drawing, things_map: Image.Image, marked: list[ET.Element]) -> Room:
    pieces = []
    for piece in drawing.furniture:
        masks = [drawing.mask(panel) for panel in drawing.panels if panel.piece is piece]
        solid = len(masks) > 1 and all(np.asarray(mask).mean() > 225 for mask in masks)
        pieces.append(Piece(drawing.faces(piece), solid))
    faces = [*drawing.shell(), *(face for piece in pieces for face in piece.faces)]
    things = []
    for value, element in enumerate(marked, start=FIRST_THING):
        name = element.attrib["data-thing"]
        mask = Image.fromarray((np.asarray(things_map) == value).astype(np.uint8) * 255)
        themes = tuple(element.get("data-themes", "").split())
        things.append(Thing(name, themes, heart(name, mask, faces)))
    title = drawing.root.attrib["data-title"]
    return Room(drawing.id, title, drawing.shell(), tuple(pieces), tuple(things))


def bake_room(source: Path, draft: bool = False) -> Room:
    """A draft skips the painting filter, and stays stale."""
    drawing = Drawing(source)
    things_map, marked = drawing.map_of_things()
    room = describe(drawing, things_map, marked)
    if draft:
        atlas = drawing.atlas(lambda svg: render(svg, SHARP))
    else:
        atlas = drawing.atlas(lambda svg: paint(svg, source.stem, SHARP, vignette=False))
    small = round(atlas.width * SMALL / SHARP), round(atlas.height * SMALL / SHARP)
    stamp.save(
        atlas.resize(small, Image.Resampling.LANCZOS), room.file("-small.webp"), drawing.text
    )
    things_map.save(room.file("-things.png"))
    room.file(".json").write_bytes(msgspec.json.encode(room) + b"\n")
    stamp.save(atlas, room.file(".webp"), "" if draft else drawing.text)
    return room
