// A reload shows all that was on the screen.

import assert from "node:assert/strict";
import { DEVICES, setUpBrowser } from "./support/browser.js";

const browserTest = setUpBrowser();

/** The steps that lead to each screen, from the query that they start at. */
const SCREENS = {
  "an analysis with a variation": [
    "?pos=4453",
    async (visitor) => {
      await visitor.page.keyboard.press("ArrowLeft");
      await visitor.page.keyboard.press("ArrowLeft");
      await visitor.drop(1, 2);
      assert.match(await visitor.text(), /Main line.*From move 3/);
    },
  ],
  "a series with its score, hints and a move to redo": [
    "?play=link4-for-two&size=4x4&connect=3",
    async (visitor) => {
      await visitor.drop(1, 2, 1, 2, 1);
      await visitor.press("Play again", "Hints");
      await visitor.drop(1, 2);
      await visitor.press("Undo");
    },
  ],
  "a practice game": [
    "?play=link4-for-two&size=4x4&connect=3",
    async (visitor) => {
      await visitor.drop(1, 2, 1, 2, 1);
      await visitor.press("Undo");
      assert.match(await visitor.status(), /Practice/);
    },
  ],
  "a review at a move": ["?game=1122334", (visitor) => visitor.press("Earlier", "Step on")],
  "a puzzle whose solution is shown": ["?puzzle=3", (visitor) => visitor.press("Solution")],
  "a hint in Mastermind": [
    "?play=mastermind&seed=7",
    async (visitor) => {
      await visitor.playCode("RRYY");
      await visitor.press("Hint");
    },
  ],
};

for (const [name, [query, steps]] of Object.entries(SCREENS)) {
  browserTest(`${name} survives a reload`, DEVICES.desktop, async ({ open }) => {
    const visitor = await open(query);
    await steps(visitor);
    const screen = () => visitor.page.locator("main").ariaSnapshot();
    const before = await screen();
    await visitor.reload();
    assert.equal(await screen(), before);
  });
}
