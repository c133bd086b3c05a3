// Has a worker run the one job that the page waits for.

/** A job that is no longer wanted gets this long to end, since a new worker forgets all proofs. */
const PATIENCE_MS = 150;
/** The computer's disc does not fall before the player's has landed. */
const PACE_MS = 500;

/** @typedef {{ job: string, notBefore: number }} Order */

export class Searches {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Uint8Array | undefined} */
  #book;
  #hasSentBook = false;
  /** @type {Order | undefined} */
  #wanted;
  /** @type {Order | undefined} */
  #running;
  #timer = 0;
  #module;
  #deliver;
  #fail;

  /**
   * @param {WebAssembly.Module} module
   * @param {(finished: string) => void} deliver
   * @param {(cause: string) => void} fail
   */
  constructor(module, deliver, fail) {
    this.#module = module;
    this.#deliver = deliver;
    this.#fail = fail;
  }

  /**
   * The next job will have the deep book.
   * @param {Uint8Array} book
   */
  addBook(book) {
    this.#book = book;
  }

  /**
   * Has `job` run, and stops any other.
   * @param {string | undefined} job
   * @param {boolean} isPaced
   */
  runOnly(job, isPaced) {
    if (job === this.#wanted?.job) return;
    this.#wanted = job
      ? { job, notBefore: performance.now() + (isPaced ? PACE_MS : 0) }
      : undefined;
    clearTimeout(this.#timer);
    if (this.#running) {
      this.#timer = setTimeout(() => {
        this.#discard();
        this.#start();
      }, PATIENCE_MS);
    } else {
      this.#start();
    }
  }

  #start() {
    this.#running = this.#wanted;
    if (!this.#running) return;
    this.#worker ??= this.#hire();
    const book = this.#hasSentBook ? undefined : this.#book;
    this.#hasSentBook = Boolean(this.#book);
    this.#worker.postMessage({ module: this.#module, book, job: this.#running.job });
  }

  #hire() {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = ({ data }) => this.#finish(data);
    worker.onerror = (error) => {
      clearTimeout(this.#timer);
      this.#discard();
      this.#wanted = undefined;
      this.#fail(`the search has failed: ${error.message ?? "its script cannot be loaded"}`);
    };
    return worker;
  }

  #discard() {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.#hasSentBook = false;
  }

  /** @param {string} finished */
  #finish(finished) {
    clearTimeout(this.#timer);
    const wanted = this.#wanted;
    if (!wanted || wanted.job !== this.#running?.job) return this.#start();
    this.#running = undefined;
    this.#timer = setTimeout(() => {
      this.#wanted = undefined;
      this.#deliver(finished);
    }, wanted.notBefore - performance.now());
  }
}
