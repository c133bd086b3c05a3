// Shortcuts, and arrow keys within a row of controls.

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} main
 */
export function handleKey(event, main) {
  const focus = event.target;
  if (event.ctrlKey || event.metaKey || event.altKey || !(focus instanceof HTMLElement)) return;
  if (focus.matches("input, textarea, select")) return;
  // Enter belongs to a control that has the focus.
  if (event.key === "Enter" && focus.matches("a, button, summary")) return;

  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const shortcut = main.querySelector(`[data-key~="${CSS.escape(key)}"]`);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const row =
    focus.closest("[data-arrows]") ?? (shortcut ? null : main.querySelector("[data-arrows]"));
  if (step && row) {
    const buttons = [...row.querySelectorAll("button")];
    const place = buttons.findIndex((button) => button === focus);
    buttons.at(place < 0 ? buttons.length >> 1 : (place + step) % buttons.length)?.focus();
  } else if (shortcut instanceof HTMLElement) {
    // So that Enter, after pegs that were typed, sends them.
    if (!focus.matches(".column")) main.focus({ preventScroll: true });
    shortcut.click();
  } else {
    return;
  }
  event.preventDefault();
}
