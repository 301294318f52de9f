// Plays the buffers that Python synthesises. game/host/sound_browser.py calls it.

// Browsers differ in which of these may start sound. A gamepad connects at its first press.
const GESTURES = ["pointerdown", "pointerup", "touchend", "click", "keydown", "gamepadconnected"];
const SMOOTHING = 0.004; // s; the time constant of a change of volume
const SLIDE = 0.01; // s; the time constant of a change of pitch
const LEAD = 3 * SMOOTHING; // a sound waits for the others to make room
const REST_AFTER = 100; // ms for the volumes to reach zero before the device stops

const buffers = new Map();
let channels = [];
let context = null;
let wanted = true;
let onAllowed = null;

/** Calls `allowed` once, when sound first runs. The context is not made before a gesture. */
export function listen(channelCount, allowed) {
  channels = Array.from({ length: channelCount }, () => ({ volume: 0, output: null, source: null }));
  onAllowed = allowed;
  // These stay for good: after a call or a locked screen, only a gesture brings sound back.
  for (const type of GESTURES) addEventListener(type, wake, { capture: true, passive: true });
  if (navigator.userActivation?.hasBeenActive) setTimeout(wake); // a click while the game was loading
}

function wake() {
  try {
    context ??= openContext();
  } catch {
    return; // sound is denied or missing, and the game goes on without it
  }
  if (wanted && context.state !== "running") context.resume().catch(() => {}); // the next gesture tries again
  else onStateChange();
}

function openContext() {
  const opened = new AudioContext();
  for (const channel of channels) {
    channel.output = new GainNode(opened, { gain: 0 });
    channel.output.connect(opened.destination);
  }
  opened.addEventListener("statechange", onStateChange);
  return opened;
}

function onStateChange() {
  if (context.state === "running") {
    channels.forEach(applyVolume);
    onAllowed?.();
    onAllowed = null;
    if (!wanted) suspend();
  } else {
    // An effect that was cut short must not finish minutes later.
    for (const channel of channels) if (!channel.source?.loop) stop(channel);
  }
}

function stop(channel) {
  channel.source?.stop();
  channel.source?.disconnect();
  channel.source = null;
}

/** `samples` is a numpy array of two rows, lent for the length of the call. */
export function load(sound, samples, sampleRate) {
  const view = samples.getBuffer("f32");
  try {
    const length = view.shape[1];
    const buffer = new AudioBuffer({ numberOfChannels: 2, length, sampleRate });
    for (const ear of [0, 1]) buffer.copyToChannel(view.data.subarray(ear * length, (ear + 1) * length), ear);
    buffers.set(sound, buffer);
  } finally {
    view.release();
  }
}

export function setVolume(index, volume) {
  channels[index].volume = volume;
  if (context.state === "running") applyVolume(channels[index]); // on a stopped clock the changes would pile up
}

function applyVolume({ output, volume }) {
  output.gain.setTargetAtTime(volume, context.currentTime, SMOOTHING);
}

export function play(index, sound, loop) {
  const channel = channels[index];
  stop(channel);
  if (context.state !== "running") {
    wake(); // a gamepad's presses are gestures that send no event
    if (!loop) return;
  }
  channel.source = new AudioBufferSourceNode(context, { buffer: buffers.get(sound), loop });
  channel.source.connect(channel.output);
  channel.source.start(context.currentTime + LEAD);
}

/** A loop slides to the pitch. An effect, which has yet to sound, starts on it. */
export function bend(index, pitch) {
  const { source } = channels[index];
  if (!source || context.state !== "running") return;
  if (source.loop) source.playbackRate.setTargetAtTime(pitch, context.currentTime, SLIDE);
  else source.playbackRate.value = pitch;
}

export function suspend() {
  wanted = false;
  setTimeout(() => wanted || context?.suspend().catch(() => {}), REST_AFTER);
}

export function resume() {
  wanted = true;
  if (context) wake();
}
