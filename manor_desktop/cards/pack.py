"""A player's own pack: a folder of KIND/STEM.webp, with labels in pack.json."""

import io
import os
import shutil
import zipfile
from pathlib import Path

import msgspec

from manor_desktop.cards.card import Card, Labels, Manifest
from manor_desktop.cards.shipped import first_deck
from manor_desktop.cards.sources import free_name
from manor_desktop.files import RESOURCES, UNREADABLE, rename, replacing, text_of, write_atomically
from manor_desktop.rules import Refusal
from manor_desktop.rules.ouija import DECKS

VERSION = 2
KINDS = ("dreams", "characters", "locations", "items")
MOST_PICTURES = 2000
LARGEST_MANIFEST = 5_000_000
_VIGNETTE = RESOURCES / "decor" / "marker.webp"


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
        _check_answers(name, labels)
    # Only the built-in pack holds Séance cards.
    return {name: msgspec.structs.replace(labels, form=None) for name, labels in cards.items()}


def write_manifest(folder: Path, cards: dict[str, Labels]) -> None:
    write_atomically(
        folder / "pack.json", msgspec.json.format(msgspec.json.encode(Manifest(VERSION, cards)))
    )


def is_obituary(name: str, labels: Labels) -> bool:
    deck, _, stem = name.partition("/")
    return deck in DECKS and bool(stem and labels.text) and "/" not in stem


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
        pictures = [
            path for kind in KINDS for path in sorted((self.folder / kind).glob("[!.]*.webp"))
        ]
        names = {f"{path.parent.name}/{path.stem}": path for path in pictures}
        names |= {
            name: _VIGNETTE for name, labels in self._labels.items() if is_obituary(name, labels)
        }
        return [
            Card(
                f"{self.name}/{name}",
                name.partition("/")[0],
                str(path),
                self._labels.get(name, Labels()),
                self.name,
            )
            for name, path in names.items()
        ]

    def _name_of(self, card: Card) -> str:
        return card.id.removeprefix(f"{self.name}/")

    def _store(self, changes: dict[str, Labels | None]) -> None:
        # Afresh, since another running copy may have edited it.
        self._read()
        if self.fault:
            raise self.fault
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

    def write_obituary(self, deck: str, labels: Labels) -> None:
        self._store({self._free(deck, labels.title): labels})

    def turn(self, card: Card) -> None:
        """A quarter turn clockwise."""
        # Not at the top, since launching reads packs and needs no Pillow.
        from PIL import Image

        turned = io.BytesIO()
        with Image.open(card.picture) as picture:
            picture.transpose(Image.Transpose.ROTATE_270).save(turned, "WEBP", quality=95)
        write_atomically(card.picture, turned.getvalue())

    def sort(self, card: Card, kind: str) -> None:
        name = self._free(kind, card.picture.stem)
        # In this order, a crash in between loses neither picture nor labels.
        self._store({name: self._labels.get(self._name_of(card), Labels())})
        (self.folder / kind).mkdir(exist_ok=True)
        rename(card.picture, self.folder / f"{name}.webp")
        self._store({self._name_of(card): None})

    def remove(self, card: Card) -> None:
        self._store({self._name_of(card): None})
        if card.kind in KINDS:
            card.picture.unlink()

    def delete(self) -> None:
        """Out of sight first, so that no half pack is ever left."""
        rename(self.folder, doomed := self.folder.with_name(f".removed-{os.urandom(4).hex()}"))
        shutil.rmtree(doomed, ignore_errors=True)

    def export(self, target: Path) -> None:
        self._read()
        with replacing(target) as file, zipfile.ZipFile(file, "w") as archive:
            archive.writestr("pack.json", msgspec.json.encode(Manifest(VERSION, self._labels)))
            for card in self.cards():
                if card.kind in KINDS:
                    archive.write(card.picture, f"{self._name_of(card)}.webp")


def installed(packs: Path) -> list[Pack]:
    try:
        folders = sorted(path for path in packs.iterdir() if path.is_dir())
    except OSError:
        return []
    return [Pack(folder) for folder in folders if not folder.name.startswith(".")]
