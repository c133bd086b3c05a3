// Makes sure that a tap acts only on what the player has already seen.
//
// A control is fresh for a moment after it has appeared, moved or been pressed, and a fresh control
// ignores taps. So the second tap of a double tap does nothing, whatever has come under the finger.

/** A double tap takes up to 400 ms, and nobody reads and answers a new screen in less than this. */
const FRESH_MS = 450;
/** Everything that can be pressed. */
const CONTROLS = "a, button, summary, select, label.button, [data-do]:not(option)";

/**
 * When each control last became fresh, as `performance.now` counts.
 * @type {WeakMap<Element, number>}
 */
const freshSince = new WeakMap();

/** Starts to stop the taps on fresh controls, before any other listener gets them. */
export function guardTaps() {
  // A drop-down list opens as soon as the button of the mouse goes down.
  addEventListener("mousedown", stopIfFresh, { capture: true });
  addEventListener("click", stopIfFresh, { capture: true });
}

/** @param {MouseEvent} event */
function stopIfFresh(event) {
  // A shortcut names what it does, so its made-up click needs no look at the screen. The click that
  // a label passes on to its input belongs to a tap that has already been let through.
  if (!event.isTrusted || event.target instanceof HTMLInputElement) return;
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control) return;

  const isAllowed = event.type === "click" ? tryToPress(control) : !isFresh(control);
  if (!isAllowed) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/**
 * Returns whether `control` may be pressed now, and notes the press if so.
 * @param {Element} control
 */
export function tryToPress(control) {
  if (isFresh(control)) return false;
  if (!control.hasAttribute("data-repeat")) freshSince.set(control, performance.now());
  return true;
}

/** @param {Element} control */
function isFresh(control) {
  return performance.now() - (freshSince.get(control) ?? -Infinity) < FRESH_MS;
}

/**
 * Runs `changePage`, and makes each control fresh that it has added, moved or changed.
 * @param {() => void} changePage
 */
export function watchControls(changePage) {
  const looksBefore = new Map(allControls().map((control) => [control, lookOf(control)]));
  changePage();
  for (const control of allControls()) {
    if (looksBefore.get(control) !== lookOf(control)) freshSince.set(control, performance.now());
  }
}

/** Makes all controls fresh, since news has come that the player must see before they answer. */
export function refreshControls() {
  for (const control of allControls()) freshSince.set(control, performance.now());
}

function allControls() {
  return [...document.querySelectorAll(CONTROLS)];
}

/**
 * What a player goes by in pressing `control`: its place, and what it is for.
 * @param {Element} control
 */
function lookOf(control) {
  const { x, y } = control.getBoundingClientRect();
  // A button with a key keeps its purpose when its text changes, as a column does with each disc.
  const purpose = control.getAttribute("data-key") ?? control.textContent;
  return [Math.round(x), Math.round(y), purpose, getComputedStyle(control).visibility].join();
}
