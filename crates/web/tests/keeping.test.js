import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pegdrop, SIZES, TARGET, visits } from "./support.js";

const visit = visits();
const HOME_V1 = join(TARGET, "../tests/data/home-v1");

const listed = (visitor) => visitor.page.locator(".games li").allTextContents();

async function exported(visitor) {
  await visitor.press("Games");
  const download = visitor.page.waitForEvent("download");
  await visitor.press("Export");
  return readFileSync(await (await download).path(), "utf8");
}

async function imported(visitor, files) {
  const before = await visitor.status();
  await visitor.page.getByLabel("Import").setInputFiles(files);
  await visitor.page.waitForFunction(
    (before) => document.querySelector(".status").textContent !== before,
    before,
  );
  return visitor.status();
}

const file = (buffer) => ({ name: "<b>.json", mimeType: "text/plain", buffer });

visit("settings and the theme survive a reload", SIZES.desktop, async ({ open }) => {
  const visitor = await open();
  await visitor.press("Opponent and board", "Dark theme");
  await visitor.choose("Opponent", "perfect");
  await visitor.choose("Columns", "8");
  await visitor.reload();
  await visitor.press(/^Play Link 4 perfect/);
  assert.equal(await visitor.page.locator(".column").count(), 8);
  assert.equal(await visitor.page.locator("html").getAttribute("data-theme"), "dark");
});

visit(
  "two tabs that go on with one game keep both, and see each other's",
  SIZES.desktop,
  async ({ open }) => {
    const one = await open("?play=link4-for-two");
    await one.drop(4);
    const [other, list] = [await open(), await open("?page=games")];
    await other.press("Continue");
    await one.drop(1, 1);
    await other.drop(7);
    await list.page.getByText("after 2 moves").waitFor();
    await list.page.getByText("after 3 moves").waitFor();
    await one.reload();
    assert.deepEqual([await one.discs(), (await listed(list)).length], [3, 2]);
  },
);

const HOSTILE_STORAGE = {
  "is full": () => {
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

for (const [cause, script] of Object.entries(HOSTILE_STORAGE)) {
  visit(
    `when storage ${cause}, play goes on, survives a reload and is exported`,
    SIZES.phone,
    async ({ open, context }) => {
      await context.addInitScript(`if (location.protocol === "http:") (${script})()`);
      const visitor = await open("?play=link4-for-two");
      await visitor.drop(4, 4);
      assert.ok((await visitor.page.getByRole("alert").textContent()).includes(cause));
      await visitor.reload();
      assert.match(await exported(visitor), /"moves":"44"/);
    },
  );
}

visit("a damaged or newer entry is left alone, with a message", SIZES.phone, async ({ open }) => {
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
});

visit(
  "the terminal's files are imported, and an export goes back to it unchanged",
  SIZES.desktop,
  async ({ open }) => {
    const [visitor, scratch] = [await open("?page=games"), mkdtempSync(join(tmpdir(), "pegdrop-"))];
    const games = readdirSync(join(HOME_V1, "games")).map((name) => join(HOME_V1, "games", name));
    assert.equal(
      await imported(visitor, [...games, join(HOME_V1, "settings.json")]),
      "Imported 8 games and the settings.",
    );
    const text = await exported(visitor);
    const utf16 = Buffer.from("\ufeff" + text.replaceAll("\n", "\r\n"), "utf16le");
    assert.match(await imported(visitor, file(utf16)), /0 games.*8 were here already/);
    assert.match(
      await imported(visitor, file(Buffer.from(text + "oops"))),
      /Cannot import <b>.json: line 10/,
    );

    cpSync(HOME_V1, join(scratch, "old"), { recursive: true });
    const at = (home) => ({ PEGDROP_HOME: join(scratch, home) });
    pegdrop("import -", text, at("new"));
    assert.deepEqual(
      [pegdrop("export", "", at("new")), pegdrop("export", "", at("old"))],
      [text, text],
    );
    rmSync(scratch, { recursive: true });

    for (let index = 0; index < games.length; index++) {
      await visitor.page.locator(".games button").nth(index).click();
      await visitor.settle();
      assert.equal(await visitor.page.locator(".grid, .rack").count(), 1);
      await visitor.page.goBack();
    }
  },
);

visit(
  "when storage fills up in mid-game, a reload keeps that one game and the settings",
  SIZES.phone,
  async ({ open }) => {
    const visitor = await open("?play=link4-for-two");
    await visitor.drop(4);
    await visitor.page.evaluate(HOSTILE_STORAGE["is full"]);
    await visitor.drop(4, 4);
    await visitor.press("pegdrop", "Rules");
    await visitor.choose("Pegs", "5");
    await visitor.reload();
    const [settings, ...games] = (await exported(visitor)).trim().split("\n").map(JSON.parse);
    assert.deepEqual([settings.rules.pegs, games.map((game) => game.moves)], [5, ["444"]]);
  },
);
