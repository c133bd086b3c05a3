// Double taps by the real clock, Enter, the focus, and what Back returns to.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DEVICES, setUpBrowser } from "./support/browser.js";

const browserTest = setUpBrowser();
const SMALL_GAME = "?play=link4-for-two&size=5x4&connect=3";

async function type(visitor, ...keys) {
  for (const key of keys) {
    await visitor.page.keyboard.press(key);
    await visitor.waitUntilIdle();
  }
}

function pegs(visitor) {
  return visitor.page.locator(".rack .peg").allTextContents();
}

browserTest("by the real clock, a double click answers once", DEVICES.desktop, async ({ open }) => {
  const visitor = await open("?play=crack");
  await visitor.page.evaluate(() => delete performance.now);
  for (const clues of [1, 2]) {
    await sleep(600);
    await visitor.control("Answer").dblclick();
    await visitor.waitUntilIdle();
    assert.equal(await visitor.page.locator(".correct").count(), clues);
  }
});

browserTest(
  "400 ms after a press, only a repeatable control acts",
  DEVICES.desktop,
  async ({ open }) => {
    const visitor = await open("?play=mastermind&seed=7");
    await visitor.page.evaluate(() => (globalThis.pauseMs = 400));
    await visitor.press("red", "red", "yellow", "blue", "Guess");
    assert.deepEqual(await pegs(visitor), [..."RRYB"]);

    await visitor.go("?play=crack");
    await type(visitor, "1", "1");
    await visitor.page.evaluate(() => (globalThis.pauseMs = 400));
    await type(visitor, "Enter", "Enter");
    assert.equal(await visitor.page.locator(".correct").count(), 1);
  },
);

browserTest("after a click, Enter does the main action", DEVICES.desktop, async ({ open }) => {
  const visitor = await open("?play=mastermind&seed=7");
  await visitor.press("orange", "green", "red", "blue");
  await type(visitor, "Enter");
  assert.match(await visitor.status(), /You win/);
  await type(visitor, "Enter");
  assert.match(await visitor.status(), /Choose your pegs/);

  // A control that the player has chosen with the keyboard keeps Enter for itself.
  await type(visitor, "Tab");
  await visitor.control("yellow").focus();
  await type(visitor, "Enter", "Enter");
  assert.deepEqual(await pegs(visitor), [..."YY"]);
});

browserTest(
  "after play by the arrows, they step through the review",
  DEVICES.desktop,
  async ({ open }) => {
    const visitor = await open(SMALL_GAME);
    await type(visitor, "ArrowRight", "Enter", "ArrowLeft", "Enter", "ArrowLeft", "Enter", "v");
    await type(visitor, "ArrowRight", "ArrowRight", "ArrowLeft");
    assert.match(await visitor.status(), /^Move 2,/);
  },
);

browserTest(
  "the sheet closes with Escape, and gives the focus back",
  DEVICES.phone,
  async ({ open }) => {
    const visitor = await open(SMALL_GAME);
    await type(visitor, "Tab");
    await visitor.control("More").focus();
    await type(visitor, "Enter");
    assert.equal(await visitor.page.locator(":focus").textContent(), "Close");
    assert.ok(await visitor.page.locator(".grid").isHidden());
    await type(visitor, "Escape");
    assert.ok(await visitor.page.locator(".grid").isVisible());
  },
);

/** The query of each screen, and the step that gets an entry of its own. */
const STEPS_WITH_AN_ENTRY = {
  "a review": [
    SMALL_GAME,
    (visitor) => visitor.drop(1, 2, 1, 2, 1),
    (visitor) => visitor.press("Review"),
  ],
  "a review in Mastermind": [
    "?play=mastermind&seed=7",
    (visitor) => visitor.playCode("RRYB"),
    (visitor) => visitor.press("Review"),
  ],
  "a retry of a shared game": [
    "?game=1122334",
    (visitor) => visitor.press("Earlier"),
    (visitor) => visitor.press("Try again"),
  ],
  "a pasted position": [
    "?pos=44",
    (visitor) => visitor.drop(3),
    (visitor) => visitor.pastePosition("1122"),
  ],
  "the next puzzle": [
    "?puzzle=5",
    (visitor) => visitor.press("Solution"),
    (visitor) => visitor.press("Next puzzle"),
  ],
};

for (const [name, [query, prepare, step]] of Object.entries(STEPS_WITH_AN_ENTRY)) {
  browserTest(
    `Back returns from ${name}, also after a reload`,
    DEVICES.desktop,
    async ({ open }) => {
      const visitor = await open(query);
      await prepare(visitor);
      const before = await visitor.text();
      await step(visitor);
      const after = await visitor.text();
      assert.notEqual(after, before);

      for (let visits = 0; visits < 2; visits++) {
        await visitor.moveInHistory(-1);
        assert.equal(await visitor.text(), before);
        await visitor.moveInHistory(1);
        assert.equal(await visitor.text(), after);
        await visitor.reload();
      }
    },
  );
}

browserTest(
  "closing a review leaves no entry to go back through",
  DEVICES.phone,
  async ({ open }) => {
    const visitor = await open();
    await visitor.press(/^Link 4 for two/);
    await visitor.drop(4, 4);
    assert.equal(new URL(visitor.page.url()).search, "?play=link4-for-two");
    await visitor.press("Review");
    await visitor.afterMovingInHistory(() => visitor.press("Done"));
    assert.match(await visitor.status(), /Red to move/);
    await visitor.moveInHistory(-1);
    assert.match(await visitor.text(), /^Two classic games/);
  },
);

browserTest(
  "a pasted link brings its board, and a blank paste nothing",
  DEVICES.phone,
  async ({ open }) => {
    const visitor = await open("?pos=12&size=8x7");
    await visitor.pastePosition("  \n ");
    assert.equal(await visitor.discCount(), 2);
    await visitor.pastePosition("https://example.org/?pos=4453");
    assert.equal(await visitor.page.locator(".column").count(), 7);

    await visitor.go("?pos=4453).");
    assert.equal(await visitor.discCount(), 4);
  },
);
