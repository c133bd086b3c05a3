// Puts a frame's HTML on the page, and looks after the focus and the scrolling.

import { morphChildren } from "./morph.js";

/**
 * Makes `main` look like `html`.
 * @param {HTMLElement} main
 * @param {string} html
 * @param {boolean} isNewScreen
 */
export function showHtml(main, html, isNewScreen) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const focused = main.contains(document.activeElement) ? document.activeElement : null;
  const focusedKey = focused?.getAttribute("data-key");
  const followedBefore = followedParts(main);
  const statusBefore = statusText(main);

  if (isNewScreen) main.replaceChildren();
  morphChildren(main, template.content);
  document.body.classList.toggle("playing", Boolean(main.querySelector(".play")));

  if (isNewScreen) scrollTo(0, 0);
  if (statusText(main) !== statusBefore) main.querySelector(".say")?.scrollTo(0, 0);
  for (const [part, state] of followedParts(main)) {
    if (followedBefore.get(part) !== state) part.scrollIntoView({ block: "nearest" });
  }
  if (focused) keepFocus(main, focused, focusedKey);
}

/**
 * The text of the screen's status line.
 * @param {HTMLElement} main
 */
export function statusText(main) {
  return main.querySelector(".status")?.textContent;
}

/**
 * Whether the player can see `element`, if need be by scrolling.
 * @param {Element} element
 */
export function isShown(element) {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

/**
 * Each part that is kept in view, with a text that changes when it must be brought there again.
 * @param {HTMLElement} main
 */
function followedParts(main) {
  const parts = [...main.querySelectorAll("[data-follow]")];
  return new Map(parts.map((part) => [part, part.outerHTML.replace(/data-do="\d+"/g, "")]));
}

/**
 * Gives the focus back to the control that had it, which may have moved. If that is gone, the focus
 * goes to the screen, where the next Enter cannot press a button that the player has never chosen.
 * @param {HTMLElement} main
 * @param {Element} focused
 * @param {string | null | undefined} key The shortcuts that the focused control had.
 */
function keepFocus(main, focused, key) {
  const sameControls = key ? main.querySelectorAll(`[data-key="${CSS.escape(key)}"]`) : [focused];
  // A button that stays where it is keeps the focus, as More does when it turns into Close.
  const candidates = focused.closest(".top, .counter") ? [focused] : [...sameControls];
  const control = candidates.find(isShown) ?? main;
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}
