// Visits every screen in both themes and on both devices. Each must fit the window and pass axe,
// which checks accessibility. A picture of each is left in target/screens.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { DEVICES, setUpBrowser } from "./support/browser.js";
import { TARGET } from "./support/environment.js";

const browserTest = setUpBrowser();

/** The steps to each screen, by the name of its picture. Each goes on from the screen before. */
const TOUR = {
  home: (visitor) => visitor.go(""),
  "no-games": (visitor) => visitor.press("Past games"),
  "no-statistics": (visitor) => visitor.press("Statistics"),
  link4: async (visitor) => {
    await visitor.go("?play=link4&strategy=level:5&seed=3");
    await visitor.drop(4, 4, 2);
    await visitor.press("Hints");
  },
  "link4-over": async (visitor) => {
    for (const column of [1, 1, 7, 7, 1, 7, 1, 7]) {
      if (/Your move/.test(await visitor.status())) await visitor.drop(column);
    }
  },
  review: (visitor) => visitor.press("Review"),
  "review-better": (visitor) => visitor.press("Better move", "Threats"),
  analysis: async (visitor) => {
    await visitor.press("Analyse");
    await visitor.drop(6, 6);
  },
  explanation: async (visitor) => {
    await visitor.choose("Show", "how careful decides");
    await visitor.press("Open a position", "Share this position");
  },
  editor: (visitor) => visitor.press("Edit the position"),
  "large-board": (visitor) => visitor.go("?pos=eeffdcgj&size=10x10&connect=5"),
  puzzle: async (visitor) => {
    await visitor.go("?puzzle=5");
    await visitor.press("Hint");
  },
  "puzzle-solution": (visitor) => visitor.press("Solution"),
  course: (visitor) => visitor.go("?learn"),
  lesson: async (visitor) => {
    await visitor.go("?learn=parity");
    await visitor.drop(1);
  },
  mastermind: async (visitor) => {
    await visitor.go("?play=mastermind&seed=4");
    await visitor.playCode("RRYB");
    await visitor.playCode("GOYR");
    await visitor.press("blue", "Hold", "green", "Hint", "More of the hint");
  },
  "mastermind-codes": (visitor) => visitor.press("Cross out", "red", "All codes"),
  "mastermind-explanation": (visitor) => visitor.press("Fill", "Explain"),
  "mastermind-over": async (visitor) => {
    await visitor.go("?play=daily&date=2026-12-25");
    await visitor.playCode("RRYB");
    await visitor.playCode("GOYR");
    await visitor.press("Give up", "Really give up", "Review");
  },
  "mastermind-large": async (visitor) => {
    await visitor.go("?play=mastermind&seed=4&pegs=8&colors=10&guesses=20");
    await visitor.playCode("RPWCMKGO");
  },
  "mastermind-own-colours": async (visitor) => {
    await visitor.go("?play=mastermind&seed=4&hard=true&symbols=red,dark+red,plum,fig&colors=4");
    await visitor.playCode("RDPF");
    await visitor.playCode("RRRR");
  },
  "mastermind-for-two": async (visitor) => {
    await visitor.go("?play=mastermind-for-two");
    await visitor.press("blue", "red");
  },
  crack: async (visitor) => {
    await visitor.go("?play=crack");
    await visitor.answerFor("YOBR");
  },
  "crack-own-guess": (visitor) => visitor.press("Other guess", "blue"),
  "crack-conflict": async (visitor) => {
    await visitor.press("Cancel");
    while (/How close/.test(await visitor.status())) await visitor.answer(0, 0);
  },
  games: (visitor) => visitor.press("Past games"),
  "games-delete": (visitor) => visitor.press(/^Delete Crack/),
  statistics: async (visitor) => {
    await visitor.go("?play=mastermind&seed=1&pegs=1&colors=2");
    await visitor.playCode("R");
    if (!/You win/.test(await visitor.status())) await visitor.playCode("Y");
    await visitor.press("Statistics");
  },
  options: (visitor) => visitor.press("pegdrop", "Opponent and board", "Rules"),
  "bad-link": (visitor) => visitor.go("?pos=4444444"),
};

async function savePicture(page, fileName) {
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: join(TARGET, "screens", fileName), fullPage: true });
}

/** Describes each rule of axe that `page` breaks, and its width if that is too much for `device`. */
async function findFaults(page, device) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const faults = violations.map(
    ({ id, nodes }) => `${id} at ${nodes[0].html} ${nodes[0].failureSummary}`,
  );

  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  if (width > device.viewport.width) faults.push(`it is ${width} wide`);
  return faults;
}

for (const [deviceName, device] of Object.entries(DEVICES)) {
  for (const colorScheme of ["light", "dark"]) {
    browserTest(
      `${deviceName}, ${colorScheme}: every screen fits and passes axe`,
      { ...device, colorScheme },
      async ({ open }) => {
        const visitor = await open();
        const findings = [];
        for (const [name, goToScreen] of Object.entries(TOUR)) {
          await goToScreen(visitor);
          await savePicture(visitor.page, `${deviceName}-${colorScheme}-${name}.png`);
          for (const fault of await findFaults(visitor.page, device)) {
            findings.push(`${name}: ${fault}`);
          }
        }
        assert.deepEqual(findings, []);
      },
    );
  }
}

browserTest("discs fall, unless motion is to be reduced", DEVICES.desktop, async ({ open }) => {
  const visitor = await open("?pos=4");
  const animation = () =>
    visitor.page.locator(".slot .disc").evaluate((disc) => getComputedStyle(disc).animationName);
  assert.equal(await animation(), "none");
  await visitor.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.equal(await animation(), "fall");
});
