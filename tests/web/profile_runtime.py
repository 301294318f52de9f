"""Measures which WebAssembly functions the game runs: `.venv/bin/python -m tests.web.profile_runtime`.

Run it after changing the runtime's pins, or when a test says that a first flight needs a later part.
"""

import hashlib
import json

from game.library import Library
from game.sim.slingshot.medals import Medal
from game.store.links import to_link
from tests.cabinet.pages import FAKE_GAMEPAD, FRAME_CLOCK, Player
from tests.support.pages import Visits
from tests.web.first_flights import choose, fly_slingshot, fly_voyage, go_home, reach_both_goals, steer
from web.preview import chromium, hosted
from web.runtime.splitting import PROFILE, bitmap_of, instrumented
from web.site import site_files

SPY = """
window.made = [];
const note = (module, instance) => (made.push({ module, exports: instance.exports ?? {} }), instance);
const { Instance, instantiate } = WebAssembly;
const construct = (_, parts) => note(parts[0], new Instance(...parts));
WebAssembly.Instance = new Proxy(Instance, { construct });
WebAssembly.instantiate = async (...parts) => note(parts[0], await instantiate(...parts));
"""
# A profile is eight bytes of hash, then four for each function that a module defines: zero unless it has run.
READ = """() => {
    const main = made.find(({ exports }) => exports["profile:python"]), used = {};
    for (const { exports } of made) {
        for (const name of Object.keys(exports).filter((name) => name.startsWith("profile:"))) {
            const size = exports[name](0, 0), address = main.exports.malloc(size);
            exports[name](address, size);
            const times = new Uint32Array(main.exports.memory.buffer, address + 8, size / 4 - 2);
            used[name.slice(8)] = [...times.keys()].filter((number) => times[number]);
        }
    }
    // Extensions compare the addresses of these with the interpreter's, which splitting them off would part.
    const importsOf = ({ module }) => WebAssembly.Module.imports(module);
    const imported = importsOf(main).filter(({ kind }) => kind === "function").length;
    const modules = made.filter(({ module }) => module instanceof WebAssembly.Module);
    for (const { module, name } of modules.flatMap(importsOf)) {
        if (module === "GOT.func" && main.exports[name]) used.python.push(main.exports[name].name - imported);
    }
    return used;
}"""
VISITS = {
    "renderer=webgl": {"viewport": {"width": 384, "height": 216}},
    "renderer=software": {
        "viewport": {"width": 500, "height": 228},
        "device_scale_factor": 1.5,
    },
}


def watch(player, replay):
    player.page.evaluate("(link) => { location.hash = link }", f"replay={to_link(replay)}")
    player.page.wait_for_function("dealFrames([16]), singularity.state().scene == 'watching'", polling=20)
    player.wait(1)
    for share in (0.5, 0.85):
        x, y, width, height = player["widgets"]["Timeline"]
        player.click(x + share * width, y + height / 2)
        player.until("!state.seeking", patience=600)
        player.wait(1)
    choose(player, "Share", "Save file")
    go_home(player)


def tour(player):
    """Wider than a first flight, so that a second part is seldom needed at all."""
    library = Library()
    player.frames(90)
    fly_voyage(player)
    fly_slingshot(player)
    reach_both_goals(player)
    for way in (("VoidRock", "Play"), ("Accretion", "Today's arena")):
        choose(player, *way)
        steer(player, (900, 200), 6)
        go_home(player)
    for way in (("Practice",), ("Records", "Flights"), ("Settings", "High contrast", "Reduced motion")):
        choose(player, *way)
        player.wait(2)
        go_home(player)
    watch(player, library.ghost(library.by_id(list(library.listings)[-1]), Medal.GOLD))
    choose(player, "Settings", "High contrast", "Reduced motion")
    go_home(player)
    watch(player, library.proof(library.order[-2], "superbug"))
    player.tap(640, 100)
    player.resize(300, 500)
    player.frame.evaluate("dispatchEvent(new Event('blur'))")
    player.frames(30, length=45)  # slow enough for the quality to step down
    player.resize(700, 300)
    player.frames(90, length=45)


def main():
    modules, used = {}, {}

    def instrument(name, module):
        modules[name] = module
        return instrumented(name, module)

    with (
        hosted(site_files(None, divide=instrument)) as site,
        chromium() as browser,
        Visits(browser, site) as visits,
    ):
        for query, options in VISITS.items():
            page = visits.open_game(
                query, init_script=SPY + FRAME_CLOCK + FAKE_GAMEPAD, has_touch=True, **options
            )
            tour(Player(page))
            found = [page.evaluate(READ)]
            page.reload()  # a return visit, which reads what was stored
            page.wait_for_function("window.singularity?.state().frames > 20")
            for name, numbers in (item for each in (*found, page.evaluate(READ)) for item in each.items()):
                used.setdefault(name, set()).update(numbers)
            page.close()
    profile = {
        name: {"sha256": hashlib.sha256(modules[name]).hexdigest(), "used": bitmap_of(used[name])}
        for name in sorted(modules)
    }
    PROFILE.write_text(json.dumps(profile, indent=1) + "\n")
    print(", ".join(f"{name}: {len(numbers)} functions" for name, numbers in used.items()))


if __name__ == "__main__":
    main()
