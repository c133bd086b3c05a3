// The service worker, which caches all files of one version of the site and serves them from there.
// So the site works offline, and a page never mixes the files of two versions.

// The casts tell the type checker that `self` is a service worker's global scope.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills these two in. Any change to the site thus changes this file, which is how
// a browser learns of a new version.
const VERSION = "{version}";
const FILES = "{files}".split(" ");
/** The deep part of the opening book. It is large, so it is cached only when the page asks. */
const DEEP_BOOK = "link4-deep.bin";

// Several copies of the site may share one host, so a cache's name says which copy it belongs to.
const CACHE_PREFIX = `pegdrop ${worker.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceOlderVersions()));
worker.addEventListener("fetch", (event) => {
  const file = fileName(event.request);
  if (FILES.includes(file) || file === DEEP_BOOK) event.respondWith(serve(file));
});

/** Caches the files, and then activates this version without waiting for open pages to close. */
async function install() {
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/** Deletes the caches of other versions, and takes control of the open pages. */
async function replaceOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * The file that `request` asks for, named as in `FILES`.
 * @param {Request} request
 */
function fileName(request) {
  const address = new URL(request.url);
  const name = (address.origin + address.pathname).replace(worker.registration.scope, "");
  // Some hosts redirect index.html to its folder, and a redirect cannot be served from a cache.
  return name === "" || name === "index.html" ? "./" : name;
}

/**
 * Answers with `file` from the cache, or else fetches and caches it.
 * @param {string} file
 */
async function serve(file) {
  const cache = await caches.open(CACHE_NAME);
  const cached = await cache.match(file);
  if (cached) return cached;

  try {
    const response = await fetch(file, { cache: "no-cache" });
    // If the storage is full, the file is served all the same.
    if (response.ok) await cache.put(file, response.clone()).catch(() => undefined);
    return response;
  } catch {
    // Being offline without the book is no error, so the answer is "no content".
    return file === DEEP_BOOK ? new Response(null, { status: 204 }) : Response.error();
  }
}
