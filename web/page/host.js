// Gathers the page's input and hands it to Python, in one call a frame. game/host/browser.py reads it.
import { pollGamepads, watchDevices } from "./devices.js";

export { provide } from "./devices.js";

const GESTURES = ["pointerdown", "pointerup", "mousedown", "mouseup", "touchend", "keydown"];
const canvas = document.getElementById("canvas");

const running = new AbortController();
const droppedFiles = [];
let reports = [];

function report(...fields) {
  reports.push(fields);
}

function listen(target, type, listener, options = {}) {
  target.addEventListener(type, listener, { capture: true, signal: running.signal, ...options });
}

async function onDrop(event, maxBytes) {
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (!file) return;
  try {
    droppedFiles.push(new Uint8Array(await file.slice(0, maxBytes).arrayBuffer()));
    report("drop", file.name);
  } catch {
    report("notice", `${file.name}: could not be read as a file`);
  }
}

/** Calls `frame(milliseconds, reports as JSON)` on every animation frame until it throws. */
export function run(frame, state, maxDropBytes) {
  const deliver = (time) => {
    const batch = reports.length ? JSON.stringify(reports) : "";
    reports = [];
    try {
      frame(time, batch);
    } catch (error) {
      running.abort();
      throw error;
    }
  };
  let lastTime = 0;
  let request = 0;
  const requestFrame = () => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(tick);
  };
  const tick = (time) => {
    if (running.signal.aborted) return;
    requestFrame();
    pollGamepads();
    deliver((lastTime = time));
  };
  // A tab that is hidden or closing gets no more animation frames, so it is told at once.
  const reportFocus = (held) => {
    report("focus", held);
    if (!held && lastTime) deliver(lastTime);
  };

  watchDevices(listen, report);
  // WebKit opens the file chooser or the clipboard only for a frame that was asked for within the gesture.
  for (const type of GESTURES) listen(window, type, requestFrame);
  listen(window, "blur", (event) => event.target === window && reportFocus(false));
  listen(window, "focus", (event) => event.target === window && reportFocus(true));
  listen(document, "visibilitychange", () => reportFocus(!document.hidden));
  listen(window, "pagehide", () => reportFocus(false));
  listen(document, "fullscreenchange", () => document.fullscreenElement || report("windowed"));
  listen(window, "hashchange", reportLink);
  listen(window, "dragover", (event) => event.preventDefault());
  listen(window, "drop", (event) => onDrop(event, maxDropBytes));

  const reportSize = () => report("size", ...pixelSize());
  new ResizeObserver(reportSize).observe(canvas);
  listen(window, "resize", reportSize);
  reportSize();
  listen(canvas, "webglcontextlost", (event) => {
    event.preventDefault(); // or it is never restored
    report("graphics", false);
  });
  listen(canvas, "webglcontextrestored", () => report("graphics", true));
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  listen(calm, "change", () => report("motion", calm.matches));
  report("motion", calm.matches);
  reportLink();
  if (window.loader.pressed) for (const down of [true, false]) report("key", "Enter", down, false);

  window.singularity = Object.freeze({ state: () => JSON.parse(state()) });
  requestFrame();
}

// Taken out of the address, so that a reload or Retry does not open it again.
function reportLink() {
  if (!location.hash) return;
  report("link", location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
}

function pixelSize() {
  const box = canvas.getBoundingClientRect();
  return [box.width * devicePixelRatio, box.height * devicePixelRatio];
}

/** `channels` is a numpy array of RGBA bytes, lent for the length of the call. */
export function showFrame(channels, width) {
  const view = channels.getBuffer("u8clamped");
  try {
    // `alpha` is only a hint for speed: browsers still heed each pixel's own, which must be 255.
    canvas.getContext("2d", { alpha: false }).putImageData(new ImageData(view.data, width), 0, 0);
  } finally {
    view.release();
  }
}

export function query() {
  return JSON.stringify(Object.fromEntries(new URLSearchParams(location.search)));
}

export function takeDroppedFile() {
  return droppedFiles.shift();
}

export function hasTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** The name of what draws WebGL, or "" if the browser has none or warns that it would be slow. */
function findGpuName() {
  const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!gl) return "";
  const name = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return name;
}

export const gpuName = findGpuName(); // now, while the runtime is still downloading

export function canFillScreen() {
  return Boolean(document.fullscreenEnabled);
}

export function toggleFullscreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => report("notice", "The browser refused fullscreen. Try again with a click, a tap or a key."));
}
