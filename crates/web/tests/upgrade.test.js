// A visitor plays on the site of an earlier release, and then gets this one.
//
// Building that site takes minutes, so the test runs only if `EARLIER_SITE` names its folder. The
// promise tests always check the storage that each release once wrote.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DEVICES, setUpBrowser } from "./support/browser.js";
import { SITE } from "./support/environment.js";

const NAME = "every game of an earlier site is there after an upgrade";
const earlierSite = process.env.EARLIER_SITE;

/** Plays or begins a game of each kind, and ends in the middle of one. */
async function playEveryKind(visitor) {
  await visitor.go("?play=link4&seed=7&strategy=level:1");
  await visitor.drop(4, 2, 1, 3);
  await visitor.go("?play=mastermind&seed=7");
  await visitor.playCode("RRYY");
  await visitor.playCode("OGRB");
  await visitor.go("?play=daily&date=2026-12-25");
  await visitor.playCode("YOOR");
  await visitor.go("?play=mastermind-for-two");
  await visitor.playCode("YOBR");
  await visitor.playCode("RRYY");
  await visitor.go("?play=crack");
  await visitor.answer(1, 0);
  await visitor.go("?play=link4-for-two");
  await visitor.drop(4, 4, 5);
}

/** Returns the time and the moves of each game in the export of a new tab. */
async function exportedGames(open) {
  const visitor = await open("?page=games");
  const download = visitor.page.waitForEvent("download");
  await visitor.press("Export");
  const lines = readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\n");
  await visitor.page.close();

  const games = lines.slice(1).map((line) => JSON.parse(line));
  return games.map((game) => [game.updated, game.moves ?? game.guesses ?? game.clues]);
}

async function statistics(open) {
  const visitor = await open("?page=statistics");
  const figures = await visitor.page.locator("main td").allTextContents();
  await visitor.page.close();
  return figures;
}

async function upgrade({ open, host, context }) {
  host.site = earlierSite;
  const visitor = await open();
  await playEveryKind(visitor);
  const games = await exportedGames(open);
  const figures = await statistics(open);
  assert.equal(games.length, 6);
  assert.notDeepEqual(figures, []);

  // A browser stops an idle service worker between visits. One that still serves a closed tab would
  // keep its successor waiting for minutes.
  const devTools = await context.newCDPSession(visitor.page);
  await devTools.send("ServiceWorker.enable");
  await devTools.send("ServiceWorker.stopAllWorkers");

  // The service worker finds the new version, and the page then reloads by itself.
  host.site = SITE;
  await visitor.page.reload();
  await visitor.page.getByRole("link", { name: "Past games" }).waitFor();
  await visitor.waitUntilIdle();
  assert.equal(await visitor.discCount(), 3);
  assert.deepEqual(await exportedGames(open), games);
  assert.deepEqual(await statistics(open), figures);

  // The game that was open goes on as the same game.
  await visitor.drop(5);
  const afterMove = await exportedGames(open);
  assert.deepEqual(afterMove.slice(0, -1), games.slice(0, -1));
  assert.equal(afterMove.at(-1)[1], "4455");
}

if (earlierSite) setUpBrowser()(NAME, DEVICES.desktop, upgrade);
else test(NAME, { skip: "EARLIER_SITE is not set" });
