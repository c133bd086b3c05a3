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

  /** Follows a link with this `query` within the page, which is much quicker than loading it. */
  async followLink(query) {
    await this.page.evaluate((href) => {
      const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
      link.click();
      link.remove();
    }, query);
    await this.waitUntilIdle();
  }

  async reload() {
    await this.page.reload();
    await this.waitUntilIdle();
  }

  /** Waits until a screen is shown, and no search is under way. */
  async waitUntilIdle() {
    await this.page.waitForFunction(() => document.querySelector("main:not([data-searching]) h1"));
  }

  /** Goes forward by `steps` entries of the history at once, or back if the number is negative. */
  moveInHistory(steps) {
    return this.afterMovingInHistory(() => this.page.evaluate((steps) => history.go(steps), steps));
  }

  /** Runs `act`, and waits until that has led to another entry of the history. */
  async afterMovingInHistory(act) {
    const entry = await this.page.evaluate(() => history.state.entry);
    await act();
    await this.page.waitForFunction((entry) => history.state.entry !== entry, entry);
    await this.waitUntilIdle();
  }

  /** The button, link or foldable heading with this `name`, which may be a regular expression. */
  control(name) {
    const button = this.page.getByRole("button", { name, exact: true });
    const link = this.page.getByRole("link", { name, exact: true });
    const heading = this.page.locator("summary").filter({ hasText: name });
    return button.or(link).or(heading);
  }

  /** On a phone, this goes to where `control` is: under More, or else in the home page's header. */
  async reveal(control) {
    if (await control.first().isVisible()) return;
    if (await this.control("More").isVisible()) await this.#touch(this.control("More"));
    if (!(await control.first().isVisible())) await this.#touch(this.control("pegdrop"));
  }

  async #touch(control) {
    if (this.hasTouch) await control.tap();
    else await control.click();
  }

  async pressWithoutWaiting(name) {
    await this.reveal(this.control(name));
    await this.#touch(this.control(name));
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
    await this.reveal(list);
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
      await this.page.locator(".colors > button", { hasText: symbol }).click();
    }
    await this.press(/^(Guess|Hide the code|Make the link)$/);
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

  /** Opens `text` on the analysis board. */
  async pastePosition(text) {
    const field = this.page.locator("textarea");
    await this.reveal(field);
    await field.fill(text);
    await this.press("Open the position");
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

  /** The query of the link that the screen offers to share. */
  async sharedQuery() {
    return new URL((await this.sharedText()).split("\n").at(-1)).search;
  }

  /** The text that the screen offers to share, which ends in a link. */
  sharedText() {
    return this.page.locator(".share pre").textContent();
  }
}
