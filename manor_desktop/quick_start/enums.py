"""Making Qt's enums quickly. PySide has Python make over 2,000 members for the home screen."""

import sys
from enum import Enum, EnumType, IntEnum

_usual = vars(EnumType)["_create_"]


def _is_like_qts(member: object) -> bool:
    return isinstance(member, tuple) and type(member[1]) is int and member[0][:1].isupper()


def _create(base: EnumType, name: str, members: object, **named: object) -> object:
    """What Python does, without its checks for all that a name and a number cannot be."""
    plain = base in (Enum, IntEnum) and not named.get("type")
    if not (plain and isinstance(members, list) and all(map(_is_like_qts, members))):
        return _usual(base, name, members, **named)
    made = _usual(base, name, members[:1], **named)
    by_name, by_value, order = made._member_map_, made._value2member_map_, made._member_names_
    for key, value in members[1:]:
        if (member := by_value.get(value)) is None:
            member = int.__new__(made, value) if base is IntEnum else object.__new__(made)
            member._value_, member._name_, member.__objclass__ = value, key, made
            member._sort_order_, by_value[value] = len(order), member
            order.append(key)
        type.__setattr__(made, key, member)
        by_name[key] = member
    return made


def hasten() -> None:
    """Only on the installers' Python. Others keep an enum's members differently."""
    if sys.version_info[:2] == (3, 11):
        type.__setattr__(EnumType, "_create_", _create)
