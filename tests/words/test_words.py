import ast
import subprocess
import sys
from pathlib import Path

import pytest

import extract_words
import manor_desktop
from manor_desktop.cards import Card, Labels, Library, built_in
from manor_desktop.match import Match
from manor_desktop.match.setups import domostwo_setup
from manor_desktop.rules import IllegalAction, domostwo
from manor_desktop.words import explain, tr, trn
from tests.pseudo_language import extracted, pseudo_language, untranslated

SOURCE = Path(manor_desktop.__file__).parent


def nodes(folder, kind):
    for path in (SOURCE / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, kind):
                yield path.name, node


def called(node):
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def is_translated(node):
    return called(node) in ("tr", "trn")


def test_every_sentence_and_refusal_in_the_source_is_extracted():
    missed = []
    for file, call in nodes("", ast.Call):
        if called(call) in extract_words.KEYWORDS:
            given = [call.args[n - 1] for n in extract_words.KEYWORDS[called(call)] or (1,)]
            texts = tuple(each.value for each in given if isinstance(each, ast.Constant))
            # Anything but a name or a field, which holds a card's words or another's template.
            passed_on = all(isinstance(each, ast.Name | ast.Attribute) for each in given)
            if not passed_on and (texts if len(texts) != 1 else texts[0]) not in extracted():
                missed.append((file, ast.unparse(call)))
    assert missed == []


def test_card_texts_and_rooms_are_extracted():
    card = built_in()["died/piano"].labels
    assert {card.text, card.title, card.description, "glasses", "Nursery"} <= extracted()


def test_every_phrase_in_the_interface_goes_through_translation():
    """A phrase is a literal that starts with a capital and goes on in lower case."""
    found = set()
    for _, parent in nodes("ui", ast.AST):
        if isinstance(parent, ast.Expr) or is_translated(parent):
            continue
        if called(parent) not in ("TypeVar", "QKeySequence", "info", "cast", "framework"):
            for node in ast.iter_child_nodes(parent):
                text = node.value if isinstance(node, ast.Constant) else None
                if isinstance(text, str) and text[:1].isupper() and text[1:2].islower():
                    found.add(text)
    phrases = {text for text in found if not text.startswith("Side[")}
    assert phrases == {"Manor Desktop"}, "only the name of its folders may be"


def test_no_sentence_is_spliced_and_no_logic_compares_one():
    found = [
        (file, ast.unparse(node))
        for file, node in nodes("", ast.Compare | ast.BinOp | ast.FormattedValue)
        if any(map(is_translated, ast.iter_child_nodes(node)))
        and not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult))
    ]
    found += [
        (file, ast.unparse(call))
        for file, call in nodes("", ast.Call)
        if is_translated(call) and any(is_translated(each.value) for each in call.keywords)
        if not any(each.arg == "thing" for each in call.keywords)
    ]
    assert found == []


def test_a_refusal_is_translated_with_its_plural_form():
    with pytest.raises(IllegalAction) as raised:
        Match(domostwo_setup(Library(()), "AB", domostwo.Difficulty.EASY))
    assert str(raised.value) == "This set-up needs 24 Dreams, and the pack has 0."
    with pseudo_language() as language:
        said = explain(raised.value)
    assert ("needs 24 Dreams" in said, untranslated(said), language.unknown) == (True, [], set())
    assert [trn("{n} card", "{n} cards", n) for n in (1, 2)] == ["1 card", "2 cards"]


def test_what_players_wrote_is_never_translated():
    own = Card("ours/died/x", "died", "", Labels("Rules", text="Back"), pack="ours")
    with pseudo_language():
        assert (own.title, own.text, tr("")) == ("Rules", "Back", "")
        assert untranslated(built_in()["died/piano"].text) == []


def test_words_the_referee_and_computers_work_without_qt():
    program = (
        "import sys; sys.modules['PySide6'] = None; from manor_desktop.cli import main;"
        "main('simulate domostwo --games 1 --seed 1'.split())"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.startswith('{"games": 1'), done.stderr
