// Connects the application, which is WebAssembly, to the page. Each event becomes one call of the
// application, after which the page shows the application's next frame.
//
// The frames mark their elements with these attributes:
//
//   data-do      A control. The value is the index of its action in the latest frame.
//   data-key     The shortcuts of a control, with spaces between them.
//   data-arrows  A row of buttons, along which the arrow keys move the focus.
//   data-follow  The row that is being played, which is kept in view.
//   data-copy    A button that copies this text.
//   data-export  The button that downloads the player's games.

import { JobRunner } from "./job-runner.js";
import { handleKey } from "./keyboard.js";
import { morphChildren } from "./morph.js";
import { fetchDeepBook, installServiceWorker } from "./offline.js";
import { askToPersist, onStorageChange } from "./storage.js";
import { copyText, download, readText } from "./transfer.js";
import init, { WebApp } from "./web.js";

/** @typedef {import("./web.js").Frame} Frame */

/**
 * What an entry of the browser's history holds. A page that reloads into a new version of the site
 * reads what the old version wrote, so these names must stay.
 * @typedef {object} HistoryState
 * @property {number} entry The number of the entry's screen.
 * @property {string} [game] The bookmark of the player's work on the screen.
 * @property {string} [refused] The games and settings that local storage has refused to take.
 */

/** The elements whose clicks this script handles. An option is handled when its list changes. */
const CLICKABLE = "a[href^='?'], [data-do]:not(option), [data-copy], [data-export]";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const wasmModule = await loadWasm();
const app = new WebApp(location.origin + location.pathname, history.state?.refused);
const jobRunner = new JobRunner(
  wasmModule,
  (finished) => update(() => app.accept(finished)),
  (cause) => update(() => app.halt(cause)),
);
/**
 * The number of the screen that the page shows. It is undefined before the first frame.
 * @type {number | undefined}
 */
let shownScreenId;

/** Starts the WebAssembly module, and returns it for the worker. A failure is told on the page. */
async function loadWasm() {
  try {
    // Compiling while it downloads would need the host to know the file's media type.
    const response = await fetch("web_bg.wasm");
    const module = await WebAssembly.compile(await response.arrayBuffer());
    await init({ module_or_path: module });
    return module;
  } catch (error) {
    const advice = "They need a connection the first time, and a browser from 2023 or later.";
    main.querySelector("p")?.replaceChildren(`The games cannot be loaded. ${advice}`);
    throw error;
  }
}

/**
 * Runs `change`, which calls the application, and then shows the next frame.
 * @param {() => void} change
 * @param {{ keepsEntry?: boolean }} [options] With `keepsEntry`, even a new screen takes the
 *   current entry of the history, since the browser has already moved there.
 */
function update(change, { keepsEntry = false } = {}) {
  change();
  const frame = app.frame();
  const isNewScreen = frame.screenId !== shownScreenId;

  writeHistory(frame, isNewScreen && !keepsEntry);
  showFrame(frame, isNewScreen);
  shownScreenId = frame.screenId;
  jobRunner.runOnly(frame.job, frame.isComputerMove);
  if (frame.hasGames) askToPersist();
  frame.free();
}

/**
 * Makes the page look like `frame`, and keeps the focus within it.
 * @param {Frame} frame
 * @param {boolean} isNewScreen
 */
function showFrame(frame, isNewScreen) {
  document.title = `${frame.title} – pegdrop`;
  main.toggleAttribute("data-searching", Boolean(frame.job));

  const template = document.createElement("template");
  template.innerHTML = frame.html;
  const hadFocus = main.contains(document.activeElement);
  if (isNewScreen) main.replaceChildren();
  morphChildren(main, template.content);
  if (isNewScreen) scrollTo(0, 0);

  const hasLostFocus = hadFocus && !main.contains(document.activeElement);
  const hasNavigated = isNewScreen && shownScreenId !== undefined;
  if (hasLostFocus || hasNavigated) main.focus({ preventScroll: true });
}

/**
 * Puts the address and the state of `frame` into the history's current entry, or into a new one.
 * @param {Frame} frame
 * @param {boolean} needsNewEntry
 */
function writeHistory(frame, needsNewEntry) {
  /** @type {HistoryState} */
  const state = { entry: frame.screenId, game: frame.bookmark, refused: frame.refused };
  const address = location.pathname + (frame.query === "?" ? "" : frame.query);
  const isSameState = JSON.stringify(history.state) === JSON.stringify(state);
  const isSameAddress = address === location.pathname + location.search;
  if (isSameState && isSameAddress) return;

  try {
    if (needsNewEntry) history.pushState(state, "", address);
    else history.replaceState(state, "", address);
  } catch {
    // Safari refuses many changes in a short time. The next change makes up for this one.
  }
}

/** Shows the screen of the history's current entry, after loading or going back or forward. */
function showHistoryEntry() {
  /** @type {HistoryState | null} */
  const state = history.state;
  const open = () => {
    if (state) app.returnTo(state.entry, location.search, state.game);
    else app.followLink(location.search);
  };
  update(open, { keepsEntry: true });
}

/**
 * Carries out the action of `control`. If that starts a new row of a game, it scrolls there.
 * @param {HTMLElement} control
 */
function activate(control) {
  const rowBefore = main.querySelector("[data-follow]");
  update(() => app.activate(Number(control.dataset.do)));
  const rowAfter = main.querySelector("[data-follow]");
  if (rowAfter !== rowBefore) rowAfter?.scrollIntoView({ block: "nearest" });
}

/**
 * Imports the games and settings in `files`. Files that are too large are not even read.
 * @param {File[]} files
 */
async function importFiles(files) {
  const names = files.length === 1 ? files[0].name : `these ${files.length} files`;
  const totalBytes = files.reduce((sum, file) => sum + file.size, 0);
  if (totalBytes > WebApp.maxImportBytes()) {
    update(() => app.importGames(names, undefined));
    return;
  }

  try {
    const texts = await Promise.all(files.map(readText));
    update(() => app.importGames(names, texts.join("")));
  } catch (error) {
    update(() => app.halt(`cannot read ${names}: ${error}`));
  }
}

/** @param {MouseEvent} event */
function handleClick(event) {
  const control = event.target instanceof Element && event.target.closest(CLICKABLE);
  if (!(control instanceof HTMLElement)) return;

  if (control instanceof HTMLAnchorElement) {
    // With a modifier key, the browser opens the link elsewhere or saves it.
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    update(() => app.followLink(control.search));
  } else if ("copy" in control.dataset) {
    void copyText(control);
  } else if ("export" in control.dataset) {
    download("pegdrop-games.jsonl", app.exportGames());
  } else {
    activate(control);
  }
}

/**
 * Handles a choice in a drop-down list, or of files to import.
 * @param {Event} event
 */
function handleChange({ target }) {
  if (target instanceof HTMLSelectElement) {
    activate(target.selectedOptions[0]);
  } else if (target instanceof HTMLInputElement && target.files?.length) {
    void importFiles([...target.files]);
    // Otherwise, choosing the same files again would be no change.
    target.value = "";
  }
}

/** @param {SubmitEvent} event */
function handleSubmit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const text = String(new FormData(form).get("text"));
  update(() => app.submit(text));
  main.querySelector(".status")?.scrollIntoView({ block: "nearest" });
}

addEventListener("click", handleClick);
main.addEventListener("change", handleChange);
main.addEventListener("submit", handleSubmit);
addEventListener("keydown", (event) => handleKey(event, main));
addEventListener("popstate", showHistoryEntry);
onStorageChange(() => update(() => app.reload()));

showHistoryEntry();
await installServiceWorker();
const deepBook = await fetchDeepBook();
if (deepBook) jobRunner.setDeepBook(deepBook);
