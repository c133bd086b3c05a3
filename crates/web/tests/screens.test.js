// Every screen, in both themes and sizes. The pictures go to target/screens.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { SIZES, TARGET, visits } from "./support.js";

const visit = visits();

/** Each goes on from the one before. */
const TOUR = {
  home: (visitor) => visitor.go(""),
  "no-games": (visitor) => visitor.press("Games"),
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
  mastermind: async (visitor) => {
    await visitor.go("?play=mastermind&seed=4");
    await visitor.guess("RRYB");
    await visitor.guess("GOYR");
    await visitor.press("blue", "Hold", "green", "Hint", "More of the hint");
  },
  "mastermind-over": async (visitor) => {
    await visitor.go("?play=daily&date=2026-12-25");
    await visitor.guess("RRYB");
    await visitor.guess("GOYR");
    await visitor.press("Give up", "Really give up", "Review");
  },
  "mastermind-large": async (visitor) => {
    await visitor.go("?play=mastermind&seed=4&pegs=8&colors=10&guesses=20");
    await visitor.guess("RPWCMKGO");
  },
  "mastermind-for-two": async (visitor) => {
    await visitor.go("?play=mastermind-for-two");
    await visitor.press("blue", "red");
  },
  crack: async (visitor) => {
    await visitor.go("?play=crack");
    await visitor.answer("YOBR");
  },
  "crack-conflict": async (visitor) => {
    while (/How close/.test(await visitor.status())) await visitor.give("0", "0");
  },
  games: (visitor) => visitor.press("Games"),
  statistics: async (visitor) => {
    await visitor.go("?play=mastermind&seed=1&pegs=1&colors=2");
    await visitor.guess("R");
    if (!/You win/.test(await visitor.status())) await visitor.guess("Y");
    await visitor.press("Statistics");
  },
  options: (visitor) => visitor.press("pegdrop", "Opponent and board", "Rules"),
  "bad-link": (visitor) => visitor.go("?pos=4444444"),
};

for (const [size, device] of Object.entries(SIZES)) {
  for (const colorScheme of ["light", "dark"]) {
    visit(
      `${size}, ${colorScheme}: every screen fits and passes axe`,
      { ...device, colorScheme },
      async ({ open }) => {
        const [visitor, findings] = [await open(), []];
        for (const [name, reach] of Object.entries(TOUR)) {
          await reach(visitor);
          const { page } = visitor;
          await page.evaluate(() => scrollTo(0, 0));
          await page.screenshot({
            path: join(TARGET, "screens", `${size}-${colorScheme}-${name}.png`),
            fullPage: true,
          });
          await page.evaluate(axe.source);
          const { violations } = await page.evaluate(() => window.axe.run());
          findings.push(
            ...violations.map(
              ({ id, nodes }) => `${name}: ${id} at ${nodes[0].html} ${nodes[0].failureSummary}`,
            ),
          );
          const width = await page.evaluate(() => document.documentElement.scrollWidth);
          if (width > device.viewport.width) findings.push(`${name}: it is ${width} wide`);
        }
        assert.deepEqual(findings, []);
      },
    );
  }
}

visit("discs fall, unless motion is to be reduced", SIZES.desktop, async ({ open }) => {
  const visitor = await open("?pos=4");
  const animation = () =>
    visitor.page.locator(".slot .disc").evaluate((disc) => getComputedStyle(disc).animationName);
  assert.equal(await animation(), "none");
  await visitor.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.equal(await animation(), "fall");
});
