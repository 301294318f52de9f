// Storage keys, downloads and the file chooser, for game/host/*_browser.py.

const DOWNLOAD_GRACE_MS = 60_000; // Safari reads the blob some time after the click

export function storedKeys(prefix) {
  const ours = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return ours.map((key) => key.slice(prefix.length)).join("\n");
}

// Absent outside a secure context, and it rejects in a sandboxed frame.
export function persistStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

export const isEmbedded = () => window.top !== window;

// `canShare` is false in a frame that is not allowed to share.
export const canSend = () => navigator.canShare?.({ url: location.href }) ?? false;

export async function send(title, url) {
  try {
    await navigator.share({ title, url });
  } catch (error) {
    if (error.name !== "AbortError") throw error; // the player closed the sheet
  }
}

// No `accept` list: iOS greys out every file whose extension it does not know.
const chooser = Object.assign(document.createElement("input"), { type: "file" });

export async function pick(maxBytes) {
  if (navigator.userActivation?.isActive === false) {
    throw new Error("it asks for a click, a tap or a key press first");
  }
  chooser.value = "";
  await new Promise((resolve) => {
    chooser.onchange = chooser.oncancel = resolve;
    chooser.click();
  });
  const [file] = chooser.files;
  return file && { name: file.name, data: await file.slice(0, maxBytes).arrayBuffer() };
}
