"""A language in which every sentence is 40% longer, and shows where it begins and ends."""

import gettext
import re
from contextlib import contextmanager
from functools import cache
from math import ceil

from extract_words import catalogue
from manor_desktop.words import use_language

START, END = "‹", "›"


@cache
def extracted():
    return {message.id for message in catalogue()}


class PseudoLanguage(gettext.NullTranslations):
    """`unknown` gathers what was asked for and is not in the translators' template."""

    def __init__(self):
        super().__init__()
        self.unknown = set()

    def _longer(self, message, text):
        if message not in extracted():
            self.unknown.add(message)
        extra = ceil(0.4 * len(re.sub(r"\{\w+\}", "", text))) - len(START + END)
        return START + text + (" éñåö" * len(text))[: max(0, extra)].rstrip() + END

    def gettext(self, message):
        return self._longer(message, message)

    def ngettext(self, singular, plural, n):
        return self._longer((singular, plural), singular if n == 1 else plural)


@contextmanager
def pseudo_language():
    before = use_language(language := PseudoLanguage())
    try:
        yield language
    finally:
        use_language(before)


def untranslated(text):
    """The words that lie outside every translated sentence. One capital is a key or a sign."""
    innermost = re.compile(f"{START}[^{START}{END}]*{END}")
    while innermost.search(text):
        text = innermost.sub(" ", text)
    return re.findall(r"[^\W\d_]{2,}", text)
