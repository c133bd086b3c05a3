// Keeps one version of the site whole, for use offline.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills these in. Any change to the site changes this file, which is how a
// browser learns of a new version.
const VERSION = "{version}";
const FILES = "{files}".split(" ");
const BOOK = "link4-deep.bin";

// Several copies of the site may share one host.
const FAMILY = `pegdrop ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  const filled = caches.open(CACHE).then((cache) => cache.addAll(requests));
  event.waitUntil(filled.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  const { scope } = worker.registration;
  const name = (address.origin + address.pathname).replace(scope, "");
  // Some hosts redirect index.html to its folder, and a redirect cannot be served from a cache.
  const file = name === "" || name === "index.html" ? "./" : name;
  if (FILES.includes(file) || file === BOOK) event.respondWith(serve(file));
});

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} file */
async function serve(file) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(file);
  if (kept) return kept;
  try {
    const response = await fetch(file, { cache: "no-cache" });
    // With the storage full, it is still served.
    if (response.ok) await cache.put(file, response.clone()).catch(() => undefined);
    return response;
  } catch {
    // Offline without the book is no error.
    return file === BOOK ? new Response(null, { status: 204 }) : Response.error();
  }
}
