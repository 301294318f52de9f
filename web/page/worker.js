// Keeps one whole build for offline play. The site's build puts BUILD, its page and files, above this line.
//
// A visit always asks the network for the page first, so a new build takes over at a navigation and never
// in a running game. Every other file is named after its content, so a kept copy is never stale.

const HOME = self.registration.scope;
const CACHE = `singularity ${HOME}`; // the origin may hold other games, or another copy of this one
const PAGE_PATIENCE_MS = 3000;
const [PACKED, PLAIN] = BUILD.interpreter.map((name) => new URL(name, HOME).href);
const digests = new Map(Object.entries(BUILD.files).map(([name, hex]) => [new URL(name, HOME).href, hex]));

function integrity(hex) {
  return `sha256-${btoa(hex.replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16))))}`;
}

async function keep(cache, url) {
  if (await cache.match(url)) return;
  const checked = { integrity: integrity(digests.get(url)) };
  const reply = await fetch(url, { ...checked, cache: "force-cache" }) // the page has just fetched it
    .catch(() => fetch(url, { ...checked, cache: "reload" }));
  await cache.put(url, reply);
}

async function keepBuild() {
  const cache = await caches.open(CACHE);
  await Promise.all([...digests.keys()].map((url) => keep(cache, url)));
  await self.skipWaiting();
}

async function dropOlderBuilds() {
  const cache = await caches.open(CACHE);
  const stale = (await cache.keys()).filter((request) => !digests.has(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  await self.clients.claim();
}

function keptPage() {
  return new Response(BUILD.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function page(request) {
  if (new URL(request.url).searchParams.has("kept")) return keptPage(); // a newer build's files have failed
  try {
    const options = { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PAGE_PATIENCE_MS) };
    const reply = await fetch(request.url, options);
    if (reply.type === "opaqueredirect") return reply;
    if (reply.ok) return new Response(await reply.arrayBuffer(), reply);
  } catch {
    // Offline, or as good as.
  }
  return keptPage();
}

function keptFile(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
}

async function file(request) {
  // Chromium keeps machine code between visits only for a WebAssembly file that came from the host as such.
  if (request.url === PACKED && (await keptFile(PLAIN))?.headers.get("Content-Type") === "application/wasm") {
    return Response.redirect(PLAIN);
  }
  return (await keptFile(request.url)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepBuild()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && [HOME, `${HOME}index.html`].includes(address)) {
    event.respondWith(page(request));
  } else if (digests.has(address)) {
    event.respondWith(file(request));
  }
});
