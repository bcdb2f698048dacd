"""Looking a sentence up in the players' language."""

import gettext
from collections.abc import Iterable

from manor_desktop.files import RESOURCES
from manor_desktop.rules import Refusal

_language = gettext.translation("manor-desktop", RESOURCES / "locale", fallback=True)


def use_language(language: gettext.NullTranslations) -> gettext.NullTranslations:
    """Returns the one that was in use."""
    global _language
    before, _language = _language, language
    return before


def tr(text: str, /, **values: object) -> str:
    """Values are filled in after translation, so braces in a player's name stay braces."""
    # To gettext, the empty text means the catalogue's own heading.
    translated = text and _language.gettext(text)
    return translated.format(**values) if values else translated


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """A sentence whose wording goes by the number `{n}`."""
    return _language.ngettext(singular, plural, n).format(n=n, **values)


def explain(refusal: Refusal) -> str:
    values = {k: explain(v) if isinstance(v, Refusal) else v for k, v in refusal.values.items()}
    if refusal.plural != refusal.template and isinstance(n := values.pop("n"), int):
        return trn(refusal.template, refusal.plural, n, **values)
    return tr(refusal.template, **values)


def sentences(*whole: str) -> str:
    """One after another, without the empty ones."""
    return " ".join(filter(None, whole))


def listed(names: Iterable[str]) -> str:
    *others, last = dict.fromkeys(names)
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last
