// Runs the searches, away from the page.

import { initSync, Searcher } from "./web.js";

/** @typedef {{ module: WebAssembly.Module, book?: Uint8Array, job: string }} Request */

/** @type {Searcher | undefined} */
let searcher;

addEventListener("message", (/** @type {MessageEvent<Request>} */ { data }) => {
  initSync({ module: data.module });
  if (data.book || !searcher) {
    searcher?.free();
    searcher = new Searcher(data.book);
  }
  postMessage(searcher.run(data.job));
});
