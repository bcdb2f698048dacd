"""Bake drawings."""
import sys
from pathlib import Path
import stamp
from paint import paint
RESOURCES = Path(__file__).resolve().parents[2] / "resources"
for source in map(Path, sys.argv[1:]):
    rel = source.resolve().relative_to(RESOURCES / "drawings")
    svg = source.read_text(encoding="utf-8")
    out = (RESOURCES / rel).with_suffix(".webp")
    if not stamp.is_fresh(out, svg):
        stamp.save(paint(svg, source.stem, vignette=rel.parts[0] == "cards"), out, svg)
        print("baked", out)
