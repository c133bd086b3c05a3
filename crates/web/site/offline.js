// Prepares the site for use offline. It installs the service worker, which caches the site's files,
// and then fetches the opening book, which play does not need at once.

/** How long a first visit waits for the service worker, which is to cache the opening book. */
const INSTALL_TIMEOUT_MS = 10_000;
/** The parts of the opening book. The first is small and saves the most time. */
const BOOK_PARTS = ["link4-shallow.bin", "link4-deep.bin"];

/** Resolves once requests pass through the service worker, or it is clear that they will not. */
export async function installServiceWorker() {
  try {
    const serviceWorkers = navigator.serviceWorker;
    let isControlled = Boolean(serviceWorkers.controller);
    const controlledOrTimedOut = new Promise((resolve) => {
      serviceWorkers.addEventListener("controllerchange", () => {
        // If the page had a service worker already, a new version of the site has replaced the
        // files of this one. The game survives a reload.
        if (isControlled) location.reload();
        isControlled = true;
        resolve(undefined);
      });
      setTimeout(resolve, isControlled ? 0 : INSTALL_TIMEOUT_MS);
    });

    await serviceWorkers.register("service-worker.js");
    await controlledOrTimedOut;
  } catch {
    // There is no service worker on plain HTTP, or where storage is refused. The site then works
    // only online.
  }
}

/**
 * Fetches the Link 4 opening book, which only makes some searches faster. A part that cannot be had
 * is left out until the next visit.
 * @param {(part: Uint8Array) => void} onPart Gets the bytes of each part as it arrives.
 */
export async function loadBook(onPart) {
  for (const file of BOOK_PARTS) {
    try {
      const response = await fetch(file, { priority: "low" });
      // Offline without the book, the service worker answers 204, which counts as `ok`.
      if (response.status === 200) onPart(new Uint8Array(await response.arrayBuffer()));
    } catch {
      // The searches do without it.
    }
  }
}
