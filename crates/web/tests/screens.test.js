// Visits every screen. Each must fit every window, also with large text, and pass axe, which checks
// accessibility. If PICTURES is set, a picture of each screen in each window and theme is left in
// target/screens.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { DEVICES, setUpBrowser } from "./support/browser.js";
import { TARGET } from "./support/environment.js";
import { goToScreen, TOUR } from "./support/tour.js";

const browserTest = setUpBrowser();

/** `textSize` is the browser's setting, in pixels. axe runs in the theme `auditedIn`, if any. */
const WINDOWS = {
  small: { width: 320, height: 568, textSize: 16, auditedIn: "light" },
  tall: { width: 390, height: 844, textSize: 16 },
  sideways: { width: 568, height: 320, textSize: 16 },
  "large-text": { width: 320, height: 568, textSize: 32 },
  desktop: { width: 1280, height: 800, textSize: 16, auditedIn: "dark" },
};

/** Runs in the page, and describes each way in which the screen does not fit the window. */
function findMisfits() {
  const misfits = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) misfits.push(`the page is ${scrollWidth} wide`);
  if (!document.querySelector(".play")) return misfits;
  if (scrollHeight > innerHeight) misfits.push(`the page is ${scrollHeight} high`);

  const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
  const checkWithin = (selector, outer) => {
    for (const element of document.querySelectorAll(selector)) {
      const box = element.getBoundingClientRect();
      const overhangs = [
        outer.left - box.left,
        outer.top - box.top,
        box.right - outer.right,
        box.bottom - outer.bottom,
      ];
      if (Math.max(...overhangs) > 1) misfits.push(`${selector} is cut off`);
    }
  };
  checkWithin(
    ".say, .board, .tray, .top > *, .tray :is(a, button)",
    new DOMRect(0, 0, innerWidth, innerHeight),
  );
  // A rack may scroll, but the whole of a Link 4 board is needed at once.
  checkWithin(".grid", boxOf(".board"));

  const lineHeight = parseFloat(getComputedStyle(document.querySelector(".say")).lineHeight);
  if (boxOf(".say").height < 2 * lineHeight) misfits.push("the sentences have no room");
  if (boxOf(".board").height < 100) misfits.push("the board has no room");
  for (const part of document.querySelectorAll(".say, .board, .panel")) {
    if (part.scrollWidth > part.clientWidth + 1)
      misfits.push(`.${part.classList[0]} is too narrow`);
  }
  return misfits;
}

/** Describes each rule of axe that `page` breaks. */
async function audit(page) {
  const options = { resultTypes: ["violations"] };
  const { violations } = await page.evaluate((options) => window.axe.run(options), options);
  return violations.map(({ id, nodes }) => `${id} at ${nodes[0].html} ${nodes[0].failureSummary}`);
}

function setTheme(page, theme) {
  return page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
}

/** Shows the screen called `name` in each window, and returns what is wrong with it. */
async function inspect(page, devTools, name) {
  const findings = [];
  await page.evaluate(axe.source);
  for (const [windowName, { width, height, textSize, auditedIn }] of Object.entries(WINDOWS)) {
    await page.setViewportSize({ width, height });
    await devTools.send("Page.setFontSizes", { fontSizes: { standard: textSize } });
    const faults = await page.evaluate(findMisfits);
    if (auditedIn) {
      await setTheme(page, auditedIn);
      faults.push(...(await audit(page)));
    }
    findings.push(...faults.map((fault) => `${name}, ${windowName}: ${fault}`));

    for (const theme of process.env.PICTURES ? ["light", "dark"] : []) {
      await setTheme(page, theme);
      await page.screenshot({
        path: join(TARGET, "screens", `${windowName}-${theme}-${name}.png`),
      });
    }
  }
  return findings;
}

browserTest(
  "every screen fits and passes axe",
  { viewport: DEVICES.smallPhone.viewport },
  async ({ open, context }) => {
    const visitor = await open();
    const devTools = await context.newCDPSession(visitor.page);
    const findings = [];
    for (const [name, steps] of Object.entries(TOUR)) {
      await visitor.page.setViewportSize(DEVICES.smallPhone.viewport);
      await goToScreen(visitor, steps);
      findings.push(...(await inspect(visitor.page, devTools, name)));
    }
    assert.ok(findings.length === 0, [...new Set(findings)].join("\n"));
  },
);

browserTest("discs fall, unless motion is to be reduced", DEVICES.desktop, async ({ open }) => {
  const visitor = await open("?pos=4");
  const animation = () =>
    visitor.page.locator(".slot .disc").evaluate((disc) => getComputedStyle(disc).animationName);
  assert.equal(await animation(), "none");
  await visitor.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.equal(await animation(), "fall");
});

browserTest(
  "no sentence calls a disc by a terminal's letter",
  DEVICES.desktop,
  async ({ open }) => {
    const visitor = await open();
    for (const name of [
      "link4-over",
      "review",
      "explanation",
      "puzzle-solution",
      "lesson",
      "lesson-mistake",
    ]) {
      await goToScreen(visitor, TOUR[name]);
      assert.doesNotMatch(await visitor.page.locator("main").innerText(), /\b[XOMC]\b/, name);
    }
  },
);

browserTest("only a first game explains the key pegs", DEVICES.smallPhone, async ({ open }) => {
  const visitor = await open("?play=mastermind&seed=7");
  await visitor.playCode("RGYY");
  const callout = visitor.page.locator(".callout");
  assert.match(await callout.textContent(), /1 right and in place.*1 right but misplaced/);

  await visitor.playCode("OGRB");
  await visitor.go("?play=mastermind&seed=8");
  await visitor.playCode("RGYY");
  assert.equal(await callout.count(), 0);
});
