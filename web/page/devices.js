// The mouse, fingers, keys, gamepads and text field, as reports for game/host/browser.py.

const canvas = document.getElementById("canvas");
const FINGER_PHASES = { pointerdown: "DOWN", pointermove: "MOVE", pointerup: "UP", pointercancel: "CANCEL" };
const BROWSER_KEYS = /^(F\d+|Tab)$/;
const MODIFIER_KEYS = /^(Shift|Control|Alt|Meta)/;
const WHEEL_NOTCH = [100, 3, 1]; // by deltaMode: in pixels, lines and pages
const STICK_AT_REST = 0.4;
const designPx = (count) => `${count} * min(100vw / 1280, 100dvh / 720)`;

const field = Object.assign(document.createElement("input"), {
  id: "field",
  autocomplete: "off",
  enterKeyHint: "done",
  spellcheck: false,
  dir: "auto",
});
const selectable = Object.assign(document.createElement("input"), { id: "selectable", readOnly: true });
const FIELD_STYLE = {
  position: "fixed",
  boxSizing: "border-box",
  border: "2px solid #ffbe54",
  borderRadius: "0",
  outline: "none",
  background: "#0a0c12",
  color: "#ffbe54",
  font: `max(16px, ${designPx(40)}) "Share Tech Mono", sans-serif`, // iOS zooms in on smaller type
  textAlign: "center",
};
Object.assign(field.style, FIELD_STYLE);
Object.assign(selectable.style, FIELD_STYLE, { fontSize: `max(16px, ${designPx(24)})`, padding: "0 1em" });

const keysDown = new Set();
const pads = new Map(); // by index: its last report, and which of its axes have been seen at rest
let needs = { wheel: false, shortcuts: "" };
let clicking = false;
let report;

export function watchDevices(listen, reportTo) {
  report = reportTo;
  for (const type of Object.keys(FINGER_PHASES)) listen(window, type, onPointer);
  listen(window, "keydown", onKeyDown);
  listen(window, "keyup", onKeyUp);
  listen(window, "wheel", onWheel, { passive: false });
  listen(field, "input", () => report("typed", field.value));
  listen(selectable, "click", () => selectable.setSelectionRange(0, selectable.value.length));
  listen(canvas, "contextmenu", (event) => event.preventDefault());
  // SDL's own listeners would swallow the browser's shortcuts, typing and scrolling.
  for (const type of ["keydown", "keyup", "keypress", "wheel"]) {
    window.addEventListener(type, (event) => event.stopPropagation(), { capture: true });
  }
}

/** `json` is a game.input.needs.Needs. */
export function provide(json) {
  const [wheel, shortcuts, wanted, shown] = JSON.parse(json);
  needs = { wheel, shortcuts };
  const hadField = field.isConnected;
  show(selectable, shown);
  show(field, wanted);
  if (wanted && !hadField) field.focus();
}

function show(input, wanted) {
  if (!wanted) {
    if (input.isConnected) canvas.focus();
    return input.remove();
  }
  const [label, text, longest, [x, y, width, height]] = wanted;
  Object.assign(input, { ariaLabel: label, maxLength: longest });
  Object.assign(input.style, {
    left: `calc(50% + ${designPx(x - 640)})`,
    top: `calc(50% + ${designPx(y - 360)})`,
    width: `calc(${designPx(width)})`,
    height: `calc(${designPx(height)})`,
  });
  if (input.value !== text) input.value = text; // setting it would end a composition
  if (!input.isConnected) document.body.append(input);
}

function onPointer(event) {
  const isMouse = event.pointerType === "mouse";
  const phase = isMouse ? mousePhase(event) : FINGER_PHASES[event.type];
  if (phase === "DOWN") {
    if (event.target !== canvas) return;
    window.focus(); // a click on a canvas does not give an iframe the keyboard
    canvas.setPointerCapture(event.pointerId);
  }
  const box = canvas.getBoundingClientRect();
  const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  report("pointer", phase, x, y, isMouse ? null : event.pointerId);
}

// While another button is down, the main one's press and release arrive as moves.
function mousePhase(event) {
  const was = clicking;
  clicking = Boolean(event.buttons & 1) && (was || event.button === 0);
  if (event.type === "pointercancel") return "CANCEL";
  return clicking === was ? "MOVE" : clicking ? "DOWN" : "UP";
}

function onKeyDown(event) {
  if (BROWSER_KEYS.test(event.code) || event.target.closest?.("dialog")) return;
  if (field.isConnected) return onFieldKey(event);
  const command = event.metaKey || event.ctrlKey;
  const chord = (command || event.altKey) && !event.getModifierState("AltGraph");
  if (chord && !MODIFIER_KEYS.test(event.code)) {
    const letter = event.key.toLowerCase();
    if (!command || event.altKey || ![...needs.shortcuts].includes(letter)) return;
    report("shortcut", letter, event.shiftKey);
  } else {
    keysDown.add(event.code);
    report("key", event.code, true, event.repeat);
  }
  event.preventDefault(); // or Space and the arrows scroll a page that embeds the game
}

function onFieldKey(event) {
  // Safari ends a composition before the Enter that ends it, which only the key code gives away.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key !== "Enter" && event.key !== "Escape") return field.focus();
  event.preventDefault();
  if (event.repeat) return;
  for (const down of [true, false]) report("key", event.key, down, false);
}

// macOS sends no keyup for a key that is let go under Cmd. One that is still down comes back as it repeats.
function onKeyUp(event) {
  for (const code of event.key === "Meta" ? [...keysDown] : [event.code]) {
    if (keysDown.delete(code)) report("key", code, false, false);
  }
}

function onWheel(event) {
  if (!needs.wheel || event.target !== canvas) return;
  event.preventDefault();
  const notch = WHEEL_NOTCH[event.deltaMode];
  report("wheel", event.deltaX / notch, event.deltaY / notch, event.ctrlKey);
}

// On a pad with no mapping, any axis may be a trigger or a throttle.
function mappedPads() {
  try {
    return [...navigator.getGamepads()].map((pad) => (pad?.mapping === "" ? null : pad));
  } catch {
    return []; // a page that embeds the game may forbid gamepads
  }
}

export function pollGamepads() {
  const present = mappedPads();
  for (const index of pads.keys()) {
    if (!present[index] && pads.delete(index)) report("unplugged", index);
  }
  present.forEach((pad, index) => pad && pollGamepad(pad, index));
}

function pollGamepad(pad, index) {
  if (!pads.has(index)) pads.set(index, { last: "", rested: [] });
  const known = pads.get(index);
  const buttons = pad.buttons.flatMap((button, number) => (button.pressed ? [number] : []));
  // A stick that has been over ever since the pad appeared is wedged, not pushed.
  const axes = [0, 1, 2, 3].map((axis) => {
    const tilt = pad.axes[axis] ?? 0;
    known.rested[axis] ||= Math.abs(tilt) < STICK_AT_REST;
    return known.rested[axis] ? tilt : 0;
  });
  const text = JSON.stringify([buttons, axes]);
  if (text !== known.last) report("gamepad", buttons, axes, index);
  known.last = text;
}
