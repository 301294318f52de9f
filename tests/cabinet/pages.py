"""A page whose frames the test deals out, so that no check depends on how busy the machine is."""

from io import BytesIO

import pygame

LONG_FRAME = 1000  # ms. It counts as a tenth of a second, and as time away, so the quality stays up.
FRAME_CLOCK = """
(() => {
  const request = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let now = 0, free = true;
  const fire = (time) => {
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback((now = time));
  };
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => free && fire(time));
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.dealFrames = (lengths) => {
    free = false;
    for (const length of lengths) fire(now + length);
  };
  window.realFrame = () => new Promise((done) => request(() => request(done)));
})();
"""
FAKE_GAMEPAD = """
const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
window.pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons };
navigator.getGamepads = () => [null, pad];
"""


class Player:
    """Places are in design px. `frame` holds the game: the page itself, or an iframe in it."""

    def __init__(self, page, frame=None):
        self.page = page
        self.frame = frame or page
        self.frames(1)

    def __getitem__(self, key):
        return self.frame.evaluate("singularity.state()")[key]

    def frames(self, count=1, length=1000 / 60):
        self.frame.evaluate("dealFrames", [length] * count)

    def wait(self, seconds):
        self.frames(round(seconds * 10), LONG_FRAME)

    def until(self, condition, patience=60):
        """`condition` is JavaScript about `state`."""
        reached = self.frame.evaluate(
            f"""() => {{
                for (let frame = 0; frame < {patience * 10}; frame++) {{
                    const state = singularity.state();
                    if ({condition}) return true;
                    dealFrames([{LONG_FRAME}]);
                }}
            }}"""
        )
        assert reached, self.frame.evaluate("singularity.state()")

    def settle(self):
        """Lets the browser lay out and report a change of size, and then gives the game a frame."""
        self.frame.evaluate("realFrame()")
        self.frames(2)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.settle()

    def on_page(self, x, y):
        box = self.frame.locator("#canvas").bounding_box()
        scale = min(box["width"] / 1280, box["height"] / 720)
        return box["x"] + box["width"] / 2 + (x - 640) * scale, box["y"] + box["height"] / 2 + (
            y - 360
        ) * scale

    def centre_of(self, label):
        x, y, width, height = self["widgets"][label]
        return x + width / 2, y + height / 2

    def move(self, x, y):
        self.page.mouse.move(*self.on_page(x, y))
        self.frames()

    def click(self, x, y):
        self.page.mouse.click(*self.on_page(x, y))
        self.frames()

    def tap(self, x, y):
        self.page.touchscreen.tap(*self.on_page(x, y))
        self.frames()

    def key(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.frames()

    def button(self, *numbers):
        for number in numbers:
            for pressed in (True, False):
                self.frame.evaluate(
                    "([n, pressed]) => { pad.buttons[n].pressed = pressed }", [number, pressed]
                )
                self.frames()

    def drop(self, name, text):
        self.frame.evaluate(
            """async ([name, text]) => {
                const file = new File([text], name), dataTransfer = new DataTransfer();
                dataTransfer.items.add(file);
                const read = Blob.prototype.arrayBuffer;
                await new Promise((done) => {
                    Blob.prototype.arrayBuffer = function () {
                        return read.call(this).finally(() => setTimeout(done));
                    };
                    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
                });
                Blob.prototype.arrayBuffer = read;
                dealFrames([16]);
            }""",
            [name, text],
        )

    def picture(self):
        """The screen as an array of RGB, indexed by x and then y."""
        return pygame.surfarray.array3d(pygame.image.load(BytesIO(self.page.screenshot()))).astype(int)
