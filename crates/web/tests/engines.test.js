// Plays the main flows of both games in Firefox and in WebKit, which is Safari's engine. All other
// tests run in Chromium. If PICTURES is set, a picture of each flow is left in target/screens.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pegdrop, TARGET } from "./support/environment.js";
import { eventually } from "./support/eventually.js";
import { startHost } from "./support/host.js";
import { ENGINES, withSession } from "./support/webdriver.js";

/** The site ignores a press that comes sooner than this after a change. */
const REACTION_MS = 500;
/** The protocol's character for the Enter key. */
const ENTER = "\uE007";

/** Runs in the page, and finds the control in view whose text starts with `start`. */
function findControl(start) {
  return [...document.querySelectorAll("a, button")].find(
    (control) =>
      control.textContent.startsWith(start) &&
      control.offsetWidth > 0 &&
      getComputedStyle(control).visibility === "visible",
  );
}

/** The steps of a player in the browser of `session`. */
function playerIn(session, baseUrl) {
  const text = (selector) =>
    session.evaluate((it) => document.querySelector(it)?.textContent, selector);
  const see = (pattern) =>
    eventually(async () => assert.match(await text("main:has(h1):not([data-searching])"), pattern));
  return {
    session,
    text,
    see,
    async go(query) {
      await session.send("url", { url: baseUrl + query });
      await see(/./);
    },
    async type(keys) {
      await sleep(REACTION_MS);
      await session.type(await session.evaluate(() => document.querySelector("main")), keys);
    },
    async press(...names) {
      for (const name of names) {
        await sleep(REACTION_MS);
        await session.click(await session.evaluate(findControl, name));
        await see(/./);
      }
    },
  };
}

const FLOWS = {
  async link4({ session, go, press, see, text }) {
    await go("?play=link4&strategy=perfect&first=computer&seed=7");
    const columns = [];
    while (/Your move/.test(await text(".status"))) {
      // The columns take turns, so that none fills up before the game is lost.
      columns.push(columns.length % 2 === 0 ? 1 : 7);
      await press(`Column ${columns.at(-1)}`);
      if (columns.length === 2) await session.send("refresh");
      await see(/Computer plays/);
    }
    const transcript = pegdrop("link4 --strategy perfect --first computer --seed 7", {
      input: columns.join("\n") + "\n",
    });
    assert.ok((await text(".share pre")).endsWith(`=${transcript.match(/Moves: (\d+)/)[1]}`));

    await press("Review");
    await see(/Who can force a win/);
    await session.send("back");
    await see(/Computer wins/);
  },

  async mastermind({ go, type, press, see }) {
    await go("?play=mastermind&seed=7");
    await type(`rryb${ENTER}`);
    await press("Hint", "Next hint");
    await see(/proves it/);
    await press("O", "G", "R", "B", "Guess");
    await see(/You win, in 2 guesses/);
    await press("Review");
    await see(/Skill \d+%/);
  },

  async crack({ go, type, see }) {
    await go("?play=crack");
    await type(`40${ENTER}`);
    await see(/Cracked in 1 guess/);
  },

  async friend({ go, press, see, text }) {
    await go("?play=link4-by-link");
    await press("Column 4");
    const transcript = pegdrop(`open ${await text(".share pre")} --name Bob`, { input: "3\n" });
    await go(transcript.match(/\?friend=\w+/)[0]);
    await see(/Bob plays 3\. Your move/);
  },
};

/** Runs in the page, and returns whether the parts of a screen with a board are all in view. */
function isAllInView() {
  const boxes = [...document.querySelectorAll(".say, .board > *, .tray")].map((part) =>
    part.getBoundingClientRect(),
  );
  return boxes.every(
    (box) => box.height > 20 && box.bottom <= innerHeight && box.right <= innerWidth,
  );
}

for (const [engineName, engine] of Object.entries(ENGINES)) {
  test(`in ${engineName}`, async (context) => {
    const host = await startHost();
    context.after(host.close);
    await withSession(engine, async (session) => {
      await session.send("window/rect", { width: 500, height: 800 });
      for (const [name, flow] of Object.entries(FLOWS)) {
        await context.test(name, async () => {
          await flow(playerIn(session, host.baseUrl));
          assert.ok(await session.evaluate(isAllInView));
          if (process.env.PICTURES) {
            mkdirSync(join(TARGET, "screens"), { recursive: true });
            writeFileSync(
              join(TARGET, "screens", `${engineName}-${name}.png`),
              await session.picture(),
            );
          }
        });
      }
    });
  });
}
