// Connects the application, which is WebAssembly, to the page. Each event becomes one call of the
// application, after which the page shows the application's next frame.
//
// The frames mark their elements with these attributes:
//
//   data-do       A control. The value is the index of its action in the latest frame.
//   data-key      The shortcuts of a control, with spaces between them.
//   data-repeat   A control whose quick presses all count.
//   data-arrows   A row of buttons, along which the arrow keys move the focus.
//   data-follow   A part that is scrolled into view when it appears or changes.
//   data-submits  An input that sends its form when the player leaves it.
//   data-share    A button that shares or copies this text.
//   data-export   The button that downloads the player's games.

import { JobRunner } from "./job-runner.js";
import { listenForKeys } from "./keyboard.js";
import { installServiceWorker, loadBook } from "./offline.js";
import { showHtml, statusText } from "./show-frame.js";
import { askToPersist, onStorageChange } from "./storage.js";
import { guardTaps, refreshControls, watchControls } from "./tap-guard.js";
import { download, readText, share } from "./transfer.js";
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
const CLICKABLE = "a[href^='?'], [data-do]:not(option), [data-share], [data-export], summary";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const wasmModule = await loadWasm();
const app = new WebApp(location.origin + location.pathname, history.state?.refused);
const jobRunner = new JobRunner(
  wasmModule,
  (finished) => takeNews(() => app.accept(finished)),
  (cause) => takeNews(() => app.halt(cause)),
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
    const advice = "They need a connection the first time, and a browser from mid-2023 or later.";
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
  jobRunner.runOnly(frame);
  if (frame.hasGames) askToPersist();
  if (frame.goesBack) history.back();
  frame.free();
}

/**
 * Does what `update` does, for a change that the player has not made. If it alters the status, a
 * tap that is already on its way was meant for what was there before.
 * @param {() => void} change
 */
function takeNews(change) {
  const statusBefore = statusText(main);
  update(change);
  if (statusText(main) !== statusBefore) refreshControls();
}

/**
 * Makes the page look like `frame`.
 * @param {Frame} frame
 * @param {boolean} isNewScreen
 */
function showFrame(frame, isNewScreen) {
  document.title = `${frame.title} – pegdrop`;
  main.toggleAttribute("data-searching", Boolean(frame.job));

  const show = () => showHtml(main, frame.html, isNewScreen);
  // No tap can be on its way to the first frame.
  if (shownScreenId === undefined) return show();
  watchControls(show);
  if (isNewScreen) main.focus({ preventScroll: true });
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

/** @param {HTMLElement} control */
function activate(control) {
  update(() => app.activate(Number(control.dataset.do)));
}

/**
 * Folds or unfolds `details`, and brings what it unfolds into view.
 * @param {HTMLDetailsElement} details
 */
function toggleDetails(details) {
  watchControls(() => {
    details.open = !details.open;
    details.scrollIntoView({ block: "nearest" });
  });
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
    update(() => app.refuseImport(names, String(error)));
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
  } else if (control.parentElement instanceof HTMLDetailsElement) {
    event.preventDefault();
    toggleDetails(control.parentElement);
  } else if (control.dataset.share) {
    void share(control.dataset.share);
  } else if ("export" in control.dataset) {
    download("pegdrop-games.jsonl", app.exportGames());
  } else {
    activate(control);
  }
}

/**
 * Handles a choice in a drop-down list, a name that was typed, or files to import.
 * @param {Event} event
 */
function handleChange({ target }) {
  if (target instanceof HTMLSelectElement) {
    activate(target.selectedOptions[0]);
  } else if (target instanceof HTMLInputElement && "submits" in target.dataset) {
    target.form?.requestSubmit();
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
  watchControls(() =>
    main.querySelector(".status, .outcome")?.scrollIntoView({ block: "nearest" }),
  );
}

guardTaps();
addEventListener("click", handleClick);
main.addEventListener("change", handleChange);
main.addEventListener("submit", handleSubmit);
listenForKeys(main);
addEventListener("popstate", showHistoryEntry);
onStorageChange(() => takeNews(() => app.reload()));

showHistoryEntry();
await installServiceWorker();
await loadBook((part) => jobRunner.addBookPart(part));
jobRunner.noteBookSettled();
