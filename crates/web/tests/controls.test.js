// Presses the controls of every screen on a small phone. The effect of a press must be in view, and
// a second press 90 ms later must do nothing, unless the control is meant for repeating.

import assert from "node:assert/strict";
import { DEVICES, setUpBrowser } from "./support/browser.js";
import { goToScreen, TOUR } from "./support/tour.js";

const browserTest = setUpBrowser();

/** Export and Import lead to the browser's own windows, and the drop-down lists are not tapped. */
const CONTROLS = ":is(a, button, summary, .move):not([data-export])";

/**
 * Runs in the page, and returns a name for the kind of each control, or null to leave it out.
 * Controls that differ only in a number or a colour are of one kind.
 */
function kindsOf(controls) {
  const screen = document.title.split(/[ :]/)[0];
  return controls.map((control) => {
    if (!control.checkVisibility({ visibilityProperty: true })) return null;
    // These two lead to where the player is already.
    if (control.matches("body:has(.home) .brand, .counter [aria-pressed=true]")) return null;
    if (control.closest("header")) return control.textContent || control.id;
    const group = control.closest(
      ".grid, .holes, .colors > button, .counter, .marks, .line, .chart, .games .open, .correct",
    );
    const state = control.hasAttribute("aria-disabled") ? ", dimmed" : "";
    return `${screen}: ${group?.classList[0] ?? (group ? "colour" : control.textContent)}${state}`;
  });
}

/** Runs in the page, and describes what it has, what of that is in view, and where the tab is. */
function snapshot() {
  const isInView = (element) => {
    const { left, top, width, height } = element.getClientRects()[0] ?? new DOMRect(-1, -1);
    // This finds nothing outside the window, and something else where the element is scrolled away.
    const found = document.elementFromPoint(left + width / 2, top + Math.min(height / 2, 8));
    return (
      element.id === "toast" ||
      element.contains(found) ||
      Boolean(found?.closest("button")?.contains(element))
    );
  };
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".hidden"),
    );
  const sentences = shown("h1, h2, p, label").filter((it) => it.textContent);
  const describe = (it) =>
    [it.className, it.ariaPressed, it.ariaCurrent, it.childElementCount || it.textContent].join();
  return {
    whole: [location.href, history.length, document.documentElement.outerHTML].join(),
    view: [
      location.href,
      document.documentElement.dataset.theme,
      ...shown("body *").filter(isInView).map(describe),
    ].join(),
    sentences: sentences.map((it) => it.textContent),
    sentencesInView: sentences.filter(isInView).map((it) => it.textContent),
  };
}

/** Taps `point` after a pause of so many milliseconds, and returns a snapshot of the outcome. */
async function tap(visitor, point, pauseMs) {
  await visitor.page.evaluate((pauseMs) => (globalThis.pauseMs = pauseMs), pauseMs);
  await visitor.page.touchscreen.tap(point.x, point.y);
  await visitor.page.waitForFunction(() => !globalThis.isGoingBack);
  await visitor.waitUntilIdle();
  return visitor.page.evaluate(snapshot);
}

/** Taps `control` twice. It returns what went wrong, and whether the screen has changed. */
async function tapTwice(visitor, control) {
  const { point, isRepeatable } = await control.evaluate((element) => {
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return {
      point: { x: x + width / 2, y: y + height / 2 },
      isRepeatable: element.hasAttribute("data-repeat"),
    };
  });
  const before = await visitor.page.evaluate(snapshot);
  const first = await tap(visitor, point, 1000);
  const second = await tap(visitor, point, 90);

  const faults = { unseen: [], doubled: [] };
  const isNew = (sentence) => !before.sentences.includes(sentence);
  if (first.whole !== before.whole && first.view === before.view)
    faults.unseen.push("nothing in view changes");
  if (first.sentences.some(isNew) && !first.sentencesInView.some(isNew)) {
    faults.unseen.push(`"${first.sentences.find(isNew)}" is out of view`);
  }
  if (second.whole !== first.whole && !isRepeatable) faults.doubled.push("the second tap acts");
  return { faults, hasChanged: second.whole !== before.whole };
}

/** Runs in each page. It stands in for the device's list of apps, and notes a move back. */
function prepare() {
  navigator.share = async ({ text }) => {
    const toast = document.getElementById("toast");
    toast.textContent += text;
  };
  const back = history.back.bind(history);
  history.back = () => {
    globalThis.isGoingBack = true;
    back();
  };
  addEventListener("popstate", () => (globalThis.isGoingBack = false));
}

browserTest(
  "the controls of every screen",
  DEVICES.smallPhone,
  async ({ open, context, subtest }) => {
    await context.addInitScript(prepare);
    const visitor = await open();
    const controls = visitor.page.locator(CONTROLS);
    const triedKinds = new Set([null]);
    const findings = { unseen: [], doubled: [] };

    for (const [name, steps] of Object.entries(TOUR)) {
      await goToScreen(visitor, steps);
      let isAtScreen = true;
      for (const [index, kind] of (await controls.evaluateAll(kindsOf)).entries()) {
        if (triedKinds.has(kind)) continue;
        triedKinds.add(kind);
        if (!isAtScreen) await goToScreen(visitor, steps);
        const { faults, hasChanged } = await tapTwice(visitor, controls.nth(index));
        await visitor.page.evaluate(() => (globalThis.pauseMs = 1000));
        isAtScreen = !hasChanged;
        for (const type of ["unseen", "doubled"]) {
          findings[type].push(...faults[type].map((fault) => `${name}, ${kind}: ${fault}`));
        }
      }
    }

    assert.ok(triedKinds.size > 100, `only ${triedKinds.size} kinds of control were found`);
    await subtest("have their effect in view", () => assert.deepEqual(findings.unseen, []));
    await subtest("ignore a second tap", () => assert.deepEqual(findings.doubled, []));
  },
);
