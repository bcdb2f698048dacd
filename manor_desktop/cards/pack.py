"""A player's own pack: a folder of KIND/STEM.webp, with labels in pack.json."""

from __future__ import annotations

import os
import re
import shutil
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from manor_desktop.cards.card import Card, Labels, Manifest
from manor_desktop.cards.shipped import first_deck
from manor_desktop.cards.sources import free_name, natural
from manor_desktop.files import (
    UNREADABLE,
    names_in,
    own_thumbnail,
    rename,
    replacing,
    text_of,
    write_atomically,
)
from manor_desktop.rules import Refusal
from manor_desktop.rules.ouija import DECKS

if TYPE_CHECKING:
    from PIL.Image import Image

VERSION = 2
KINDS = ("dreams", "characters", "locations", "items")
MOST_PICTURES = 2000
LARGEST_MANIFEST = 5_000_000
# The ending of a picture that is no file, but is made up from its name.
EMBLEM = ".emblem"
_ORIGINS = ".origins.json"
_NO_LABELS = Labels()


class Origin(msgspec.Struct, frozen=True):
    """Where a picture came from. It names the player's own folders, so it is never exported."""

    dropped: bytes
    name: str
    size: int
    page: int
    turns: int = 0


class _Stamp(msgspec.Struct):
    version: int


def _check_answers(name: str, labels: Labels) -> None:
    """The computer would give them at a séance as they stand."""
    for question, answer in labels.answers.items():
        card = first_deck().get(f"seances/{question}")
        if card and card.labels.form and not card.labels.form.admits(answer):
            raise Refusal(
                "pack.json is damaged: in the “answers” of “{card}”, “{question}” has an answer "
                "that the Ouija board cannot give.",
                card=name,
                question=question,
            )


def read_manifest(content: bytes) -> dict[str, Labels]:
    try:
        if len(content) > LARGEST_MANIFEST:
            raise Refusal("pack.json is larger than 5 MB.")
        if msgspec.json.decode(text := text_of(content), type=_Stamp).version > VERSION:
            raise Refusal("pack.json was written by a newer version of Manor Desktop.")
        cards = msgspec.json.decode(text, type=Manifest).cards
    except UnicodeError as error:
        raise Refusal("pack.json is not saved as UTF-8.") from error
    except UNREADABLE as error:
        raise Refusal("pack.json is damaged: {reason}", reason=error) from error
    for name, labels in cards.items():
        if labels.answers:
            _check_answers(name, labels)
        if labels.form and not name.startswith("seances/"):
            cards[name] = replace(labels, form=None)
    return cards


def write_origins(folder: Path, origins: dict[str, Origin]) -> None:
    write_atomically(folder / _ORIGINS, msgspec.json.encode(origins))


def write_manifest(folder: Path, cards: dict[str, Labels]) -> None:
    write_atomically(
        folder / "pack.json", msgspec.json.format(msgspec.json.encode(Manifest(VERSION, cards)))
    )


def fault_of_entry(name: str, labels: Labels) -> Refusal | None:
    """Why an entry that is not a picture's labels makes no card."""
    kind, _, stem = name.partition("/")
    if kind in KINDS:
        return None
    if kind not in (*DECKS, "seances") or not stem or re.search(r"[/\\]", stem):
        return Refusal("“{entry}” in pack.json is no kind of card, so it is left out.", entry=name)
    if not labels.text.strip():
        return Refusal("“{entry}” in pack.json has no “text”, so it is left out.", entry=name)
    if kind == "seances" and not (labels.form and labels.about in DECKS):
        return Refusal(
            "“{entry}” in pack.json needs a “form”, and an “about” of exactly who, known, died "
            "or left.",
            entry=name,
        )
    return None


def is_written(name: str, labels: Labels) -> bool:
    return name.partition("/")[0] not in KINDS and not fault_of_entry(name, labels)


def _stems(folder: Path) -> list[str]:
    try:
        return [name[:-5] for name in names_in(folder, ".webp")]
    except OSError:
        return []


class Pack:
    """With a `fault` in its manifest, its pictures still play, but it cannot be edited."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, folder.name
        self._read()

    def _read(self) -> None:
        self.fault: Refusal | None = None
        self._labels: dict[str, Labels] = {}
        try:
            with (self.folder / "pack.json").open("rb") as file:
                self._labels = read_manifest(file.read(LARGEST_MANIFEST + 1))
        except FileNotFoundError:
            pass
        except OSError as error:
            self.fault = Refusal("pack.json cannot be read: {reason}", reason=error.strerror)
        except Refusal as fault:
            self.fault = fault

    def cards(self) -> list[Card]:
        # Plain strings, since a launch waits for this and paths are slow to make.
        pack, labels, root = self.name, self._labels, f"{self.folder}{os.sep}"
        cards = [
            Card(
                f"{pack}/{kind}/{stem}",
                kind,
                f"{root}{kind}{os.sep}{stem}.webp",
                labels.get(f"{kind}/{stem}", _NO_LABELS),
                pack,
            )
            for kind in KINDS
            for stem in sorted(_stems(self.folder / kind), key=natural)
        ]
        pictured = {f"{deck}/{stem}" for deck in DECKS for stem in _stems(self.folder / deck)}
        for name in labels:
            if is_written(name, labels[name]):
                file = self.folder / f"{name}{'.webp' if name in pictured else EMBLEM}"
                cards.append(
                    Card(f"{pack}/{name}", name.partition("/")[0], str(file), labels[name], pack)
                )
        return cards

    @property
    def remarks(self) -> list[Refusal]:
        return [each for entry in self._labels.items() if (each := fault_of_entry(*entry))]

    def _origins(self) -> dict[str, Origin]:
        with suppress(OSError, *UNREADABLE):
            return msgspec.json.decode(
                (self.folder / _ORIGINS).read_bytes(), type=dict[str, Origin]
            )
        return {}

    def origin(self, card: Card) -> Origin | None:
        return self._origins().get(self._name_of(card))

    def _move_origin(self, card: Card, name: str | None, turns: int = 0) -> None:
        """With no name, it is forgotten."""
        if origin := (origins := self._origins()).pop(self._name_of(card), None):
            moved = {name: replace(origin, turns=(origin.turns + turns) % 4)} if name else {}
            write_origins(self.folder, origins | moved)

    def _name_of(self, card: Card) -> str:
        return card.id.removeprefix(f"{self.name}/")

    def _check_sound(self) -> None:
        # Afresh, since another running copy may have edited it.
        self._read()
        if self.fault:
            raise self.fault

    def _store(self, changes: dict[str, Labels | None]) -> None:
        self._check_sound()
        labels = {name: each for name, each in (self._labels | changes).items() if each is not None}
        write_manifest(self.folder, labels)
        self._labels = labels

    def _free(self, kind: str, stem: str) -> str:
        self._read()
        taken = {
            card.id.rpartition("/")[2].casefold() for card in self.cards() if card.kind == kind
        }
        return f"{kind}/{free_name(stem, taken)}"

    def label(self, card: Card, labels: Labels) -> None:
        self._store({self._name_of(card): labels})

    def _paint(self, name: str, picture: Image) -> tuple[int, ...]:
        # Not at the top, since launching reads packs and needs no Pillow.
        from manor_desktop.cards.photo import store

        self._check_sound()
        return store(picture, self.folder / f"{name}.webp")

    def write(self, kind: str, labels: Labels, picture: Image | None = None) -> None:
        """An obituary card or a Séance question."""
        name = self._free(kind, labels.title)
        if picture:
            labels = replace(labels, palette=self._paint(name, picture))
        self._store({name: labels})

    def repaint(self, card: Card, picture: Image) -> None:
        palette = self._paint(name := self._name_of(card), picture)
        self._store({name: replace(self._labels.get(name, _NO_LABELS), palette=palette)})
        self._move_origin(card, None)

    def add_pictures(self, kind: str, stem: str, pictures: Sequence[Image]) -> int:
        """They are numbered after the stem."""
        cards, added = self.cards(), dict[str, Labels | None]()
        if sum(card.kind in KINDS for card in cards) + len(pictures) > MOST_PICTURES:
            raise Refusal("There are more than 2,000 pictures, the most that a pack holds.")
        taken = {card.picture.stem.casefold() for card in cards if card.kind == kind}
        for number, picture in enumerate(pictures, start=1):
            taken.add((name := free_name(f"{stem[:40]} {number}", taken)).casefold())
            added[f"{kind}/{name}"] = Labels(name, palette=self._paint(f"{kind}/{name}", picture))
        self._store(added)
        return len(added)

    def turn(self, card: Card) -> None:
        """A quarter turn clockwise."""
        import PIL.Image

        with PIL.Image.open(card.picture) as picture:
            turned = picture.rotate(-90, expand=True)
        self._paint(self._name_of(card), turned)
        self._move_origin(card, self._name_of(card), turns=1)

    def sort(self, card: Card, kind: str) -> None:
        name = self._free(kind, card.picture.stem)
        # In this order, a crash in between loses neither picture nor labels.
        self._store({name: self._labels.get(self._name_of(card), Labels())})
        (self.folder / kind).mkdir(exist_ok=True)
        rename(card.picture, moved := self.folder / f"{name}.webp")
        with suppress(FileNotFoundError):
            rename(own_thumbnail(card.picture), own_thumbnail(moved))
        self._move_origin(card, name)
        self._store({self._name_of(card): None})

    def remove(self, card: Card) -> None:
        self._store({self._name_of(card): None})
        self._move_origin(card, None)
        if card.picture.suffix != EMBLEM:
            card.picture.unlink()
            own_thumbnail(card.picture).unlink(missing_ok=True)

    def delete(self) -> None:
        """Out of sight first, so that no half pack is ever left."""
        rename(self.folder, doomed := self.folder.with_name(f".removed-{os.urandom(4).hex()}"))
        shutil.rmtree(doomed, ignore_errors=True)

    def export(self, target: Path) -> None:
        """A damaged pack.json goes along as it is, so that someone can yet mend it."""
        self._read()
        with replacing(target) as file, zipfile.ZipFile(file, "w") as archive:
            if self.fault:
                archive.write(self.folder / "pack.json", "pack.json")
            else:
                archive.writestr("pack.json", msgspec.json.encode(Manifest(VERSION, self._labels)))
            for kind in (*KINDS, *DECKS):
                for path in sorted((self.folder / kind).glob("[!.]*.webp")):
                    archive.write(path, f"{kind}/{path.name}")


def installed(packs: Path) -> list[Pack]:
    try:
        folders = sorted(path for path in packs.iterdir() if path.is_dir())
    except OSError:
        return []
    return [Pack(folder) for folder in folders if not folder.name.startswith(".")]
