"""Turning a picture as people really have it into a card's: upright, sRGB, small, no metadata."""

import io
from pathlib import Path

from PIL import Image, ImageCms, ImageOps
from PIL.ExifTags import Base as Tag

from manor_desktop.cards.palette import palette
from manor_desktop.files import THUMBNAIL, own_thumbnail, write_atomically
from manor_desktop.rules import Refusal

LONGEST_SIDE = 2000
_PAPER = "#f6efe0"


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow's own conversion would clip deep greys to white."""
    if image.mode.startswith("I") or image.mode == "F":
        deep = image if image.mode == "F" else image.convert("I")
        brightest = deep.getextrema()[1]
        assert isinstance(brightest, int | float)
        # A TIFF may use only 10 or 12 of its 16 bits.
        (bits, *_) = getattr(image, "tag_v2", {}).get(Tag.BitsPerSample, (16,))
        tops = (2**bits - 1,) if image.mode.startswith("I;16") else (1, 255, 65535)
        top = next((top for top in tops if brightest <= top), brightest)
        grey = deep.point(lambda value: value * (255 / top)).convert("L")
        if isinstance(clear := image.info.get("transparency"), int):
            grey.putalpha(deep.point([255 * (value != clear) for value in range(65536)], "L"))
        return grey
    if image.has_transparency_data and image.mode not in ("RGBA", "LA"):
        return image.convert("RGBA")
    return image.convert("L" if image.mode == "1" else "RGB") if image.mode in ("1", "P") else image


def _srgb(image: Image.Image, profile: bytes | None, remarks: list[Refusal]) -> Image.Image:
    cover = image.getchannel("A") if image.mode in ("RGBA", "LA") else None
    colours = image.convert(image.mode.removesuffix("A")) if cover else image
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile)) if profile else None
        converted = source and ImageCms.profileToProfile(
            colours, source, ImageCms.createProfile("sRGB"), outputMode="RGB"
        )
    except (OSError, ImageCms.PyCMSError):
        remarks.append(Refusal("Its colour profile is broken, so its colours may be a little off."))
        converted = None
    card = Image.new("RGB", image.size, _PAPER)
    card.paste((converted or colours).convert("RGB"), mask=cover)
    return card


def developed(image: Image.Image, longest: int | None, remarks: list[Refusal]) -> Image.Image:
    profile, exif = image.info.get("icc_profile"), image.getexif()
    plain = _eight_bit(image)
    card = _srgb(shrunk(plain, longest) if longest else plain, profile, remarks)
    # Of all the metadata only the orientation is passed on, and it is used up here.
    card.getexif()[Tag.Orientation] = exif.get(Tag.Orientation, 1)
    upright = ImageOps.exif_transpose(card)
    upright.info.clear()
    return upright


def shrunk(picture: Image.Image, longest: int) -> Image.Image:
    if (factor := longest / max(picture.size)) >= 1:
        return picture
    width, height = (max(1, round(side * factor)) for side in picture.size)
    return picture.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=3)


def encoded(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "WEBP", quality=88)
    return file.getvalue()


def store(picture: Image.Image, path: Path) -> tuple[int, ...]:
    """At a card's size, with a thumbnail if it is large. It gives the picture's palette."""
    picture = shrunk(picture, LONGEST_SIDE)
    own_thumbnail(path).unlink(missing_ok=True)
    write_atomically(path, encoded(picture))
    if (small := shrunk(picture, THUMBNAIL)) is not picture:
        write_atomically(own_thumbnail(path), encoded(small))
    return palette(picture)
