"""Pages that fail their test if anything goes wrong behind them."""

import json
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from web.preview import BOOT_PATIENCE_MS, wait_until_ready

VIEWPORT = {"width": 1280, "height": 720}
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)
# Stands in for boot.js: the shipped runtime and the game's files, with no game running.
BARE_BOOT = """
import { Later } from "./later.js";
import plan from "./plan.js";
import { startPython } from "./python.js";
window.python = await startPython(plan, new Later(plan.later), undefined, () => {});
window.glue = (name) => import(`./${plan.glue[name]}`);
python.canvas.setCanvas2D(document.getElementById("canvas"));
loader.hide();
"""


class Visits:
    """Opens pages, each in a profile of its own, and notes every fault in them."""

    def __init__(self, browser, site):
        self.browser = browser
        self.site = site
        self.contexts = []
        self.faults = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self.contexts:
            context.close()
        assert not self.faults

    def open_game(self, query="", *, firebase=None, init_script=None, **options):
        """A page at its first interactive frame. `query` is like "level=level1", "?a=b" or "#fragment"."""
        origins = (
            [firebase[key] for key in ("authOrigin", "firestoreOrigin") if key in firebase]
            if firebase
            else []
        )
        page = self.new_page(allow=origins, **options)
        if firebase:
            page.context.route(re.compile(r"/plan\.\w+\.js$"), lambda route: _configure(route, firebase))
        if init_script:
            page.context.add_init_script(init_script)
        page.goto(self.site.url + (query if query[:1] in "?#" else f"?{query}"))
        wait_until_ready(page)
        return page

    def open_python(self):
        """A page whose `window.python` is the shipped runtime."""
        page = self.new_page()
        final = {re.sub(r"\.\w+\.js$", ".js", name): name for name in self.site.files}
        script = re.sub(r"\w+\.js", lambda name: final[name[0]], BARE_BOOT)
        page.route(re.compile(r"/boot\.\w+\.js$"), lambda route: _answer(route, script))
        page.goto(self.site.url, timeout=BOOT_PATIENCE_MS)
        wait_until_ready(page)
        return page

    def new_page(self, allow=(), **options):
        """A blank page that can reach only the site and the origins in `allow`."""
        context = self.browser.new_context(**{"viewport": VIEWPORT, "service_workers": "block", **options})
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        allowed = "|".join(re.escape(origin) for origin in (self.site.origin, *allow))
        context.route(re.compile(f"^(?!({allowed})/)https?:"), self._refuse)
        context.on("response", self._check)
        context.on("weberror", lambda report: self.faults.append(f"page error: {report.error}"))
        context.on("console", self._hear)
        return context.new_page()

    def _refuse(self, route):
        self.faults.append(f"asked another origin for {route.request.url}")
        route.abort()

    def _check(self, reply):
        if reply.status >= 400 and urlsplit(reply.url).port == self.site.server_port:
            self.faults.append(f"{reply.status} for {reply.url}")

    def _hear(self, message):
        print(f"console.{message.type}: {message.text}")  # pytest shows it if the test fails
        if message.text.startswith("Singularity stopped:"):
            self.faults.append(message.text)


def run_python(page, source):
    """The value of the last expression, which must be fit for JSON. Top-level await works."""
    return json.loads(
        page.evaluate(
            """async (source) => {
                const globals = python.toPy({ source });
                return python.runPythonAsync(`
                    import json, pyodide.code
                    json.dumps(await pyodide.code.eval_code_async(source, {"__name__": "__main__"}))
                `, { globals });
            }""",
            source,
        )
    )


def _configure(route, firebase):
    plan = route.fetch().text().replace("export default", "const plan =", 1)
    _answer(route, f"{plan}\nplan.config.firebase = {json.dumps(firebase)};\nexport default plan;")


def _answer(route, script):
    route.fulfill(body=script, content_type="text/javascript")
