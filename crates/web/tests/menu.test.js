// The home page offers the menu of `tests/data/menu.json`, which the terminal's tests check too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DEVICES, setUpBrowser } from "./support/browser.js";
import { TEST_DATA } from "./support/environment.js";

const browserTest = setUpBrowser();
const MENU = JSON.parse(readFileSync(join(TEST_DATA, "menu.json"), "utf8"));

/** The name of each item that the home page offers, in its cards or in the header. */
function itemNames(visitor) {
  return visitor.page.locator("header nav a, .home .item .name, .home .resume button");
}

/** Runs in the page, and describes each drop-down list as `menu.json` does. */
function describeLists(lists) {
  return lists.map((list) => ({
    label: list.labels[0].querySelector("span").textContent,
    value: list.selectedOptions[0].textContent,
    choices: [...list.options].map((option) => option.textContent),
  }));
}

browserTest("a new player gets the shared menu and settings", DEVICES.phone, async ({ open }) => {
  const visitor = await open();

  // The site groups the items by game, so their order differs.
  const names = await itemNames(visitor).allTextContents();
  assert.deepEqual(names.toSorted(), MENU.items.toSorted());

  const settings = await visitor.page.locator("main select").evaluateAll(describeLists);
  assert.deepEqual(settings, MENU.settings);
});

browserTest("each item of the menu opens a screen of its own", DEVICES.phone, async ({ open }) => {
  const visitor = await open();
  const titles = [await visitor.page.title()];
  for (const name of MENU.items) {
    await itemNames(visitor).getByText(name, { exact: true }).tap();
    await visitor.waitUntilIdle();

    const title = await visitor.page.title();
    assert.ok(!titles.includes(title), `${name} opens ${title}`);
    assert.doesNotMatch(title, /does not work/);
    titles.push(title);
    await visitor.press("pegdrop");
  }
});

browserTest("a game adds Continue and Your blunders", DEVICES.phone, async ({ open }) => {
  const visitor = await open("?play=link4");
  await visitor.drop(4);
  await visitor.press("pegdrop");

  const names = await itemNames(visitor).allTextContents();
  assert.deepEqual(names.toSorted(), [...MENU.items, "Continue", "Your blunders"].toSorted());
  await visitor.press("Your blunders");
  assert.match(await visitor.text(), /^Puzzle from your own games/);
});
