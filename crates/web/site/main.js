// Connects the app to the page: events go in, and frames come out.

import { handleKey } from "./keyboard.js";
import { morph } from "./morph.js";
import { fetchBook, install } from "./offline.js";
import { Searches } from "./searches.js";
import { copy, download, readText } from "./transfer.js";
import init, { App } from "./web.js";

/** @typedef {{ entry: number, game?: string, refused?: string }} State What an entry of the history holds. */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const module = await load();
const app = new App(location.origin + location.pathname, history.state?.refused);
const searches = new Searches(
  module,
  (finished) => change(() => app.accept(finished)),
  (cause) => change(() => app.halt(cause)),
);
/** @type {number | undefined} */
let shownEntry;

async function load() {
  try {
    // Streaming would need the host to know the file's type.
    const module = await WebAssembly.compile(await (await fetch("web_bg.wasm")).arrayBuffer());
    await init({ module_or_path: module });
    return module;
  } catch (error) {
    const advice = "They need a connection the first time, and a browser from 2023 or later.";
    main.querySelector("p")?.replaceChildren(`The games cannot be loaded. ${advice}`);
    throw error;
  }
}

/**
 * Does `work` on the app, and shows what comes of it.
 * @param {() => void} work
 * @param {boolean} [isArrival] Whether the history is at the right entry already.
 */
function change(work, isArrival = false) {
  work();
  const frame = app.frame();
  const isNewScreen = frame.entry !== shownEntry;
  const { entry, game, refused } = frame;
  remember({ entry, game, refused }, frame.query, isNewScreen && !isArrival);
  document.title = `${frame.title} – pegdrop`;

  const model = document.createElement("template");
  model.innerHTML = frame.html;
  const hadFocus = main.contains(document.activeElement);
  if (isNewScreen) main.replaceChildren();
  morph(main, model.content);
  if (isNewScreen) scrollTo(0, 0);
  const hasLostFocus = hadFocus && !main.contains(document.activeElement);
  if (hasLostFocus || (isNewScreen && shownEntry !== undefined))
    main.focus({ preventScroll: true });

  shownEntry = frame.entry;
  main.toggleAttribute("data-searching", Boolean(frame.job));
  searches.runOnly(frame.job, frame.is_paced);
  frame.free();
}

/**
 * @param {State} state
 * @param {string} query
 * @param {boolean} isNew
 */
function remember(state, query, isNew) {
  const address = location.pathname + (query === "?" ? "" : query);
  const isSame = JSON.stringify(history.state) === JSON.stringify(state);
  if (isSame && address === location.pathname + location.search) return;
  try {
    history[isNew ? "pushState" : "replaceState"](state, "", address);
  } catch {
    // Safari refuses many changes in a short time. The next one makes up for it.
  }
}

function arrive() {
  /** @type {State | null} */
  const state = history.state;
  const { search } = location;
  change(() => (state ? app.restore(state.entry, search, state.game) : app.open(search)), true);
}

/** @param {HTMLElement} control */
function act(control) {
  const following = () => main.querySelector("[data-follow]");
  const before = following();
  change(() => app.act(Number(control.dataset.do)));
  if (following() !== before) following()?.scrollIntoView({ block: "nearest" });
}

/** @param {File[]} files */
async function importFiles(files) {
  const fits = files.reduce((bytes, file) => bytes + file.size, 0) <= App.maxImportBytes();
  const names = files.length === 1 ? files[0].name : `these ${files.length} files`;
  try {
    const texts = fits ? await Promise.all(files.map(readText)) : undefined;
    change(() => app.importGames(names, texts?.join("")));
  } catch (error) {
    change(() => app.halt(`cannot read ${names}: ${error}`));
  }
}

addEventListener("click", (event) => {
  const selector = "a[href^='?'], [data-do]:not(option), [data-copy], [data-export]";
  const control = event.target instanceof Element && event.target.closest(selector);
  if (control instanceof HTMLAnchorElement) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    change(() => app.open(control.search));
  } else if (control instanceof HTMLElement) {
    if ("copy" in control.dataset) void copy(control);
    else if ("export" in control.dataset) download("pegdrop-games.jsonl", app.exportGames());
    else act(control);
  }
});

main.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) act(target.selectedOptions[0]);
  if (target instanceof HTMLInputElement && target.files?.length) {
    void importFiles([...target.files]);
    target.value = "";
  }
});

main.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  change(() => app.submit(String(new FormData(form).get("text"))));
  main.querySelector(".status")?.scrollIntoView({ block: "nearest" });
});

addEventListener("keydown", (event) => handleKey(event, main));
addEventListener("popstate", arrive);
addEventListener("storage", () => change(() => app.reload()));
// A page that the browser has kept for going back has missed those events.
addEventListener("pageshow", (event) => event.persisted && change(() => app.reload()));

arrive();
await install();
const book = await fetchBook();
if (book) searches.addBook(book);
