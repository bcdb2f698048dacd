"""The shortcuts of a launch change the libraries' speed and nothing else."""

import json
import subprocess
import sys

import PySide6
import pytest

from manor_desktop.quick_start.pyside import TRIED_WITH

REPORT = """
import enum, json, sys
from PySide6 import QtCore, QtGui
loaded = "inspect" in sys.modules
def described(kind):
    members = [(name, each.name, each.value, repr(each)) for name, each in kind.__members__.items()]
    found = all(kind(each.value) is each is getattr(kind, each.name) for each in kind)
    return kind.__qualname__, kind.__module__, members, [each.name for each in kind], found
owners = QtCore.Qt, QtCore.QEvent, QtCore.QLocale, QtGui.QImage, QtGui.QKeySequence
held = [each for owner in owners for each in vars(owner).values()]
kinds = [each for each in held if isinstance(each, enum.EnumType)]
event = QtGui.QKeyEvent(QtCore.QEvent.Type.KeyPress, 65, QtCore.Qt.KeyboardModifier.NoModifier)
try:
    QtCore.QSize("wide", "tall")
except TypeError as error:
    wrong = str(error)
round_trip = event.type() is QtCore.QEvent.Type.KeyPress, QtCore.Qt.Key(0x0141).value
told = QtCore.QSize.scaled.__doc__
print(json.dumps([loaded, list(map(described, kinds)), round_trip, wrong, told]))
"""
QUICKLY = "from manor_desktop.quick_start.pyside import import_pyside; import_pyside()"


def report(start):
    return json.loads(subprocess.check_output([sys.executable, "-c", start + REPORT]))


def test_enums_and_the_error_for_a_wrong_call_are_as_ever():
    _, *usual = report("")
    assert report(QUICKLY)[1:] == usual
    assert len(usual[0]) > 100
    assert "Supported signatures" in usual[2]


@pytest.mark.skipif(PySide6.__version_info__[:2] != TRIED_WITH, reason="it is imported whole")
def test_the_tools_for_programmers_are_not_loaded():
    assert (report("")[0], report(QUICKLY)[0]) == (True, False)


def test_what_was_kept_from_msgspec_can_still_be_imported():
    script = (
        "import gc; from manor_desktop.cli import main; main(['simulate', 'ouija', '--games', "
        "'1'])\n"
        "import typing_extensions; print(gc.isenabled())"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split()[-1] == b"True"
