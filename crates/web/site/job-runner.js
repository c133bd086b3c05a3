// Runs the search that the page waits for in a web worker.
//
// A job is the JSON text of one search, so two jobs are the same if their texts are equal. A worker
// cannot be interrupted, so the only way to stop a job is to end its worker and start another.

import { hideToast, showToast } from "./toast.js";

/** How long an unwanted job may go on. Ending its worker would lose the transposition table. */
const GRACE_PERIOD_MS = 150;
/** The least time before the computer's move is shown, so that the player's disc has landed. */
const COMPUTER_MOVE_DELAY_MS = 500;
/** How long a job may go on without the opening book before the player is told why it is slow. */
const SLOW_JOB_MS = 1000;

/**
 * @typedef {object} ScheduledJob
 * @property {string} job
 * @property {number} notBefore The earliest time for its result, as `performance.now` counts.
 * @property {boolean} mayUseBook Whether the opening book may shorten it.
 * @property {boolean} [hasFailed] Whether a worker has already failed at it.
 */

/** Runs one job at a time, and reports only the result of the job that is still wanted. */
export class JobRunner {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Uint8Array[]} */
  #bookParts = [];
  /** How many of those parts the worker has been sent. */
  #sentBookParts = 0;
  #isBookLoading = true;
  /** The timer that tells the player about a slow job. */
  #slowJobTimer = 0;
  #isToldAsSlow = false;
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
   * Gives a `part` of the opening book to every job from here on. A job that it may shorten starts
   * afresh, unless it ends within its grace period.
   * @param {Uint8Array} part
   */
  addBookPart(part) {
    this.#bookParts.push(part);
    if (this.#running?.mayUseBook) this.#switchToWantedJob();
  }

  /** Notes that no further part of the book will come. */
  noteBookSettled() {
    this.#isBookLoading = false;
    this.#watchForSlowJob();
  }

  /**
   * Runs the job of a frame, if it has one, and stops any other. Naming the same job again changes
   * nothing.
   * @param {import("./web.js").Frame} frame
   */
  runOnly({ job, isComputerMove, mayUseBook }) {
    if (job === this.#wanted?.job) return;
    const delay = isComputerMove ? COMPUTER_MOVE_DELAY_MS : 0;
    this.#setWanted(job ? { job, notBefore: performance.now() + delay, mayUseBook } : undefined);
    this.#switchToWantedJob();
  }

  /** @param {ScheduledJob | undefined} wanted */
  #setWanted(wanted) {
    this.#wanted = wanted;
    this.#watchForSlowJob();
  }

  /** Tells the player if the wanted job takes long while the book is still on its way. */
  #watchForSlowJob() {
    clearTimeout(this.#slowJobTimer);
    if (this.#isToldAsSlow) hideToast();
    this.#isToldAsSlow = false;
    if (!this.#isBookLoading || !this.#wanted?.mayUseBook) return;

    this.#slowJobTimer = setTimeout(() => {
      this.#isToldAsSlow = true;
      showToast("This is slow until the opening book has loaded.", { lasts: true });
    }, SLOW_JOB_MS);
  }

  #switchToWantedJob() {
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
    // The book is large, so a worker is not sent it with every job.
    const hasBookGrown = this.#sentBookParts < this.#bookParts.length;
    const bookParts = hasBookGrown ? this.#bookParts : undefined;
    this.#sentBookParts = this.#bookParts.length;
    this.#worker.postMessage({ wasmModule: this.#wasmModule, bookParts, job: this.#running.job });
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
    this.#sentBookParts = 0;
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
      this.#setWanted(undefined);
      this.#onFinished(finished);
    }, wanted.notBefore - performance.now());
  }

  /** @param {ErrorEvent} error */
  #handleError(error) {
    clearTimeout(this.#timer);
    this.#endWorker();
    // The connection may have dropped just as the worker's script was fetched.
    if (this.#wanted && !this.#wanted.hasFailed) {
      this.#wanted.hasFailed = true;
      this.#startWantedJob();
      return;
    }

    this.#setWanted(undefined);
    this.#onFailure(`the search has failed: ${error.message ?? "its script cannot be loaded"}`);
  }
}
