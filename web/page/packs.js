// Downloads and opens the archives that web/packs.py writes.

const PATIENCE_MS = 30_000; // of silence from the server
const RETRY_MS = 500;
const WASM = "application/wasm";

export class DownloadError extends Error {}
/** The host has answered, and asking again will not help. */
export class MissingError extends DownloadError {}

function checkReply(url, status, type) {
  if (status >= 500 || status === 408 || status === 429) {
    throw new DownloadError(`${url} did not arrive: the server answered ${status}.`);
  }
  if (status !== 200) throw new MissingError(`${url} is missing: the server answered ${status}.`);
  if (type?.startsWith("text/html")) throw new MissingError(`${url} is missing: the server answered with a page.`);
}

// Three ways to read a download. `body()` gives its bytes as they arrive.
export const whole = (body) => new Response(body()).arrayBuffer();
export const inflated = (body) => whole(() => body().pipeThrough(new DecompressionStream("deflate")));
export async function compiled(body, reply) {
  // The worker answers with the plain file, whose machine code is kept only if the reply is compiled untouched.
  if (reply.headers.get("Content-Type") === WASM) return WebAssembly.compileStreaming(reply);
  const { readable, writable } = new DecompressionStream("deflate");
  const code = new Response(readable, { headers: { "Content-Type": WASM } });
  // The pipe's own promise too, since the compiler does not always hear that its input has failed.
  const [, module] = await Promise.all([body().pipeTo(writable), WebAssembly.compileStreaming(code)]);
  return module;
}

/** What `read` makes of the file at `url`. `onBytes` hears of each arrival. */
export async function download(url, read, onBytes = () => {}) {
  const silence = new AbortController();
  const watch = () => setTimeout(() => silence.abort(), PATIENCE_MS);
  let timer = watch();
  const counter = new TransformStream({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = watch();
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  try {
    const reply = await fetch(url, { signal: silence.signal });
    checkReply(url, reply.status, reply.headers.get("Content-Type"));
    return await read(() => reply.body.pipeThrough(counter), reply);
  } catch (error) {
    if (error instanceof DownloadError || error instanceof WebAssembly.CompileError) throw error;
    throw new DownloadError(`${url} ${silence.signal.aborted ? "stopped arriving" : "did not arrive whole"}.`);
  } finally {
    clearTimeout(timer);
  }
}

export function downloadScript(url) {
  return import(url).catch((error) => {
    const isLost = error instanceof TypeError || error instanceof SyntaxError; // the second, if it was cut short
    throw isLost ? new DownloadError("One of the page's scripts did not arrive whole.") : error;
  });
}

/** Blocks until the file is here, however long the host is out of reach: neither an import nor WebAssembly can await. */
export function downloadNow(url) {
  for (;;) {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.overrideMimeType("text/plain; charset=x-user-defined"); // one character for each byte
    try {
      request.send();
      checkReply(url, request.status, request.getResponseHeader("Content-Type"));
    } catch (error) {
      if (error instanceof MissingError) throw error;
      for (const again = performance.now() + RETRY_MS; performance.now() < again; ); // a page cannot sleep
      continue;
    }
    const text = request.responseText;
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)).buffer;
  }
}

/** Writes an inflated pack's files under `root`, without copying them. */
export function install(FS, root, buffer) {
  let offset = 4 + new DataView(buffer).getUint32(0, true);
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, offset - 4)));
  const folders = new Set();
  for (const [name, size] of Object.entries(index)) {
    const path = `${root}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, new Uint8Array(buffer, offset, size), { canOwn: true });
    offset += size;
  }
}
