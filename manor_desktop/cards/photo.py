"""Turning a picture as people really have it into a card's: upright, sRGB, small, no metadata."""

import io
import warnings
from functools import cache
from typing import IO

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from manor_desktop.rules import Refusal

MOST_PIXELS = 200_000_000
LONGEST_SIDE = 1200
_PAPER = "#f6efe0"


@cache
def _formats() -> tuple[str, ...]:
    # Imported here, since launching needs no HEIC.
    import pillow_heif

    pillow_heif.register_heif_opener()
    Image.MAX_IMAGE_PIXELS = MOST_PIXELS
    return "JPEG", "PNG", "WEBP", "HEIF", "GIF", "BMP", "TIFF"


def _open(file: IO[bytes]) -> Image.Image:
    """By its content, whatever its name says. Only the header is read."""
    try:
        image = Image.open(file, formats=_formats())
    except UnidentifiedImageError as error:
        raise Refusal("It is not a JPEG, PNG, WebP, HEIC, GIF, BMP or TIFF picture.") from error
    except Image.DecompressionBombError as error:
        raise Refusal("It has more than 200 megapixels.") from error
    if image.width * image.height > MOST_PIXELS:
        raise Refusal("It has more than 200 megapixels.")
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow's own conversion would clip deep greys to white."""
    if image.mode.startswith("I") or image.mode == "F":
        deep = image if image.mode == "F" else image.convert("I")
        brightest = deep.getextrema()[1]
        assert isinstance(brightest, int | float)
        tops = (65535,) if image.mode.startswith("I;16") else (1, 255, 65535)
        top = next((top for top in tops if brightest <= top), brightest)
        return deep.point(lambda value: value * (255 / top)).convert("L")
    if image.has_transparency_data and image.mode not in ("RGBA", "LA"):
        return image.convert("RGBA")
    return image.convert("L" if image.mode == "1" else "RGB") if image.mode in ("1", "P") else image


def _srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    cover = image.getchannel("A") if image.mode in ("RGBA", "LA") else None
    colours = image.convert(image.mode.removesuffix("A")) if cover else image
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile)) if profile else None
        converted = source and ImageCms.profileToProfile(
            colours, source, ImageCms.createProfile("sRGB"), outputMode="RGB"
        )
    except (OSError, ImageCms.PyCMSError):
        # A broken profile is no reason to refuse the picture.
        converted = None
    card = Image.new("RGB", image.size, _PAPER)
    card.paste((converted or colours).convert("RGB"), mask=cover)
    return card


def develop(file: IO[bytes]) -> Image.Image:
    """Raises a `Refusal` that gives the reason."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            image = _open(file)
            image.draft(None, (LONGEST_SIDE * 2, LONGEST_SIDE * 2))
            image.load()
            profile, exif = image.info.get("icc_profile"), image.getexif()
            small = _eight_bit(image)
            small.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
            card = _srgb(small, profile)
            # Of all the metadata only the orientation is passed on, and it is used up here.
            card.getexif()[0x0112] = exif.get(0x0112, 1)
            upright = ImageOps.exif_transpose(card)
            upright.info.clear()
            return upright
        except Refusal:
            raise
        except Exception as error:
            # Decoders raise errors of every kind on damaged input.
            raise Refusal("It is damaged: {reason}", reason=error) from error


def encoded(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "WEBP", quality=88)
    return file.getvalue()
