"""Each baked picture carries a digest of its source, so a stale one is found without a manifest."""

import hashlib
from pathlib import Path

from PIL import Image


def digest(source: str) -> bytes:
    return b"source-sha256:" + hashlib.sha256(source.encode()).hexdigest().encode()


def is_fresh(picture: Path, source: str) -> bool:
    if not picture.exists():
        return False
    with Image.open(picture) as image:
        return bool(image.info.get("xmp") == digest(source))


def save(image: Image.Image, picture: Path, source: str) -> None:
    picture.parent.mkdir(parents=True, exist_ok=True)
    image.save(picture, quality=82, xmp=digest(source))
