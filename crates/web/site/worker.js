// The web worker that runs the searches, so that the page stays responsive. It answers each message
// from `job-runner.js` with the result of that message's job.

import { initSync, Searcher } from "./web.js";

/**
 * @typedef {object} JobMessage
 * @property {WebAssembly.Module} wasmModule
 * @property {Uint8Array[]} [bookParts] The opening book. It is sent only when it has grown.
 * @property {string} job
 */

/**
 * The searcher is kept from one job to the next, with all that its solver has proved.
 * @type {Searcher | undefined}
 */
let searcher;

addEventListener("message", (/** @type {MessageEvent<JobMessage>} */ { data }) => {
  // This starts the WebAssembly module. Only the first call does anything.
  initSync({ module: data.wasmModule });
  if (data.bookParts || !searcher) {
    searcher?.free();
    searcher = new Searcher(data.bookParts ?? []);
  }
  postMessage(searcher.run(data.job));
});
