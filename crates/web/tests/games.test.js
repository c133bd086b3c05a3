// Plays each game on the site, and compares seeded and daily games with the terminal's.

import assert from "node:assert/strict";
import { DEVICES, setUpBrowser } from "./support/browser.js";
import { pegdrop } from "./support/environment.js";

const browserTest = setUpBrowser();

/** Plays the leftmost open column until the game ends, and returns the columns that it played. */
async function playLeftmost(visitor) {
  const columns = [];
  while (/Your move/.test(await visitor.status())) {
    const openColumns = visitor.page.locator(".column", { hasNotText: "full" });
    const label = await openColumns.first().ariaSnapshot();
    const column = label.match(/Column (\d+)/)[1];
    await visitor.drop(column);
    columns.push(column);
  }
  return columns;
}

for (const [deviceName, device] of Object.entries({
  phone: DEVICES.phone,
  desktop: DEVICES.desktop,
})) {
  browserTest(
    `${deviceName}: one tap starts Link 4, which survives a reload and ends`,
    device,
    async ({ open }) => {
      const visitor = await open();
      await visitor.press(/^Play Link 4/);
      await visitor.drop(4, 4);
      assert.match(await visitor.status(), /^Computer plays \d\. Your move/);
      const board = await visitor.board();
      await visitor.reload();
      assert.equal(await visitor.board(), board);

      await visitor.press("Undo");
      assert.equal(await visitor.discCount(), 2);
      await playLeftmost(visitor);
      await visitor.press("Review");
      assert.match(await visitor.text(), /Kept the result: You \d+ of/);
      await visitor.press("Past games");
      assert.equal(await visitor.page.locator(".games li").count(), 1);
    },
  );

  browserTest(
    `${deviceName}: hints win at Mastermind, across a reload`,
    device,
    async ({ open }) => {
      const visitor = await open();
      await visitor.press(/^Play Mastermind/);
      for (let guesses = 1; !/You win/.test(await visitor.status()); guesses++) {
        await visitor.press("Hint");
        while (await visitor.control("Next hint").count()) {
          await visitor.press("Next hint");
        }
        await visitor.press("Take that guess", "Guess");
        await visitor.reload();
        assert.equal(await visitor.page.getByRole("img", { name: /non-exact/ }).count(), guesses);
      }
      await visitor.press("Statistics");
      assert.match(await visitor.text(), /Won 1 of 1/);
    },
  );

  browserTest(
    `${deviceName}: the daily puzzle is the terminal's, and can be solved`,
    device,
    async ({ open }) => {
      const { position, solution } = JSON.parse(pegdrop("link4 puzzle --daily 2026-12-25 --json"));
      const visitor = await open("?puzzle=daily&date=2026-12-25");
      await visitor.press("Analyse");
      assert.equal(new URL(visitor.page.url()).search, `?pos=${position}`);
      await visitor.page.goBack();

      // The solution has the moves of both sides.
      const ownMoves = solution.filter((_, index) => index % 2 === 0);
      for (const column of ownMoves) {
        if (!/Solved/.test(await visitor.status())) await visitor.drop(column);
      }
      assert.equal(await visitor.status(), "Solved, without a slip!");
    },
  );

  browserTest(
    `${deviceName}: the computer cracks a code, after a correction`,
    device,
    async ({ open }) => {
      const visitor = await open("?play=crack");
      while (/How close/.test(await visitor.status())) await visitor.answer(0, 0);
      assert.match(await visitor.status(), /No code fits/);

      while (await visitor.control("Undo").isEnabled()) await visitor.press("Undo");
      await visitor.answer(0, 0);
      await visitor.press(/correct clue 1/);
      await visitor.answer(4, 0);
      assert.match(await visitor.status(), /Cracked in 1 guess/);

      await visitor.press("Play again");
      while (/How close/.test(await visitor.status())) await visitor.answerFor("YOBR");
      assert.match(await visitor.status(), /The code is Y O B R/);
    },
  );
}

for (const [strategy, size] of [
  ["level:4", "7x6"],
  ["perfect", "7x6"],
  ["minimax", "9x7"],
]) {
  browserTest(
    `a seeded game against ${strategy} on ${size} is the terminal's`,
    DEVICES.desktop,
    async ({ open }) => {
      const visitor = await open(
        `?play=link4&strategy=${strategy}&size=${size}&first=computer&seed=7`,
      );
      const columns = await playLeftmost(visitor);
      const transcript = pegdrop(
        `link4 --strategy ${strategy} --size ${size} --first computer --seed 7`,
        { input: columns.join("\n") + "\n" },
      );

      const siteMoves = new URL(await visitor.sharedText()).searchParams.get("game");
      const terminalMoves = transcript.match(/Moves: (\d+)/)[1];
      assert.equal(siteMoves, terminalMoves);
    },
  );
}

browserTest(
  "the daily code is the terminal's, and its result is for sharing",
  DEVICES.phone,
  async ({ open }) => {
    const visitor = await open("?play=daily&date=2026-12-25");
    await visitor.playCode("RRYB");
    await visitor.press("Give up", "Really give up");
    const transcript = pegdrop("mastermind --daily 2026-12-25 --plain", {
      input: "RRYB\ngive up\n",
    });
    assert.ok(transcript.includes(await visitor.status()), transcript);
    assert.match(await visitor.sharedText(), /X\/10\n[●○·]{4}\n.*date=2026-12-25$/);
  },
);

browserTest(
  "two people swap, and the code that one sets is nowhere on the page",
  DEVICES.phone,
  async ({ open }) => {
    const visitor = await open("?play=mastermind-for-two");
    await visitor.playCode("GGOO");
    assert.equal(await visitor.page.locator(".rack .peg").count(), 0);
    await visitor.playCode("GGOR");
    await visitor.playCode("GGOR");
    assert.match(await visitor.status(), /guess 1 already/);
    await visitor.press("Erase");
    await visitor.playCode("O");
    await visitor.press("Swap and go on");
    assert.match(await visitor.text(), /Player 2, set a code.*Player 1 has 2 points/);
  },
);

browserTest("both games are played by the keyboard alone", DEVICES.desktop, async ({ open }) => {
  const visitor = await open("?play=link4-for-two");
  const type = async (...keys) => {
    for (const key of keys) await visitor.page.keyboard.press(key);
  };
  await type("ArrowRight", "Enter", "ArrowLeft", "Space", "4", "3", "u", "3", "4", "3", "4");
  assert.equal(await visitor.status(), "Red plays 4. Red wins!");

  await visitor.go("?play=mastermind&seed=1");
  await type("r", "Y", "3", "g", "Backspace", "4", "h", "Enter");
  assert.deepEqual(await visitor.page.locator(".rack .peg").allTextContents(), [..."RYBOO"]);
});

browserTest(
  "the editor makes a position, whose scores are exact",
  DEVICES.phone,
  async ({ open }) => {
    const visitor = await open("?pos=44");
    await visitor.press("Edit the position");
    await visitor.drop(5, 5);
    assert.ok(await visitor.control("Done").isDisabled());
    await visitor.press("Remove");
    await visitor.drop(5);
    await visitor.press("Add yellow");
    await visitor.drop(3);
    await visitor.press("Done");
    await visitor.reload();
    assert.match(await visitor.text(), /3 loses in 18 moves \(best\)/);
  },
);

browserTest(
  "the page stays live in a long search, which can be stopped",
  DEVICES.desktop,
  async ({ open }) => {
    const visitor = await open("?play=link4-for-two");
    // A review of this game would take an hour for each move.
    const slowGame = {
      format: "pegdrop-game",
      version: 1,
      updated: 1,
      game: "link4",
      board: "10x10",
      moves: "ee",
      computer: null,
      seed: 1,
      move_time: 3_600_000,
    };
    await visitor.page.evaluate(
      (json) => localStorage.setItem("pegdrop/games/1.json", json),
      JSON.stringify(slowGame),
    );
    await visitor.go("");
    await visitor.press("Continue");

    const workerStarted = visitor.page.waitForEvent("worker");
    await visitor.pressWithoutWaiting("Review");
    const worker = await workerStarted;
    const workerEnded = new Promise((resolve) => worker.on("close", resolve));
    await visitor.page.locator(".waiting").waitFor();
    await visitor.press("Stop");
    await workerEnded;

    await visitor.press("pegdrop", "Analysis board");
    assert.match(await visitor.text(), /4 wins in 21 moves/);
  },
);
