// Runs the search that the page waits for in a web worker.
//
// A job is the JSON text of one search, so two jobs are the same if their texts are equal. A worker
// cannot be interrupted, so the only way to stop a job is to end its worker and start another.

/** How long an unwanted job may go on. Ending its worker would lose the transposition table. */
const GRACE_PERIOD_MS = 150;
/** The least time before the computer's move is shown, so that the player's disc has landed. */
const COMPUTER_MOVE_DELAY_MS = 500;

/**
 * @typedef {object} ScheduledJob
 * @property {string} job
 * @property {number} notBefore The earliest time for its result, as `performance.now` counts.
 */

/** Runs one job at a time, and reports only the result of the job that is still wanted. */
export class JobRunner {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Uint8Array | undefined} */
  #deepBook;
  #workerHasDeepBook = false;
  /**
   * The job that the page waits for.
   * @type {ScheduledJob | undefined}
   */
  #wanted;
  /**
   * The job that the worker is busy with. It differs from the wanted one during a grace period.
   * @type {ScheduledJob | undefined}
   */
  #running;
  /** The timer that ends a grace period, or that delivers a result which was held back. */
  #timer = 0;
  #wasmModule;
  #onFinished;
  #onFailure;

  /**
   * @param {WebAssembly.Module} wasmModule The compiled module, which each worker starts anew.
   * @param {(finished: string) => void} onFinished Gets the result of the wanted job, as JSON.
   * @param {(cause: string) => void} onFailure Gets a phrase for the player if the worker fails.
   */
  constructor(wasmModule, onFinished, onFailure) {
    this.#wasmModule = wasmModule;
    this.#onFinished = onFinished;
    this.#onFailure = onFailure;
  }

  /**
   * Gives the deep part of the opening book to every job that starts from here on.
   * @param {Uint8Array} deepBook
   */
  setDeepBook(deepBook) {
    this.#deepBook = deepBook;
  }

  /**
   * Runs `job`, if there is one, and stops any other. Naming the same job again changes nothing.
   * @param {string | undefined} job
   * @param {boolean} isComputerMove Whether a quick result must be held back.
   */
  runOnly(job, isComputerMove) {
    if (job === this.#wanted?.job) return;
    const delay = isComputerMove ? COMPUTER_MOVE_DELAY_MS : 0;
    this.#wanted = job ? { job, notBefore: performance.now() + delay } : undefined;

    clearTimeout(this.#timer);
    if (this.#running) {
      this.#timer = setTimeout(() => {
        this.#endWorker();
        this.#startWantedJob();
      }, GRACE_PERIOD_MS);
    } else {
      this.#startWantedJob();
    }
  }

  #startWantedJob() {
    this.#running = this.#wanted;
    if (!this.#running) return;

    this.#worker ??= this.#createWorker();
    // The book is large, so each worker is sent it only once.
    const deepBook = this.#workerHasDeepBook ? undefined : this.#deepBook;
    this.#workerHasDeepBook = Boolean(this.#deepBook);
    this.#worker.postMessage({ wasmModule: this.#wasmModule, deepBook, job: this.#running.job });
  }

  #createWorker() {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = (message) => this.#handleResult(message.data);
    worker.onerror = (error) => this.#handleError(error);
    return worker;
  }

  #endWorker() {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
    this.#running = undefined;
    this.#workerHasDeepBook = false;
  }

  /** @param {string} finished The result of the running job. */
  #handleResult(finished) {
    clearTimeout(this.#timer);
    const wanted = this.#wanted;
    if (!wanted || wanted.job !== this.#running?.job) {
      // An unwanted job has ended within its grace period, so the worker is free for the next.
      this.#startWantedJob();
      return;
    }

    this.#running = undefined;
    this.#timer = setTimeout(() => {
      this.#wanted = undefined;
      this.#onFinished(finished);
    }, wanted.notBefore - performance.now());
  }

  /** @param {ErrorEvent} error */
  #handleError(error) {
    clearTimeout(this.#timer);
    this.#endWorker();
    this.#wanted = undefined;
    this.#onFailure(`the search has failed: ${error.message ?? "its script cannot be loaded"}`);
  }
}
