// Downloads and opens the archives that web/packs.py writes.

const PATIENCE_MS = 30_000; // of silence from the server
const RETRY_MS = 500;

export class DownloadError extends Error {}

// Three ways to read a download as it arrives.
export const whole = (stream) => new Response(stream).arrayBuffer();
export const inflated = (stream) => whole(stream.pipeThrough(new DecompressionStream("deflate")));
export async function compiled(stream) {
  const { readable, writable } = new DecompressionStream("deflate");
  const code = new Response(readable, { headers: { "Content-Type": "application/wasm" } });
  // The pipe's own promise too, since the compiler does not always hear that its input has failed.
  const [, module] = await Promise.all([stream.pipeTo(writable), WebAssembly.compileStreaming(code)]);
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
    if (!reply.ok) throw new DownloadError(`${url} is missing: the server answered ${reply.status}.`);
    return await read(reply.body.pipeThrough(counter));
  } catch (error) {
    if (error instanceof DownloadError || error instanceof WebAssembly.CompileError) throw error;
    throw new DownloadError(`${url} ${silence.signal.aborted ? "stopped arriving" : "did not arrive whole"}.`);
  } finally {
    clearTimeout(timer);
  }
}

/** Blocks until the file is here, through a lost connection too: neither an import nor WebAssembly can await. */
export function downloadNow(url) {
  const deadline = performance.now() + 2 * PATIENCE_MS;
  while (performance.now() < deadline) {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.overrideMimeType("text/plain; charset=x-user-defined"); // one character for each byte
    try {
      request.send();
    } catch {
      for (const again = performance.now() + RETRY_MS; performance.now() < again; ); // a page cannot sleep
      continue;
    }
    if (request.status !== 200) throw new DownloadError(`${url} is missing: the server answered ${request.status}.`);
    const text = request.responseText;
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)).buffer;
  }
  throw new DownloadError(`${url} did not arrive.`);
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
