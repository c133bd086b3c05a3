// How the site keeps games and settings: in local storage, across tabs, and in exported files.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEVICES, setUpBrowser } from "./support/browser.js";
import { pegdrop, TEST_DATA } from "./support/environment.js";

const browserTest = setUpBrowser();
/** A folder of the terminal program, with its settings and every kind of game. */
const HOME_V1 = join(TEST_DATA, "home-v1");

/** Exports the games, and returns the text of the file. */
async function exportGames(visitor) {
  await visitor.press("Past games");
  const download = visitor.page.waitForEvent("download");
  await visitor.press("Export");
  return readFileSync(await (await download).path(), "utf8");
}

/** Imports `files`, and returns what the status line then says. */
async function importFiles(visitor, files) {
  const before = await visitor.status();
  await visitor.page.getByLabel("Import").setInputFiles(files);
  await visitor.page.waitForFunction(
    (before) => document.querySelector(".status").textContent !== before,
    before,
  );
  return visitor.status();
}

/** A file to import. Its name looks like markup, which the page must show as text. */
function fileWith(buffer) {
  return { name: "<b>.json", mimeType: "text/plain", buffer };
}

browserTest("settings and the theme survive a reload", DEVICES.desktop, async ({ open }) => {
  const visitor = await open();
  await visitor.press("Opponent and board", "Dark theme");
  await visitor.choose("Opponent", "perfect");
  await visitor.choose("Columns", "8");
  await visitor.reload();
  await visitor.press(/^Play Link 4 on 8x6 against perfect/);
  assert.equal(await visitor.page.locator(".column").count(), 8);
  assert.equal(await visitor.page.locator("html").getAttribute("data-theme"), "dark");
});

browserTest("a second tab follows a game, and says so", DEVICES.desktop, async ({ open }) => {
  const one = await open("?play=link4-for-two");
  await one.drop(4);
  const other = await open();
  const list = await open("?page=games");
  await other.press("Continue");

  await one.drop(1);
  await other.page.getByText("has gone on in another window").waitFor();
  assert.equal(await other.discCount(), 2);
  await other.drop(7);
  await list.page.getByText("after 3 moves").waitFor();
  assert.equal(await list.page.locator(".games li").count(), 1);
});

browserTest("a second tab reads a large import once", DEVICES.desktop, async ({ open }) => {
  const games = 1000;
  const other = await open();
  await other.page.evaluate(() => {
    const getItem = Storage.prototype.getItem;
    globalThis.reads = 0;
    Storage.prototype.getItem = function (key) {
      globalThis.reads += key.includes("/games/") ? 1 : 0;
      return getItem.call(this, key);
    };
  });

  const game = { format: "pegdrop-game", version: 1, game: "link4", board: "7x6", moves: "44" };
  const line = (seed) => JSON.stringify({ ...game, updated: seed, seed, move_time: 1000 });
  const text = Array.from({ length: games }, (_, seed) => line(seed)).join("\n");
  await importFiles(await open("?page=games"), fileWith(Buffer.from(text)));
  await other.page.waitForFunction((games) => globalThis.reads >= games, games);
  assert.equal(await other.page.evaluate(() => globalThis.reads), games);
});

browserTest("a game is deleted only after a yes", DEVICES.phone, async ({ open }) => {
  const visitor = await open("?play=link4-for-two");
  await visitor.drop(4);
  await visitor.press("Past games", /^Delete Link 4/, "Keep", /^Delete Link 4/, "Delete");
  await visitor.reload();
  assert.match(await visitor.status(), /There are none yet/);
});

browserTest(
  "the browser is asked to keep the games, once there are any",
  DEVICES.phone,
  async ({ open, context }) => {
    await context.addInitScript(() => {
      globalThis.requests = 0;
      if (navigator.storage) navigator.storage.persist = async () => ++globalThis.requests;
    });
    const visitor = await open("?play=link4-for-two");
    const requests = () => visitor.page.evaluate(() => globalThis.requests);
    assert.equal(await requests(), 0);
    await visitor.drop(4, 4);
    assert.equal(await requests(), 1);
  },
);

/** Scripts that make local storage fail, each under the words by which the site reports that. */
const STORAGE_FAILURES = {
  "is full": () => {
    // Each item that does not fit halves the size, until not even one character fits.
    for (let size = 1 << 22, index = 0; size > 0; index++) {
      try {
        localStorage.setItem(`${size}-${index}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  "is switched off": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    }),
};

for (const [cause, script] of Object.entries(STORAGE_FAILURES)) {
  browserTest(
    `when storage ${cause}, play goes on, survives a reload and is exported`,
    DEVICES.phone,
    async ({ open, context }) => {
      // A new tab starts on about:blank, which has no storage.
      await context.addInitScript(`if (location.protocol === "http:") (${script})()`);
      const visitor = await open("?play=link4-for-two");
      await visitor.drop(4, 4);
      assert.ok((await visitor.page.getByRole("alert").textContent()).includes(cause));
      await visitor.reload();
      assert.match(await exportGames(visitor), /"moves":"44"/);
    },
  );
}

browserTest(
  "a damaged or newer entry is left alone, with a message",
  DEVICES.phone,
  async ({ open }) => {
    const visitor = await open();
    const entries = {
      "pegdrop/games/1.json": "{",
      "pegdrop/settings.json": '{"format":"pegdrop-settings","version":9}',
    };
    await visitor.page.evaluate((entries) => Object.assign(localStorage, entries), entries);
    await visitor.reload();
    assert.match(await visitor.page.getByRole("alert").textContent(), /newer pegdrop.*damaged/);
    await visitor.press("Dismiss", "Rules");
    await visitor.choose("Pegs", "5");
    assert.deepEqual(await visitor.page.evaluate(() => ({ ...localStorage })), entries);
  },
);

browserTest(
  "the terminal's files are imported, and an export goes back to it unchanged",
  DEVICES.desktop,
  async ({ open }) => {
    const visitor = await open("?page=games");
    const games = readdirSync(join(HOME_V1, "games")).map((name) => join(HOME_V1, "games", name));
    assert.equal(
      await importFiles(visitor, [...games, join(HOME_V1, "settings.json")]),
      "Imported 8 games and the settings.",
    );

    const text = await exportGames(visitor);
    const utf16 = Buffer.from("\ufeff" + text.replaceAll("\n", "\r\n"), "utf16le");
    assert.match(await importFiles(visitor, fileWith(utf16)), /0 games.*8 were here already/);
    assert.match(
      await importFiles(visitor, fileWith(Buffer.from(text + "oops"))),
      /Cannot import <b>.json: line 10/,
    );

    assert.match(await importFiles(visitor, fileWith(Buffer.from("4453"))), /no export of pegdrop/);

    const scratch = mkdtempSync(join(tmpdir(), "pegdrop-"));
    const originalHome = join(scratch, "original");
    const importedHome = join(scratch, "imported");
    cpSync(HOME_V1, originalHome, { recursive: true });
    pegdrop("import -", { input: text, home: importedHome });
    assert.equal(pegdrop("export", { home: originalHome }), text);
    assert.equal(pegdrop("export", { home: importedHome }), text);
    rmSync(scratch, { recursive: true });

    // Opening an unfinished game moves it to the top, so each is found by its title.
    const gameButtons = visitor.page.locator(".games .open");
    const titles = await gameButtons.evaluateAll((buttons) =>
      buttons.map((button) => button.querySelector("span").firstChild.textContent),
    );
    assert.equal(titles.length, games.length);
    for (const title of titles) {
      await gameButtons.filter({ hasText: title }).last().click();
      await visitor.waitUntilIdle();
      assert.equal(await visitor.page.locator(".grid, .rack").count(), 1);
      await visitor.press("Past games");
    }
  },
);

browserTest(
  "when storage fills up in mid-game, a reload keeps that one game and the settings",
  DEVICES.phone,
  async ({ open }) => {
    const visitor = await open("?play=link4-for-two");
    await visitor.drop(4);
    await visitor.page.evaluate(STORAGE_FAILURES["is full"]);
    await visitor.drop(4, 4);
    await visitor.press("pegdrop", "Rules");
    await visitor.choose("Pegs", "5");
    await visitor.reload();

    const lines = (await exportGames(visitor)).trim().split("\n");
    const [settings, ...games] = lines.map((line) => JSON.parse(line));
    assert.equal(settings.rules.pegs, 5);
    assert.deepEqual(
      games.map((game) => game.moves),
      ["444"],
    );
  },
);

browserTest(
  "a game against an outside program opens after a warning",
  DEVICES.phone,
  async ({ open }) => {
    const game = {
      format: "pegdrop-game",
      version: 1,
      updated: 1,
      game: "link4",
      board: "7x6",
      moves: "44",
      computer: { strategy: "engine:my-engine", side: "second", starts: false },
      seed: 1,
      move_time: 1000,
    };
    const visitor = await open("?page=games");
    await importFiles(visitor, fileWith(Buffer.from(JSON.stringify(game))));
    await visitor.press(/^Link 4 against engine:my-engine/);
    assert.match(await visitor.text(), /Outside programs run only in the terminal/);

    await visitor.press("Open it anyway");
    assert.equal(await visitor.discCount(), 2);
    assert.match(await visitor.status(), /can play only in the terminal/);
    assert.equal(await visitor.page.locator(".column[data-do]").count(), 0);
    await visitor.reload();
    assert.equal(await visitor.discCount(), 2);
  },
);
