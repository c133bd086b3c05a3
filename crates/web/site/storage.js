// Looks after local storage, which the application itself reads and writes.

/** How long other tabs must be quiet before their changes are read. */
const QUIET_MS = 50;

let hasAskedToPersist = false;

/**
 * Calls `reload` after other tabs have changed the storage. An import there sends an event for each
 * game, so the events of one burst lead to a single call.
 * @param {() => void} reload
 */
export function onStorageChange(reload) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  addEventListener("storage", () => {
    clearTimeout(timer);
    timer = setTimeout(reload, QUIET_MS);
  });
  addEventListener("pageshow", (event) => {
    // A page that the browser has kept for going back has missed the storage events meanwhile.
    if (event.persisted) reload();
  });
}

/** Asks the browser, once in a visit, not to clear the storage of its own accord. */
export function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // A page on plain HTTP cannot ask. The list of past games warns of clearing in any case.
  navigator.storage?.persist?.().catch(() => {});
}
