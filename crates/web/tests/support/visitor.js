// The steps that tests take on the site.

import { pegdrop } from "./environment.js";

/**
 * Uses one tab as a person does: by what it shows, and by touch if the device has that. Unless it
 * says otherwise, a method that acts also waits for any search that it starts.
 */
export class Visitor {
  constructor(page, baseUrl, hasTouch) {
    this.page = page;
    this.baseUrl = baseUrl;
    this.hasTouch = hasTouch;
  }

  /** Loads the site with this `query`, as if it were typed into the address bar. */
  async go(query) {
    await this.page.goto(this.baseUrl + query);
    await this.waitUntilIdle();
  }

  async reload() {
    await this.page.reload();
    await this.waitUntilIdle();
  }

  /** Waits until a screen is shown, and no search is under way. */
  async waitUntilIdle() {
    await this.page.locator("main h1").waitFor();
    await this.page.waitForFunction(() => !document.querySelector("main[data-searching]"));
  }

  /** The button, link or foldable heading with this `name`, which may be a regular expression. */
  control(name) {
    const button = this.page.getByRole("button", { name, exact: true });
    const link = this.page.getByRole("link", { name, exact: true });
    const heading = this.page.locator("summary").filter({ hasText: name });
    return button.or(link).or(heading);
  }

  async pressWithoutWaiting(name) {
    if (this.hasTouch) await this.control(name).tap();
    else await this.control(name).click();
  }

  /** Presses the controls with these `names`, one after the other. */
  async press(...names) {
    for (const name of names) {
      await this.pressWithoutWaiting(name);
      await this.waitUntilIdle();
    }
  }

  /** Chooses `option` in the drop-down list with this `label`. */
  async choose(label, option) {
    const list = this.page.locator("label", { hasText: label }).locator("select");
    await list.selectOption({ label: option });
    await this.waitUntilIdle();
  }

  /** Drops a disc into each of these `columns`, which count from 1. */
  async drop(...columns) {
    await this.press(...columns.map((column) => new RegExp(`^Column ${column}:`)));
  }

  /** Sets the pegs of `code`, such as "RRYB", and plays them as a guess or as the secret code. */
  async playCode(code) {
    for (const symbol of code) {
      await this.page.locator(".colors button", { hasText: symbol }).click();
    }
    await this.press(/^(Guess|Hide the code)$/);
  }

  /** Gives the true feedback for the computer's guess, if the code is `secret`. */
  async answerFor(secret) {
    const pegs = await this.page.locator(".current .peg").allTextContents();
    const feedback = pegdrop(`mastermind score ${secret} ${pegs.join("")}`);
    const [exact, nonExact] = feedback.match(/\d/g);
    await this.answer(exact, nonExact);
  }

  /** Answers the computer's guess with these numbers of exact and non-exact pegs. */
  async answer(exact, nonExact) {
    await this.#setCounter("Exact", exact);
    await this.#setCounter("Non-exact", nonExact);
    await this.press("Answer");
  }

  async #setCounter(name, number) {
    const counter = this.page.getByRole("group", { name, exact: true });
    await counter.getByRole("button", { name: String(number) }).click();
  }

  /** The text of the status line. */
  status() {
    return this.page.locator(".status").textContent();
  }

  /** All the text of the screen. */
  text() {
    return this.page.locator("main").textContent();
  }

  /** The Link 4 board, as a screen reader tells it. */
  board() {
    return this.page.locator(".grid").ariaSnapshot();
  }

  discCount() {
    return this.page.locator(".grid .slot .disc").count();
  }

  /** The text in the Share box, which ends in a link. */
  sharedText() {
    return this.page.locator(".share pre").textContent();
  }
}
