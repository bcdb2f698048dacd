"""Bake the computer players' table of associations. Only this needs the embedding model."""

import hashlib
import json

import msgspec
import numpy as np

from manor_desktop.bots.meaning import TABLE, Associations
from manor_desktop.cards.shipped import both_decks
from manor_desktop.house.rooms import ROOM_IDS, room

MODEL = "sentence-transformers/all-mpnet-base-v2"
NEIGHBOURS, LEAST_LIKENESS, DIMENSIONS = 48, 33, 128


def sources() -> tuple[list[str], dict[str, str]]:
    """Every label word, and a sentence for each card and each thing in the manor."""
    words: set[str] = set()
    sentences = {}
    for card in both_decks().values():
        labels = card.labels
        if labels.things:
            words.update(labels.things, labels.themes, labels.shapes, labels.mood)
            sentences[card.id] = (
                f"{labels.title}. {labels.text} {labels.description} {', '.join(labels.themes)}"
            )
    for thing in (thing for name in ROOM_IDS for thing in room(name).things):
        words.update([thing.name], thing.themes)
        sentences[thing.name] = (
            f"{thing.name.removeprefix('painting of ')}: {', '.join(thing.themes[:2])}"
        )
    return sorted(words), sentences


def digest() -> str:
    return hashlib.sha256(json.dumps(sources()).encode()).hexdigest()


def is_fresh() -> bool:
    return (
        TABLE.exists()
        and msgspec.json.decode(TABLE.read_bytes(), type=Associations).digest == digest()
    )


def main() -> None:
    from sentence_transformers import SentenceTransformer

    model, (words, sentences) = SentenceTransformer(MODEL), sources()
    vectors = model.encode(
        [word.removeprefix("painting of ") for word in words], normalize_embeddings=True
    )
    likeness = np.rint(vectors @ vectors.T * 100).astype(int)
    np.fill_diagonal(likeness, 0)
    neighbours = []
    for row in likeness:
        near = [
            int(place) for place in np.argsort(-row)[:NEIGHBOURS] if row[place] >= LEAST_LIKENESS
        ]
        neighbours.append((near, [min(95, int(row[place])) for place in near]))
    gists = model.encode(list(sentences.values()), normalize_embeddings=True)
    # What all cards of a kind have in common says nothing about any of them.
    kinds = np.array([name.rpartition("/")[0] for name in sentences])
    for kind in set(kinds):
        gists[kinds == kind] -= gists[kinds == kind].mean(axis=0)
    small = gists @ np.linalg.svd(gists, full_matrices=False)[2][:DIMENSIONS].T
    small = np.rint(small / np.linalg.norm(small, axis=1, keepdims=True) * 127).astype(int)
    table = Associations(
        digest(), words, neighbours, dict(zip(sentences, small.tolist(), strict=True))
    )
    TABLE.write_bytes(msgspec.json.encode(table) + b"\n")


if __name__ == "__main__":
    main()
