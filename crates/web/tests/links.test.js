// Links to share, links that are bad, and the browser's back and forward buttons.

import assert from "node:assert/strict";
import { DEVICES, setUpBrowser } from "./support/browser.js";

const browserTest = setUpBrowser();

browserTest(
  "a shared position, game, puzzle or code opens the same for another visitor",
  DEVICES.phone,
  async ({ open }) => {
    const sender = await open("index.html?pos=4453");
    const receiver = await open();
    const openSharedLink = async () => receiver.go(await sender.sharedQuery());
    await sender.drop(6);
    await openSharedLink();
    assert.equal(await receiver.discCount(), 5);
    assert.equal(await receiver.board(), await sender.board());

    await sender.go("?puzzle");
    await openSharedLink();
    assert.equal(await receiver.board(), await sender.board());

    await sender.go("?play=link4&size=5x4&connect=3&seed=1");
    await sender.drop(1);
    await openSharedLink();
    assert.match(await receiver.text(), /^Review.*Kept the result/);
    assert.equal(await receiver.page.locator(".column").count(), 5);

    await sender.go("");
    await sender.press("Rules");
    await sender.choose("Pegs", "3");
    await sender.page.getByLabel("Your own colours").fill("red,black,<i>");
    await sender.press("Use", /^Play Mastermind/);
    await openSharedLink();
    for (const visitor of [sender, receiver]) await visitor.press("Give up", "Really give up");
    assert.equal(await receiver.text(), await sender.text());
  },
);

browserTest(
  "a bad link names its fault, and its text stays text",
  DEVICES.phone,
  async ({ open }) => {
    const visitor = await open();
    const markup = "<img src=x onerror=alert(1)>";
    const causes = {
      "?pos=4444444": "column 4 is full",
      "?pos=4&size=99x6": "4 to 10 columns",
      "?game=4&connect=x": "a whole number",
      "?puzzle=1&difficulty=9": "1 to 5",
      "?puzzle=daily&date=2026-02-30": "a date like",
      "?play=mastermind&seed=1&pegs=99999999999": "Pegs is",
      "?play=mastermind&seed=1&guesses=0": "guesses",
      "?play=link4&seed=1&strategy=engine:sh": "no such strategy",
      [`?pos=${"4".repeat(5000)}`]: "longer than",
      [`?play=${encodeURIComponent(markup)}`]: markup,
    };
    for (const [query, cause] of Object.entries(causes)) {
      await visitor.go(query);
      const text = await visitor.text();
      assert.ok(text.startsWith("This link does not work") && text.includes(cause), text);
    }
    assert.equal(await visitor.page.locator("main img").count(), 0);

    // A parameter that another site has added is no fault.
    await visitor.go("?pos=44&utm_source=%ff");
    assert.equal(await visitor.discCount(), 2);
  },
);

browserTest(
  "back and forward return to each screen, and never to an older game",
  DEVICES.desktop,
  async ({ open }) => {
    const visitor = await open();
    await visitor.press("Analysis board");
    await visitor.drop(4, 4);
    await visitor.press("Back", "Play from here");
    await visitor.drop(1);
    await visitor.press("pegdrop", "Continue");
    await visitor.drop(2);

    // The earlier entry of this game has the moves that were made on the later one.
    await visitor.moveInHistory(-2);
    assert.equal(await visitor.discCount(), 5);
    await visitor.moveInHistory(-1);
    await visitor.press("Forward");
    assert.equal(await visitor.discCount(), 2);
    await visitor.moveInHistory(-1);
    assert.match(await visitor.text(), /^Two classic games/);

    await visitor.reload();
    await visitor.moveInHistory(4);
    assert.equal(await visitor.discCount(), 5);
    await visitor.press("Past games");
    assert.equal(await visitor.page.locator(".games li").count(), 2, "the game and the analysis");
  },
);

browserTest(
  "after a reload too, going back finds the daily code as it now stands",
  DEVICES.phone,
  async ({ open }) => {
    const visitor = await open();
    await visitor.press("Daily code", "pegdrop", "Daily code");
    await visitor.playCode("RRYB");
    await visitor.press("pegdrop", "Daily code");
    await visitor.press("Give up", "Really give up");
    const ending = await visitor.status();
    await visitor.reload();
    for (let visits = 0; visits < 2; visits++) {
      await visitor.page.goBack();
      await visitor.page.goBack();
      assert.equal(await visitor.status(), ending);
    }
  },
);

browserTest("a link's options count without a seed", DEVICES.phone, async ({ open }) => {
  const visitor = await open("?play=link4-for-two&size=8x7");
  assert.equal(await visitor.page.locator(".column").count(), 8);
  await visitor.go("?play=mastermind&pegs=5");
  await visitor.press("red");
  assert.equal(
    await visitor.page.locator(".tray [role=status]").textContent(),
    "red, empty, empty, empty, empty",
  );
});
