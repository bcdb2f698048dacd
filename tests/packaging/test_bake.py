import json

import pytest

import associate
import bake
import likenesses
from manor_desktop.files import RESOURCES

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60"><circle r="{}" fill="red"/></svg>'
)


def test_nothing_baked_is_stale():
    assert [path.name for path, _ in bake.stale(RESOURCES)] == [], "run packaging/dev.py bake"
    assert associate.is_fresh(), "run packaging/dev.py associate"
    assert likenesses.TABLE.read_bytes() == likenesses.table(), "run packaging/dev.py associate"


@pytest.fixture
def resources(tmp_path):
    folder = tmp_path / "drawings" / "cards" / "items"
    folder.mkdir(parents=True)
    (folder.parent / "seances.json").write_text("{}")
    for name in ("one", "two"):
        (folder / f"{name}.svg").write_text(SVG.format(20))
        (folder / f"{name}.json").write_text(json.dumps({"title": name}))
    for _, mend in list(bake.stale(tmp_path)):
        mend()
    return tmp_path


# A card is baked twice: whole, and as a thumbnail.
@pytest.mark.parametrize(
    ("source", "content", "stale"),
    [
        ("one.svg", SVG.format(20), []),
        ("one.svg", SVG.format(30), ["one.webp", "one.webp", "pack.json"]),
        ("one.json", '{"title": "uno"}', ["pack.json"]),
        ("two.svg", None, ["two.webp", "two.webp", "pack.json"]),
    ],
)
def test_only_what_changed_is_stale(resources, source, content, stale):
    path = resources / "drawings" / "cards" / "items" / source
    path.write_text(content) if content else path.unlink()
    assert [path.name for path, _ in bake.stale(resources)] == stale
