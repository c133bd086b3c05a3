// The keyboard: Enter, the shortcuts of controls, and the arrow keys within a row of buttons.

import { isShown } from "./show-frame.js";
import { tryToPress } from "./tap-guard.js";

/** @type {Record<string, number | undefined>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * Whether a click has put the focus where it is. The player has then not chosen that control for
 * the keyboard, so the keys act as if nothing had the focus.
 */
let isFocusFromPointer = false;

/**
 * Acts on the keys that are meant for the screen in `main`, and leaves any other to the browser.
 * @param {HTMLElement} main
 */
export function listenForKeys(main) {
  addEventListener("pointerdown", () => (isFocusFromPointer = true));
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") isFocusFromPointer = false;
    const { target } = event;
    if (!(target instanceof HTMLElement) || isForBrowser(event, target)) return;

    const focused = isFocusFromPointer ? main : target;
    const isHandled =
      event.key === "Enter"
        ? handleEnter(event, main, focused)
        : handleShortcut(event, main, focused);
    if (isHandled) event.preventDefault();
  });
}

/**
 * Whether the key is a shortcut of the browser, or belongs to the field that has the focus.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} focused
 */
function isForBrowser(event, focused) {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  return focused.matches("input, textarea, select");
}

/**
 * Does the screen's main action, unless the player has moved the focus to another control.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} main
 * @param {HTMLElement} focused
 * @returns {boolean} Whether the browser is to ignore the key.
 */
function handleEnter(event, main, focused) {
  // A key that is held down would run through one screen after another.
  if (event.repeat) return !focused.hasAttribute("data-repeat");
  if (focused.matches("a, button, summary")) return false;

  const mainControl = [...main.querySelectorAll(".primary")].find(isShown);
  if (mainControl instanceof HTMLElement && tryToPress(mainControl)) mainControl.click();
  return true;
}

/**
 * Presses the control that has the key as its shortcut, or moves the focus with an arrow key.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} main
 * @param {HTMLElement} focused
 * @returns {boolean} Whether the browser is to ignore the key.
 */
function handleShortcut(event, main, focused) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const controls = [...main.querySelectorAll(`[data-key~="${CSS.escape(key)}"]`)];
  // If a letter is both a peg and a command, it sets the peg.
  const control = controls.find((it) => it.closest(".colors")) ?? controls[0];
  const step = ARROW_STEPS[key];
  // An arrow key moves along the row that has the focus. Outside any row, it is a shortcut if the
  // screen has one for it, and else it enters the screen's first row.
  let row = focused.closest("[data-arrows]");
  if (!row && !control) row = main.querySelector("[data-arrows]");

  if (step && row) {
    isFocusFromPointer = false;
    moveFocus(row, focused, step);
    return true;
  }
  if (!(control instanceof HTMLElement)) return false;

  // A focused button would take the next Enter, which is meant to send the typed pegs. A column of
  // the Link 4 board keeps the focus.
  if (!focused.matches(".column")) main.focus({ preventScroll: true });
  if (!event.repeat || control.hasAttribute("data-repeat")) control.click();
  return true;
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
