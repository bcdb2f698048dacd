"""Every picture that a file holds: one, or each page of a PDF or a TIFF."""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cache, partial
from typing import IO

from PIL import Image, UnidentifiedImageError
from PIL.ExifTags import Base as Tag
from PIL.TiffImagePlugin import TiffImageFile

from manor_desktop.cards.pack import MOST_PICTURES
from manor_desktop.cards.photo import LONGEST_SIDE, developed
from manor_desktop.rules import Refusal

MOST_PIXELS = 200_000_000
# A PDF's longest side in points, which is 200 inches; and in pixels, when it is drawn in full.
_LONGEST_PAGE, _FULL_PAGE = 14_400, 7000
_DOTS = 400 / 72
_MID_GREY = 128
_NOT_IN_A_SCAN = re.compile(rb"\xff[^\x00\xc4\xd0-\xd7\xda\xdd\xff]")


@dataclass
class Pages:
    """Each page is read for a longest side, or with None at full size.

    `remarks` say what could not be kept.
    """

    each: list[Callable[[int | None], Image.Image]]
    remarks: list[Refusal] = field(default_factory=list)


@contextmanager
def _decoding() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            yield
        except Refusal:
            raise
        except UnidentifiedImageError as error:
            raise Refusal(
                "It is not a JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP or TIFF picture, nor a PDF."
            ) from error
        except Image.DecompressionBombError as error:
            raise Refusal("It has more than 200 megapixels.") from error
        except Exception as error:
            # Decoders raise errors of every kind on damaged input.
            raise Refusal("It is damaged: {reason}", reason=error) from error


@cache
def _formats() -> tuple[str, ...]:
    # Imported here, since launching needs no HEIC.
    import pillow_heif

    pillow_heif.register_heif_opener()
    Image.MAX_IMAGE_PIXELS = MOST_PIXELS
    return "JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "BMP", "TIFF"


def _check_size(width: float, height: float) -> None:
    if width * height > MOST_PIXELS:
        raise Refusal("It has more than 200 megapixels.")


def _check_count(pages: int) -> None:
    if pages > MOST_PICTURES:
        raise Refusal("It has more than 2,000 pages, the most that a pack holds.")


def raw_refusal() -> Refusal:
    return Refusal("It is a camera's raw file. Export it as JPEG first.")


def _tiff_pages(image: TiffImageFile) -> list[int]:
    """Not its previews."""
    tags, pages = image.tag_v2, list[int]()
    if Tag.DNGVersion in tags or (tags.get(Tag.NewSubfileType, 0) & 1 and Tag.SubIFDs in tags):
        raise raw_refusal()
    for index in range(MOST_PICTURES + 1):
        try:
            image.seek(index)
        except EOFError:
            return pages or [0]
        pages += [index] * (not image.tag_v2.get(Tag.NewSubfileType, 0) & 1)
    raise Refusal("It has more than 2,000 pages, the most that a pack holds.")


def _with_end_marker(file: IO[bytes], remarks: list[Refusal]) -> Image.Image:
    """Some cameras leave it out. If more is missing, the decoder fills the end with grey."""
    file.seek(0)
    content = io.BytesIO(file.read())
    # Reading the header stops where the picture's own data begins.
    Image.open(content, formats=("JPEG",))
    trailer = _NOT_IN_A_SCAN.search(content.getvalue(), content.tell())
    content.seek(trailer.start() if trailer else len(content.getvalue()))
    content.write(b"\xff\xd9")
    image = Image.open(content, formats=("JPEG",))
    if image.convert("RGB").getpixel((image.width - 1, image.height - 1)) == (_MID_GREY,) * 3:
        raise Refusal("It is damaged: its end is missing.")
    if image.info.get("progressive"):
        remarks.append(Refusal("Its end is missing, so it may be less sharp than it was."))
    return image


def _picture(
    file: IO[bytes], image: Image.Image, remarks: list[Refusal], index: int, longest: int | None
) -> Image.Image:
    with _decoding():
        image.seek(index)
        _check_size(*image.size)
        if longest and image.format in ("JPEG", "MPO"):
            image.draft(None, (longest, longest))
        try:
            image.load()
        except OSError:
            if image.format not in ("JPEG", "MPO"):
                raise
            image = _with_end_marker(file, remarks)
        return developed(image, longest, remarks)


@contextmanager
def _pdf(file: IO[bytes]) -> Iterator[Pages]:
    import pypdfium2

    def page(index: int, longest: int | None) -> Image.Image:
        with _decoding(), closing(document[index]) as sheet:
            side = max(sheet.get_size())
            if side > _LONGEST_PAGE:
                raise Refusal("The page is more than 5 metres long.")
            for picture in sheet.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                _check_size(*picture.get_px_size())
            drawn: Image.Image = sheet.render(min(_DOTS, (longest or _FULL_PAGE) / side)).to_pil()
            return developed(drawn, longest, [])

    try:
        document = pypdfium2.PdfDocument(file)
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise Refusal("It is locked with a password.") from error
        raise Refusal("It is damaged: {reason}", reason=error) from error
    with closing(document):
        _check_count(len(document))
        yield Pages([partial(page, index) for index in range(len(document))])


@contextmanager
def pages_of(file: IO[bytes]) -> Iterator[Pages]:
    """By its content, whatever its name says. Raises a `Refusal` that gives the reason."""
    start = file.read(1024)
    file.seek(0)
    if start.lstrip().startswith(b"%PDF-"):
        with _pdf(file) as pages:
            yield pages
        return
    remarks: list[Refusal] = []
    with _decoding():
        image = Image.open(file, formats=_formats())
        indexes = _tiff_pages(image) if isinstance(image, TiffImageFile) else [image.tell()]
        # A phone's JPEG holds further images only for its own effects.
        if image.format not in ("TIFF", "MPO") and getattr(image, "is_animated", False):
            remarks.append(Refusal("It holds several images. The first, or main one, was taken."))
    yield Pages([partial(_picture, file, image, remarks, index) for index in indexes], remarks)


def develop(file: IO[bytes]) -> Image.Image:
    """Its first picture, at a card's size."""
    with pages_of(file) as pages:
        return pages.each[0](LONGEST_SIDE)
