// The coach on the site: the course, the marks on threats, and a review that teaches.

import assert from "node:assert/strict";
import { DEVICES, setUpBrowser } from "./support/browser.js";

const browserTest = setUpBrowser();

browserTest(
  "a lesson survives a reload, and is listed as done",
  DEVICES.phone,
  async ({ open }) => {
    const visitor = await open("?learn");
    await visitor.press(/Four in a row/);
    await visitor.drop(7);
    assert.match(await visitor.status(), /^No: after column 7/);
    await visitor.drop(4);
    await visitor.reload();
    await visitor.drop(4);
    assert.match(await visitor.status(), /^Lesson done/);

    await visitor.go("?learn");
    assert.match(await visitor.page.locator(".games li").first().innerText(), /done/);
    await visitor.press("Statistics");
    assert.match(await visitor.page.locator("main").innerText(), /1 of 11 lessons/);
  },
);

browserTest("threats are marked, also for a screen reader", DEVICES.phone, async ({ open }) => {
  const visitor = await open("?pos=4344355");
  await visitor.press("Threats");
  await visitor.reload();
  assert.equal(await visitor.page.locator(".threat").count(), 2);
  const name = /Column 2: empty; threat for Red on b2 \(even\)/;
  assert.equal(await visitor.page.getByRole("button", { name }).count(), 1);
});

browserTest("a review says why, and shows the better move", DEVICES.phone, async ({ open }) => {
  const visitor = await open("?game=4445352133444667553336766556711111777222");
  const sentences = () => visitor.page.locator(".say").innerText();
  assert.match(await sentences(), /a threat on [a-g][1-6]/);
  assert.match(await visitor.text(), /decided the game/);
  await visitor.press("Better");
  assert.match(await sentences(), /The better line: \[6\]/);
});
