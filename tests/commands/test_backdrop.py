import json
import random
import struct
import zlib

import pygame
import pytest

from game.backdrop import MAX_BYTES, check_backdrop
from game.library import ROOT, Library
from game.render.canvas import Canvas
from game.render.sky import draw_sky
from game.sim.schema import FieldError
from tests.sim.builders import EMPTY
from tests.sim.mutation import corrupted


@pytest.fixture
def home(tmp_path):
    """A level's folder. One folder up from it is `pack`, and `private.png` lies outside that."""
    (tmp_path / "pack/levels").mkdir(parents=True)
    for path in ("private.png", "pack/above.png", "pack/levels/beside.jpg"):
        pygame.image.save(pygame.Surface((4, 4)), tmp_path / path)
    return tmp_path / "pack/levels"


def loaded(home, backdrop):
    return Library().add(json.dumps({**EMPTY, "backdrop": backdrop}).encode(), str(home / "a.json"))


def refusal(home, backdrop):
    level = loaded(home, backdrop)
    assert level.backdrop == ""
    (warning,) = level.warnings
    assert warning.endswith("so the sky is black")
    return warning


def black_png(width, height):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    rows = zlib.compress(bytes(height * (1 + -(-width // 8))), 1)
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def test_a_backdrop_is_found_in_each_documented_folder(home):
    assert loaded(home, "beside.jpg").backdrop == str(home / "beside.jpg")
    for name in ("above.png", "../above.png", "..\\above.png", "./above.png"):
        assert loaded(home, name).backdrop == str(home.parent / "above.png")
    assert loaded(home, "assets/sky.jpg").backdrop == str(ROOT / "assets/sky.jpg")


def test_a_missing_backdrop_is_a_black_sky_and_a_warning(home):
    assert "there is no file 'art/sky.png'" in refusal(home, "art/sky.png")
    assert "there is no file" in refusal(home, "../private.png")
    assert "there is no file" in refusal(home, "x" * 1024)


def test_a_backdrop_never_leaves_the_documented_folders(home, tmp_path):
    private = tmp_path / "private.png"
    for name in (str(private), "../../private.png", "../levels/../../private.png", "C:sky.png"):
        assert "is outside the level's folder" in refusal(home, name)
    (home / "link.png").symlink_to(private)
    assert "is a link to a file outside" in refusal(home, "link.png")


def test_a_huge_backdrop_is_refused_by_its_header_and_never_decoded(home, monkeypatch):
    (home / "huge.png").write_bytes(black_png(20_000, 12_000))
    assert "is 20000x12000, past the limit of 4,000,000 pixels" in refusal(home, "huge.png")
    monkeypatch.setattr(pygame.image, "load", lambda path: pytest.fail("it was decoded"))
    pygame.display.init()
    draw_sky(Canvas(pygame.Window("sky", (32, 18)), accelerated=False), str(home / "huge.png"))


@pytest.mark.parametrize("suffix", ["png", "jpg"])
@pytest.mark.parametrize(
    ("size", "fits"), [((2000, 2000), True), ((2001, 2000), False), ((4096, 1), True), ((1, 4097), False)]
)
def test_the_size_limit_is_as_stated(home, suffix, size, fits):
    pygame.image.save(pygame.Surface(size, depth=24), home / f"sky.{suffix}")
    assert bool(loaded(home, f"sky.{suffix}").backdrop) == fits


def test_other_files_are_refused_by_name(home):
    pygame.image.save(pygame.Surface((4, 4)), home / "sky.bmp")
    (home / "bitmap.png").write_bytes((home / "sky.bmp").read_bytes())
    (home / "png.tga").write_bytes(black_png(4, 4))
    for name in ("sky.bmp", "bitmap.png", "png.tga"):
        assert "is not a PNG or JPEG" in refusal(home, name)
    (home / "padded.png").write_bytes(black_png(4, 4).ljust(MAX_BYTES + 1))
    assert "larger than the limit of 8 MB" in refusal(home, "padded.png")


def test_a_damaged_header_passes_or_is_refused_cleanly(home):
    stream, refused, path = random.Random(3), 0, home / "beside.jpg"
    header = path.read_bytes()[:200]
    for _ in range(200):
        path.write_bytes(corrupted(header, stream))
        try:
            check_backdrop(path)
        except FieldError:
            refused += 1
    assert 20 < refused < 180
