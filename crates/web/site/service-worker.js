// The service worker, which caches all files of one version of the site and serves them from there.
// So the site works offline, and a page never mixes the files of two versions.

// The casts tell the type checker that `self` is a service worker's global scope.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills these two in. Any change to the site thus changes this file, which is how
// a browser learns of a new version.
const VERSION = "{version}";
const FILES = "{files}".split(" ");
/** The parts of the opening book. They are large, so each is cached only when the page asks. */
const BOOK_PARTS = ["link4-shallow.bin", "link4-deep.bin"];

// Several copies of the site may share one host, so a cache's name says which copy it belongs to.
const CACHE_PREFIX = `pegdrop ${worker.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceOlderVersions()));
worker.addEventListener("fetch", (event) => {
  const file = fileName(event.request);
  if (FILES.includes(file) || BOOK_PARTS.includes(file)) event.respondWith(serve(file, event));
});

/** Caches the files, and then activates this version without waiting for open pages to close. */
async function install() {
  await cacheMissingFiles();
  await worker.skipWaiting();
}

/** Caches each of the site's files that is not cached yet, and fails if one cannot be had. */
async function cacheMissingFiles() {
  const cache = await caches.open(CACHE_NAME);
  const cacheIfMissing = async (/** @type {string} */ file) => {
    if (await cache.match(file)) return;
    const response = await fetchAnew(file);
    if (!response.ok) throw new Error(`${file} is missing on the host`);
    await cache.put(file, response);
  };
  await Promise.all(FILES.map(cacheIfMissing));
}

/** @param {string} file */
async function fetchAnew(file) {
  const response = await fetch(file, { cache: "no-cache" });
  // Some hosts redirect index.html to its folder. A page cannot be served from a redirected
  // response, but it can from a copy.
  return response.redirected ? new Response(response.body, response) : response;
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
  return name || "index.html";
}

/**
 * Answers with `file` from the cache, or else fetches and caches it.
 * @param {string} file
 * @param {FetchEvent} event
 */
async function serve(file, event) {
  const cache = await caches.open(CACHE_NAME);
  const cached = await cache.match(file);
  if (cached) return cached;

  // Another site on this host may have cleared all caches. The files that this page does not ask
  // for are then missing too.
  if (FILES.includes(file)) event.waitUntil(cacheMissingFiles().catch(() => undefined));
  try {
    const response = await fetchAnew(file);
    // If the storage is full, the file is served all the same.
    if (response.ok) await cache.put(file, response.clone()).catch(() => undefined);
    return response;
  } catch {
    // Being offline without the book is no error, so the answer is "no content".
    return BOOK_PARTS.includes(file) ? new Response(null, { status: 204 }) : Response.error();
  }
}
