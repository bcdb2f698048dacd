import io
import json
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms

from manor_desktop.cards import Labels, Library
from manor_desktop.cards.importing import Cancelled, import_pack
from manor_desktop.cards.pack import Pack
from manor_desktop.cards.pages import develop
from manor_desktop.cli import main
from manor_desktop.rules import Refusal

RED, BLUE = (200, 30, 30), (30, 30, 200)
HEIC = Path(__file__).parents[2] / "resources" / "decor" / "sample.heic"


def flag():
    """Red on the left, blue on the right."""
    image = Image.new("RGB", (60, 30), BLUE)
    image.paste(RED, (0, 0, 30, 30))
    return image


def saved(image, form="PNG", **options):
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def colour_at(image, x=5, y=5):
    return pytest.approx(image.convert("RGB").getpixel((x, y)), abs=12)


def made(tmp_path):
    return sorted(
        path.relative_to(tmp_path / "packs").as_posix()
        for path in (tmp_path / "packs").rglob("*.webp")
    )


@pytest.mark.parametrize(
    ("form", "mode"),
    [
        *((form, "RGB") for form in ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")),
        ("JPEG", "CMYK"),
        ("TIFF", "CMYK"),
        ("PNG", "P"),
        ("PNG", "RGBA"),
    ],
)
def test_formats_and_modes_keep_their_colours_and_shape(form, mode):
    card = develop(io.BytesIO(saved(flag().convert(mode, palette=Image.Palette.ADAPTIVE), form)))
    assert (card.size, colour_at(card), colour_at(card, 55)) == ((60, 30), RED, BLUE)


def test_heic():
    with HEIC.open("rb") as file:
        card = develop(file)
    assert (card.size, colour_at(card)) == ((64, 128), RED)


@pytest.mark.parametrize(
    ("mode", "value", "form"),
    [
        ("L", 128, "JPEG"),
        ("I;16", 32896, "PNG"),
        ("I;16B", 32896, "TIFF"),
        ("I", 32896, "TIFF"),
        ("F", 0.5, "TIFF"),
        ("LA", (128, 255), "PNG"),
    ],
)
def test_mid_grey_stays_mid_grey(mode, value, form):
    assert colour_at(develop(io.BytesIO(saved(Image.new(mode, (9, 9), value), form)))) == (
        128,
        128,
        128,
    )


@pytest.mark.parametrize(
    ("mode", "options"),
    [("RGBA", {}), ("LA", {}), ("P", {"transparency": 0}), ("RGB", {"transparency": (0, 0, 0)})],
)
def test_what_is_transparent_becomes_paper(mode, options):
    assert colour_at(develop(io.BytesIO(saved(Image.new(mode, (9, 9)), **options)))) == (
        246,
        239,
        224,
    )


def test_a_colour_profile_is_applied_and_a_broken_one_ignored():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    assert colour_at(develop(io.BytesIO(saved(flag(), icc_profile=swapped)))) == BLUE
    assert colour_at(develop(io.BytesIO(saved(flag(), icc_profile=b"junk")))) == RED


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_exif_turns_a_picture_once_and_its_location_is_dropped(run, tmp_path, form):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F], exif[0x8825] = 6, "Whereabouts", {1: "N"}
    run({"a.jpg": saved(flag(), form, exif=exif.tobytes())})
    path = tmp_path / "packs/Holiday/dreams/a.webp"
    with Image.open(path) as card:
        assert (card.size, colour_at(card), dict(card.getexif())) == ((30, 60), RED, {})
    assert b"Whereabouts" not in path.read_bytes()


@pytest.mark.parametrize("archive", [False, True])
def test_folders_sort_themselves_names_survive_and_bad_files_are_listed(run, tmp_path, archive):
    png = saved(flag())
    good = [
        "ITEM/key.JPG",
        "x/Characters/old/Żaneta 李.png",
        "location/con.png",
        "a.png",
        "b/A.gif",
        "c/a",
    ]
    junk = [".DS_Store", "b/Thumbs.db", "__MACOSX/a.png", "._a.png"]
    bad = {"cut.png": png[:60], "notes.txt": b"hello", "empty.jpg": b""}
    report = run(dict.fromkeys(good + junk, png) | bad, archive)
    stems = [
        "characters/Żaneta 李",
        "dreams/A-2",
        "dreams/a-3",
        "dreams/a",
        "items/key",
        "locations/_con",
    ]
    assert made(tmp_path) == [f"Holiday/{stem}.webp" for stem in stems]
    assert {name: str(reason).split(":")[0][:16] for name, reason in report.skipped} == {
        "Holiday/cut.png": "It is damaged",
        "Holiday/notes.txt": "It is not a JPEG",
        "Holiday/empty.jpg": "It is empty.",
    }


def test_an_archive_cannot_write_outside_its_pack(run, tmp_path):
    names = [
        "../../up.png",
        f"{tmp_path}/absolute.png",
        "..\\..\\back.png",
        "C:drive.png",
        "...png",
    ]
    assert run(dict.fromkeys(names, saved(flag())), archive=True).imported == 5
    assert {path.parent for path in tmp_path.rglob("*.webp")} == {tmp_path / "packs/Holiday/dreams"}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["Holiday.zip", "packs"]


@pytest.mark.parametrize("side", [15_000, 90_000])
def test_a_huge_picture_is_refused_by_its_header(side):
    png = saved(flag())
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    with pytest.raises(Refusal, match="200 megapixels"):
        develop(io.BytesIO(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]))


def test_eighty_megapixels_import():
    assert develop(io.BytesIO(saved(Image.new("L", (10_000, 8000), 90), "JPEG"))).size == (
        2000,
        1600,
    )


def test_too_many_pictures_are_refused_before_any_is_decoded(run):
    with pytest.raises(Refusal, match="2,000 pictures"):
        run(
            dict.fromkeys((f"{n}.png" for n in range(2001)), saved(flag())),
            archive=True,
            progress=pytest.fail,
        )


def test_a_pack_is_not_there_until_it_is_whole_and_cancelling_leaves_nothing(run, tmp_path):
    def cancel(done, total):
        assert Library(()).stock(tmp_path / "packs").packs == {}, "as a kill would leave it"
        if done == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        run({f"{n}.png": saved(flag()) for n in range(3)}, progress=cancel)
    assert list((tmp_path / "packs").iterdir()) == []
    assert [path.read_bytes() for path in (tmp_path / "Holiday").iterdir()] == [saved(flag())] * 3


def test_an_edited_pack_reaches_a_friend_whole(run, tmp_path):
    run({"a.png": saved(flag()), "b.png": saved(flag())})
    pack = Pack(tmp_path / "packs" / "Holiday")
    pack.label(pack.cards()[0], Labels("Our flag", things=("flag",)))
    pack.turn(pack.cards()[0])
    pack.remove(pack.cards()[1])
    pack.sort(pack.cards()[0], "items")
    pack.write("died", Labels("a/b", text="tripped over <b>Rex</b>."))
    pack.export(tmp_path / "Ours.zip")
    assert import_pack([tmp_path / "Ours.zip"], tmp_path / "friend").skipped == []
    item, died = Pack(tmp_path / "friend" / "Ours").cards()
    assert (item.id, item.labels.title, item.labels.things) == (
        "Ours/items/a",
        "Our flag",
        ("flag",),
    )
    assert (died.id, died.labels.text) == ("Ours/died/a_b", "tripped over <b>Rex</b>.")
    with Image.open(item.picture) as turned:
        assert (turned.size, colour_at(turned)) == ((30, 60), RED)


@pytest.mark.parametrize(
    ("content", "fault"),
    [(b"{", "damaged"), (b'{"version": 3}', "newer"), (b"[" * 99_999, "damaged")],
)
def test_with_a_bad_manifest_a_pack_plays_and_is_not_overwritten(run, tmp_path, content, fault):
    run({"a.png": saved(flag())})
    (manifest := tmp_path / "packs/Holiday/pack.json").write_bytes(content)
    pack = Pack(manifest.parent)
    with pytest.raises(Refusal, match=fault):
        pack.remove(pack.cards()[0])
    assert (manifest.read_bytes(), len(pack.cards())) == (content, 1)


def test_a_released_pack_opens_whole():
    dream, died = Pack(Path(__file__).parents[1] / "fixtures" / "v1" / "Seaside").cards()
    assert (dream.id, dream.labels.things, died.labels.text) == (
        "Seaside/dreams/flag",
        ("flag",),
        "went swimming.",
    )


def test_the_commands(tmp_path, capsys):
    (tmp_path / "Trip" / "Items").mkdir(parents=True)
    flag().save(tmp_path / "Trip" / "Items" / "flag.png")
    assert main(["--data-dir", str(tmp_path), "pack", "import", str(tmp_path / "Trip")]) == 0
    assert made(tmp_path) == ["Trip/items/flag.webp"]
    for words, counts in (
        (["Trip"], [0, 0, 0, 1, 0, 0, 0, 0]),
        ([], [84, 19, 19, 20, 200, 20, 12, 288]),
    ):
        capsys.readouterr()
        main(["pack", "check", *words, "--json", "--data-dir", str(tmp_path)])
        keys = (
            "dreams",
            "characters",
            "locations",
            "items",
            "obituaries",
            "seances",
            "rooms",
            "things",
        )
        assert json.loads(capsys.readouterr().out) == dict(zip(keys, counts, strict=True))
    (tmp_path / "packs/Trip/items/flag.webp").write_bytes(b"RIFF")
    with pytest.raises(SystemExit, match="2"):
        main(["pack", "check", str(tmp_path / "packs/Trip")])
    assert "flag.webp is damaged" in capsys.readouterr().err
