"""One browser profile, through a first visit, a new deploy and the loss of the network."""

import pytest

from tests.support.pages import PATIENCE_MS
from tests.web.projects import add_level, copy_project
from web.preview import hosted, wait_until_ready
from web.site import HASHED, site_files

KEPT = """async () => {
    const [name] = await caches.keys();
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.map((request) => request.url.split("/").pop());
}"""
NOTE_COMPILING = """
const { compileStreaming } = WebAssembly;
WebAssembly.compileStreaming = (reply) => ((window.compiledFrom = reply.url), compileStreaming(reply));
"""


def visit(profile, url):
    page = profile.new_page()
    page.goto(url)
    wait_until_ready(page)
    return page


def state(page):
    return page.evaluate("singularity.state()")


def wait_until_kept(page, files):
    page.wait_for_function("navigator.serviceWorker.controller")
    for _ in range(PATIENCE_MS // 100):
        if set(page.evaluate(KEPT)) == set(filter(HASHED.fullmatch, files)):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"the worker kept {page.evaluate(KEPT)}")


def test_a_new_build_loads_whole_at_the_next_visit_and_then_starts_offline(profile, site, tmp_path):
    project = copy_project(tmp_path / "next")
    add_level(project, "bonus")
    build_a, build_b = site.files, site_files(None, project)

    with hosted(build_a) as host:
        first = visit(profile, host.url)
        wait_until_kept(first, build_a)
        faults = profile.new_cdp_session(first).send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        first.keyboard.press("m")
        first.wait_for_function("singularity.state().settings.mute")
        first.evaluate("window.undisturbed = true")

        # A deploy whose page arrives and whose files do not.
        host.files = build_a | {"index.html": build_b["index.html"]}
        with visit(profile, f"{host.url}?mode=voidrock") as stranded:
            assert (stranded.url, state(stranded)["mode"]) == (f"{host.url}?mode=voidrock", "voidrock")

        host.files, host.requests = build_b, []
        second = visit(profile, f"{host.url}?level=bonus&craft=superbug")
        assert state(second)["scene"] in {"playing", "paused"}
        assert state(second)["settings"]["mute"]
        wait_until_kept(second, build_b)
        assert set(filter(HASHED.fullmatch, host.requests)) == build_b.keys() - build_a.keys()
        second.close()
        assert first.evaluate("window.undisturbed")
        assert first.get_attribute("#loader", "data-state") == "ready"
        first.close()

    # The host is gone.
    profile.add_init_script(NOTE_COMPILING)
    third = visit(profile, f"{host.url}?level=bonus&craft=superbug")
    assert state(third)["scene"] in {"playing", "paused"}
    assert state(third)["settings"]["mute"]
    assert third.evaluate("compiledFrom").startswith(host.url)  # or the browser keeps no machine code
    third.wait_for_function("performance.getEntriesByName('skies').length")
    third.evaluate("location.hash = 'replay=damaged'")  # late code, which must come from the kept build
    third.wait_for_function("singularity.state().scene == 'dialog'")
