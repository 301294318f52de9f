"""What `build` writes."""

import gzip
import hashlib
import io
import json
import re
import zipfile
from pathlib import Path

import pytest

from game.library import ROOT, Library
from game.render.galaxies import GALAXIES
from game.sim.errors import GameError
from tests.web.projects import DISGUISED_FILES, SECRET, STRAY_FILES, add_level, copy_project, strew
from web.cache import cache_root
from web.contents import game_files
from web.packs import unpack
from web.payload import late_modules
from web.runtime import pins
from web.runtime.pyodide import stock_pyodide
from web.runtime.splitting import split_by_use
from web.site import HASHED, MANIFEST, WORKER, before_title, site_files, write_site, zipped

MAX_BYTES_BEFORE_TITLE = 4_800_000
PUBLISHED = re.compile(
    r"(main|launch)\.pyc|game(/\w+)+\.pyc|levels/(manifest|level\d+)\.json|levels/proofs/level\d+-[\w-]+\.replay"
    r"|levels/courses/[a-z-]+\.json|levels/medals/(galaxies\.json|[a-z-]+\.replay)"
    r"|levels/earlier/level\d+\.\w+\.json"
    r"|levels/proofs/dilation\.json"
    r"|assets(/[\w-]+)+\.(jpg|png|ttf)|assets/title/(level\.json|proof\.replay)"
)


@pytest.fixture
def project(tmp_path):
    return copy_project(tmp_path / "elsewhere")


def packed(files, *names):
    packs = [content for name, content in files.items() if name.endswith(".pack") and name.startswith(names)]
    return {path: content for pack in packs for path, content in unpack(pack).items()}


def test_the_first_download_is_within_its_budget(site):
    assert (
        sum(len(gzip.compress(file, 6)) for file in before_title(site.files).values())
        < MAX_BYTES_BEFORE_TITLE
    )


def test_the_packed_game_is_on_the_allow_list_and_whole(site):
    game = packed(site.files, "game", "later-game", "levels", "assets", "later-skies")
    assert [path for path in game if not PUBLISHED.fullmatch(path) or "desktop" in path] == []
    proofs = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("levels/proofs/*.replay")]
    assert game.keys() >= {
        "game/app.pyc",
        *proofs,
        "levels/proofs/dilation.json",
        *(f"levels/{name}.json" for name in Library().order),
    }


def test_only_the_first_galaxy_s_sky_comes_before_the_title(site):
    skies = [Path(look.sky).relative_to(ROOT).as_posix() for look in GALAXIES.values()]
    first = packed(before_title(site.files), "assets", "levels", "later-skies")
    pictures = [path for path in first if path.endswith(".jpg") and not path.startswith("assets/title/")]
    assert pictures == skies[:1]
    assert packed(site.files, "later-skies").keys() >= set(skies[1:])


def test_the_libraries_are_bytecode_without_what_the_game_never_imports(site):
    libraries = packed(site.files, "stdlib", "packages", "later-libraries")
    assert {path.rpartition(".")[2] for path in libraries} == {"pyc", "so", "bmp"}
    assert not [path for path in libraries if re.search("/(unittest|sqlite3|email|random|tests)/", path)]


def test_a_copy_strewn_with_keys_and_compiled_afresh_builds_the_same_bytes(
    site, project, monkeypatch, tmp_path
):
    strew(project, STRAY_FILES + DISGUISED_FILES)
    add_level(project, "draft", listed=False)
    (tmp_path / "cache").mkdir()
    for kind in cache_root().iterdir():
        if kind.name not in {"game", "trimmed"}:
            (tmp_path / "cache" / kind.name).symlink_to(kind)
    monkeypatch.setenv("SINGULARITY_CACHE", str(tmp_path / "cache"))
    files = site_files(None, project)
    assert files.keys() == site.files.keys()
    assert [name for name in files if files[name] != site.files[name]] == []
    assert not any(
        SECRET in content
        for content in packed(files, "game", "later-game", "levels", "assets", "later-skies").values()
    )


def test_names_carry_the_hash_of_their_content(site):
    hashed = {name: content for name, content in site.files.items() if HASHED.fullmatch(name)}
    assert site.files.keys() - hashed.keys() == {"index.html", "licences.txt", MANIFEST, WORKER}
    for name, content in hashed.items():
        assert hashlib.sha256(content).hexdigest().startswith(name.split(".")[-2])


def test_a_new_level_renames_only_the_levels_and_what_names_them(site, project):
    add_level(project, "bonus")
    renamed = site_files(None, project).keys() - site.files.keys()
    assert {name.partition(".")[0] for name in renamed} == {"levels", "plan", "boot"}


def test_a_broken_campaign_level_stops_the_build(project):
    (project / "levels/level2.json").write_text("{")
    with pytest.raises(GameError, match=r"level2\.json"):
        site_files(None, project)


def test_a_backdrop_cannot_publish_another_kind_of_file(project):
    strew(project, ["deploy-key.json"])
    path = project / "levels/level1.json"
    path.write_text(json.dumps({**json.loads(path.read_bytes()), "backdrop": "deploy-key.json"}))
    assert project / "deploy-key.json" not in game_files(project)


def test_the_licences_of_what_is_bundled_are_there(site):
    text = site.files["licences.txt"].decode()
    for words in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "NumPy Developers",
        "by Tom Wesley",
        "by szuck12",
        "OPEN FONT LICENSE",
    ):
        assert words in text
    assert "LESSER GENERAL PUBLIC LICENSE" in text


def test_the_published_wheel_is_pinned_as_pyodide_lists_it():
    listed = json.loads((stock_pyodide() / "pyodide-lock.json").read_bytes())["packages"]["pygame-ce"]
    assert (listed["file_name"], listed["sha256"]) == (pins.PYGAME_WHEEL.file, pins.PYGAME_WHEEL.sha256)


def test_a_build_replaces_the_one_before_and_keeps_what_else_is_there(tmp_path):
    write_site({"game.0123456789.pack": b"A", WORKER: b"A"}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    write_site({"game.abcdefabcd.pack": b"B", WORKER: b"B"}, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"game.abcdefabcd.pack", WORKER, "CNAME"}


def test_a_folder_of_other_things_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("the hub's own page")
    with pytest.raises(GameError, match="not a build of the site"):
        write_site({"index.html": b"ours"}, tmp_path)
    assert (tmp_path / "index.html").read_text() == "the hub's own page"


def test_the_zip_has_the_page_at_its_top_and_the_same_bytes_each_time(site):
    with zipfile.ZipFile(io.BytesIO(zipped(site.files))) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == site.files
        assert {member.date_time[0] for member in archive.infolist()} == {1980}


def test_late_code_that_the_title_imports_comes_before_it():
    code = {
        "game/app.py": b"import game.online.a\ndef later():\n    import game.online.c",
        "game/online/__init__.py": b"",
        "game/online/a.py": b"from game.online import b\nif TYPE_CHECKING:\n    import game.online.d",
        **{f"game/online/{name}.py": b"" for name in "bcd"},
    }
    assert late_modules(code) == {"game.online.c", "game.online.d"}


def test_a_module_that_was_not_profiled_stays_whole(capsys):
    assert split_by_use("numpy", b"another build") == (b"another build", b"")
    assert "not the build that was profiled" in capsys.readouterr().err
