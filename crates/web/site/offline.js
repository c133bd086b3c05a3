// Installs the service worker, and then fetches what can wait.

/** How long a first visit waits for the service worker, which is to keep the book. */
const INSTALL_MS = 10_000;

/** Resolves once requests pass through the service worker, or it is clear that they will not. */
export async function install() {
  try {
    const workers = navigator.serviceWorker;
    let isControlled = Boolean(workers.controller);
    const controlled = new Promise((resolve) => {
      workers.addEventListener("controllerchange", () => {
        // A new version has replaced the files of this one. The game survives a reload.
        if (isControlled) location.reload();
        isControlled = true;
        resolve(undefined);
      });
      setTimeout(resolve, isControlled ? 0 : INSTALL_MS);
    });
    await workers.register("service-worker.js");
    await controlled;
  } catch {
    // Without one, as on plain HTTP or where storage is refused, the site works while online.
  }
}

/**
 * The deep part of the opening book, which only makes some searches faster.
 * @returns {Promise<Uint8Array | undefined>}
 */
export async function fetchBook() {
  try {
    const response = await fetch("link4-deep.bin", { priority: "low" });
    return response.status === 200 ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}
