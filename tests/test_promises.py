"""What a release offered to programs, and what players stored with it, still works."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from manor_desktop.cards.pack import Pack
from manor_desktop.ui.system.settings_file import SettingsFile
from tests.public_interface import describe

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"


def broken(released, present, at=""):
    if isinstance(released, dict) and isinstance(present, dict):
        for key, value in released.items():
            yield from broken(value, present.get(key, "(gone)"), f"{at}/{key}")
    elif isinstance(released, list) and isinstance(present, list) and len(present) >= len(released):
        for index, value in enumerate(released):
            yield from broken(value, present[index], f"{at}/{index}")
        # An argument may be added only with a default.
        yield from (f"{at}: {each}" for each in present[len(released) :] if "=" not in str(each))
    elif released != present:
        yield f"{at}: {released} is now {present}"


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/interface.json")), ids=str)
def test_the_public_interface_of_each_release_is_kept(path):
    assert list(broken(json.loads(path.read_bytes()), describe())) == []


def test_a_break_would_be_noticed():
    released = {"f": ["a", "b=1"], "g": ["a"], "h": ["a"], "tag": "give"}
    present = {"f": ["a", "b=2"], "g": ["a", "b"], "h": ["a", "b=1"], "new": 1}
    assert [fault.split(":")[0] for fault in broken(released, present)] == ["/f/1", "/g", "/tag"]


def test_version_1_settings_open_whole(tmp_path):
    path = Path(shutil.copy(FIXTURES / "v1" / "settings.json", tmp_path))
    released = json.loads(path.read_bytes())
    SettingsFile(path).write()
    stored = json.loads(path.read_bytes())
    assert stored["options"] == {"domostwo/difficulty": "hard", "ouija/figures": "two"}
    kept = set(released) - {"version", "difficulty", "two_each"}
    assert {name: stored[name] for name in kept} == {name: released[name] for name in kept}
    assert (stored["version"], SettingsFile(path).fault) == (2, "")


def test_a_version_1_pack_opens_whole():
    pack = Pack(FIXTURES / "v1" / "Seaside")
    released = json.loads((pack.folder / "pack.json").read_bytes())["cards"]
    assert {card.id: card.labels.title for card in pack.cards()} == {
        f"Seaside/{name}": labels["title"] for name, labels in released.items()
    }


def test_the_manuals_example_runs_as_printed():
    manual = (ROOT / "docs" / "formats.md").read_text("utf-8")
    program, printed = re.search(r"```python\n(.*?)```\s+It prints `(.*?)`", manual, re.S).groups()
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (printed + "\n", "")
