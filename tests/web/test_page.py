"""The loading page, and what it says when loading goes wrong."""

import re

import pytest
from playwright.sync_api import expect

from web.packs import pack, unpack
from web.preview import hosted, wait_until_ready
from web.site import before_title, write_site


@pytest.fixture
def host(site):
    with hosted(site.files) as copy:
        yield copy


def named(host, name):
    """The final name of a file."""
    return next(each for each in host.files if re.sub(r"\.[0-9a-f]{10}\.", ".", each) == name)


def test_the_title_and_progress_show_while_the_runtime_is_on_its_way(page, host):
    held = []
    page.route("**/python.*.pack", lambda route, _: held.append(route))
    page.goto(host.url, wait_until="commit")
    expect(page.get_by_role("heading", name="SINGULARITY")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", re.compile("^[1-4][0-9]$"))
    expect(page.get_by_role("button", name="Retry")).to_be_hidden()
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("did not arrive whole")


@pytest.mark.parametrize(
    ("file", "damage", "message"),
    [
        ("stdlib.pack", None, "is missing: the server answered 404"),
        ("pyodide.asm.js", None, "scripts did not arrive"),
        ("host.js", None, "scripts did not arrive"),
        ("boot.js", None, "scripts did not arrive"),
        ("python.pack", lambda content: content[: len(content) // 2], "did not arrive whole"),
        ("python.js", lambda content: content[: len(content) // 2], "did not arrive whole"),
        ("stdlib.pack", lambda content: b"<!doctype html>the host's own error page", "did not arrive whole"),
    ],
)
def test_a_missing_or_damaged_file_is_reported(page, host, file, damage, message):
    name = named(host, file)
    content = host.files.pop(name)
    if damage:
        host.files[name] = damage(content)
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("The game could not be loaded")
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.get_by_role("button", name="Retry")).to_be_focused()


def test_a_python_exception_is_shown_as_text_and_retry_starts_the_game(page, host, site):
    name = named(host, "game.pack")
    broken = {path: content for path, content in unpack(host.files[name]).items() if path != "main.pyc"}
    host.files[name] = pack({**broken, "main.py": b"raise ValueError('<b>no horizon</b>')"})
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("ValueError: <b>no horizon</b>")

    host.files[name] = site.files[name]
    with page.expect_navigation():
        page.keyboard.press("Enter")
    wait_until_ready(page)
    expect(page.locator("#loader")).to_be_hidden()


def test_the_title_waits_for_nothing_but_what_the_budget_counts_and_a_later_failure_shows(page, host):
    page.goto(host.url)
    wait_until_ready(page)
    awaited = page.evaluate("""() => performance.getEntriesByType("resource")
        .filter((file) => file.startTime < performance.getEntriesByName("ready")[0].startTime)
        .map((file) => file.name.split("/").pop())""")
    assert named(host, "game.pack") in awaited
    assert set(awaited) <= before_title(host.files).keys()

    # Python cannot read this report, so the next frame raises.
    page.evaluate("() => { JSON.stringify = () => 'not JSON'; }")
    page.keyboard.press("x")
    expect(page.get_by_role("alert")).to_contain_text("Traceback")
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_a_press_on_the_loading_page_counts(page, host):
    held = []
    page.route("**/assets.*.pack", lambda route, _: held.append(route))
    page.goto(host.url)
    page.mouse.click(10, 10)
    expect(page.locator("#status")).to_have_text("Launching")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    page.wait_for_function("window.singularity?.state().scene == 'select'")


def test_a_page_opened_from_the_disk_says_to_serve_it(page, site, tmp_path):
    write_site(site.files, tmp_path)
    page.goto((tmp_path / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("cannot run from the disk")


def test_a_policy_that_forbids_webassembly_is_named(page, host):
    host.headers = lambda content: {"Content-Security-Policy": "script-src 'self'"}
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("needs script-src 'self' 'wasm-unsafe-eval'")


def test_a_page_whose_scripts_never_run_says_so(page, host):
    del host.files[named(host, "loader.js")]
    page.goto(host.url)
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    expect(page.get_by_text("scripts have not run")).to_be_visible()
