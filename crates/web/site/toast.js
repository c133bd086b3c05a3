// A short message that lies over the page, so that it is in view wherever the player is.

/** How long a message stays, unless it lasts until it is hidden. */
const SHOWN_MS = 3000;

const toast = /** @type {HTMLElement} */ (document.getElementById("toast"));
let timer = 0;

/**
 * Shows `text` in place of any earlier message.
 * @param {string} text
 * @param {{ lasts?: boolean }} [options] With `lasts`, it stays until `hideToast` is called.
 */
export function showToast(text, { lasts = false } = {}) {
  clearTimeout(timer);
  toast.textContent = text;
  if (!lasts) timer = setTimeout(hideToast, SHOWN_MS);
}

export function hideToast() {
  toast.textContent = "";
}
