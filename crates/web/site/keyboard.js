// The keyboard: the shortcuts of controls, and the arrow keys within a row of buttons.

/** @type {Record<string, number | undefined>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * Acts on a key that is meant for the screen in `main`, and leaves any other to the browser.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} main
 */
export function handleKey(event, main) {
  const focused = event.target;
  if (!(focused instanceof HTMLElement) || isForBrowser(event, focused)) return;

  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const shortcutControl = main.querySelector(`[data-key~="${CSS.escape(key)}"]`);
  const step = ARROW_STEPS[key];
  // An arrow key moves along the row that has the focus. Outside any row, it is a shortcut if the
  // screen has one for it, and else it enters the screen's first row.
  let row = focused.closest("[data-arrows]");
  if (!row && !shortcutControl) row = main.querySelector("[data-arrows]");

  if (step && row) {
    moveFocus(row, focused, step);
    event.preventDefault();
  } else if (shortcutControl instanceof HTMLElement) {
    // A focused button would take the next Enter, which is meant to send the typed pegs. A column
    // of the Link 4 board keeps the focus.
    if (!focused.matches(".column")) main.focus({ preventScroll: true });
    shortcutControl.click();
    event.preventDefault();
  }
}

/**
 * Whether the key is a shortcut of the browser, or belongs to the `focused` element.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} focused
 */
function isForBrowser(event, focused) {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (focused.matches("input, textarea, select")) return true;
  return event.key === "Enter" && focused.matches("a, button, summary");
}

/**
 * Moves the focus `step` buttons along `row`, wrapping round at both ends. From outside the row,
 * the focus goes to its middle.
 * @param {Element} row
 * @param {HTMLElement} focused
 * @param {number} step
 */
function moveFocus(row, focused, step) {
  const buttons = [...row.querySelectorAll("button")];
  const index = buttons.findIndex((button) => button === focused);
  const nextIndex = index < 0 ? Math.floor(buttons.length / 2) : (index + step) % buttons.length;
  buttons.at(nextIndex)?.focus();
}
