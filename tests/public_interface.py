"""Describes what programs may rely on. At each release, its output becomes a fixture."""

import enum
import inspect
import json
import typing
from random import Random

import msgspec

from manor_desktop import rules
from manor_desktop.cards import built_in
from manor_desktop.match import Match, setups


def _parameters(function):
    return [
        str(each.replace(annotation=each.empty))
        for each in inspect.signature(function).parameters.values()
    ]


def _describe(thing):
    """Lists may grow at their ends, and dictionaries anywhere."""
    if isinstance(thing, enum.EnumMeta):
        return {each.name: each.value for each in thing}
    if typing.get_origin(thing) is not None:
        return dict.fromkeys(
            map(str, (getattr(a, "__name__", a) for a in typing.get_args(thing))), True
        )
    if inspect.isclass(thing):
        members = {name: True for name in dir(thing) if not name.startswith("_")}
        if issubclass(thing, msgspec.Struct):
            members["tag"] = thing.__struct_config__.tag
        if issubclass(thing, Exception):
            return {"is a": {base.__name__: True for base in thing.__mro__}}
        return {"members": members, "arguments": _parameters(thing)}
    if inspect.ismodule(thing):
        return {name: _describe(getattr(thing, name)) for name in thing.__all__}
    return _parameters(thing) if callable(thing) else repr(thing)


def _opening(setup):
    match = Match(setup, Random(1)).settle()
    return {
        "actions": msgspec.to_builtins(match.actions),
        "table": msgspec.to_builtins(match.view(rules.Seat.TABLE)),
        "ghost": msgspec.to_builtins(match.view(rules.Seat.GHOST)),
        "rules": match.rules.__name__,
    }


def describe():
    names = ["A", "B", "C"]
    domostwo = setups.domostwo_setup(built_in(), names, rules.domostwo.Difficulty.HARD)
    ouija = setups.ouija_setup(built_in(), names)
    found = {
        "rules": _describe(rules),
        "Match": _describe(Match),
        "methods": {
            name: _parameters(getattr(Match, name))
            for name in ("act", "replay", "settle", "story", "view")
        },
        "setups": {
            each.__name__: _describe(each) for each in (setups.domostwo_setup, setups.ouija_setup)
        },
        "built_in": " ".join(built_in()),
        "domostwo": _opening(domostwo),
        "ouija": _opening(ouija),
        "player 0": msgspec.to_builtins(Match(ouija, Random(1)).settle().view(0)),
    }
    return json.loads(json.dumps(found))


if __name__ == "__main__":
    print(json.dumps(describe(), separators=(",", ":")))
