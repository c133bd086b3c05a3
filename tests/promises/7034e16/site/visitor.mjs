// Serves the built site, and uses it as a visitor does.
//
// The site's layout and sentences may change, so a visitor relies only on these:
// - the address, and the keys that the manual lists;
// - the accessible names of the board's columns ("Column 4: ..."), of the pegs and of the feedback;
// - the controls "Continue" and "Export", and the input for a file on the page of games.
//
// PEGDROP_SITE and PEGDROP_BINARY may name the site's folder and the terminal program, and CHROMIUM
// the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const SITE = process.env.PEGDROP_SITE ?? join(ROOT, "target/web");
const BINARY = process.env.PEGDROP_BINARY ?? join(ROOT, "target/debug/pegdrop");
const { chromium } = createRequire(join(ROOT, "crates/web/package.json"))("playwright-core");

/** Where the site is on its host. Every other path is an empty page of the same origin. */
const SITE_PATH = "/pegdrop/";
const CONTENT_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Long enough for a very busy machine. */
const TIMEOUT_MS = 60_000;
const POLL_MS = 50;
/** The site may ignore input that comes before a person could have seen the screen. */
const REACTION_MS = 600;

/** The words by which a column's name may tell its discs. */
const DISC_WORDS = /\b(x|o|you|computer|red|yellow)\b/gi;

/** Runs the terminal program, and returns its standard output. */
function pegdrop(args, { input = "", home = "" } = {}) {
  const env = { ...process.env, PEGDROP_HOME: home };
  return execFileSync(BINARY, args, { input, env, encoding: "utf8" });
}

/** Returns the ConnectX object of a position or a link, as the terminal reads it. */
export function readPosition(text, boardFlags = []) {
  return JSON.parse(pegdrop(["link4", "convert", "--to", "connectx", ...boardFlags, text]));
}

/** Returns the terminal's `history` and `stats`, as JSON, after it has imported `exported`. */
function importIntoTerminal(exported) {
  const home = mkdtempSync(join(tmpdir(), "pegdrop-"));
  try {
    pegdrop(["import", "-"], { input: exported, home });
    const history = parseJsonLines(pegdrop(["history", "--json"], { home }));
    const stats = JSON.parse(pegdrop(["stats", "--json"], { home }));
    return { history, stats };
  } finally {
    rmSync(home, { recursive: true });
  }
}

export function parseJsonLines(text) {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return lines.map((line) => JSON.parse(line));
}

/**
 * Writes a board as text, such as ",ab,a,". Each column lists its discs from the bottom. The owner
 * of the first disc listed is "a", so the text does not depend on what the players are called.
 */
function boardText(columns) {
  const firstOwner = columns.flat()[0];
  const letter = (owner) => (owner === firstOwner ? "a" : "b");
  return columns.map((discs) => discs.map(letter).join("")).join(",");
}

/** Returns the `boardText` of a ConnectX object, whose cells start with the top row. */
function connectxText({ board, columns }) {
  const discs = Array.from({ length: columns }, () => []);
  for (const [index, cell] of board.entries()) {
    if (cell !== 0) discs[index % columns].unshift(cell);
  }
  return boardText(discs);
}

/** Repeats the assertions in `check` until they pass, and fails as they do after the timeout. */
export async function eventually(check) {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(POLL_MS);
  }
}

/** One tab, in a browser profile of its own. */
class Visitor {
  constructor(page, origin) {
    this.page = page;
    this.origin = origin;
  }

  async open(query) {
    await this.page.goto(this.origin + SITE_PATH + query);
  }

  /** Puts `entries` into local storage without running the site, as an earlier release left them. */
  async fillStorage(entries) {
    await this.page.goto(this.origin);
    await this.page.evaluate((entries) => Object.assign(globalThis.localStorage, entries), entries);
  }

  address() {
    return new URL(this.page.url());
  }

  /** Returns all that a screen reader is told, with each accessible name in double quotes. */
  accessibleText() {
    return this.page.locator("body").ariaSnapshot();
  }

  /** Returns the `boardText` of the Link 4 board on the screen, or "" if there is none. */
  async board() {
    const text = await this.accessibleText();
    // A semicolon ends the discs. A hint may follow it.
    const names = [...text.matchAll(/"Column \d+\b([^";]*)/g)];
    return boardText(names.map(([, discs]) => discs.toLowerCase().match(DISC_WORDS) ?? []));
  }

  /** Asserts that the screen shows the discs of a ConnectX object. */
  async assertBoard(position) {
    assert.equal(await this.board(), connectxText(position), this.page.url());
  }

  async waitForBoard(position) {
    await eventually(() => this.assertBoard(position));
  }

  /** Waits for an accessible name that matches `pattern`. */
  async waitForName(pattern) {
    await eventually(async () => assert.match(await this.accessibleText(), pattern));
  }

  async press(...keys) {
    await sleep(REACTION_MS);
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types a Mastermind code into the row of pegs, and sends it. */
  async enterCode(code) {
    await this.waitForName(/"Peg 1\b/);
    await this.press(...code.toLowerCase());
    await this.press("Enter");
  }

  async click(name) {
    const control = this.page
      .getByRole("button", { name })
      .or(this.page.getByRole("link", { name }));
    await control.first().waitFor();
    await sleep(REACTION_MS);
    await control.first().click();
  }

  async importFile(path) {
    await this.open("?page=games");
    await this.page.locator("input[type=file]").setInputFiles(path);
    await sleep(REACTION_MS);
  }

  /** Exports the site's games, and returns the terminal's `history` and `stats` of them. */
  async exportToTerminal() {
    await this.open("?page=games");
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.click(/^Export/),
    ]);
    return importIntoTerminal(readFileSync(await download.path(), "utf8"));
  }
}

function answerRequest(request, response) {
  const path = new URL(request.url, "http://localhost").pathname;
  if (!path.startsWith(SITE_PATH)) {
    response.writeHead(200, { "Content-Type": "text/html" }).end();
    return;
  }

  const file = join(SITE, path.slice(SITE_PATH.length) || "index.html");
  if (!existsSync(file)) {
    response.writeHead(404).end();
    return;
  }
  const type = CONTENT_TYPES[extname(file)] ?? "application/octet-stream";
  response.writeHead(200, { "Content-Type": type }).end(readFileSync(file));
}

function findChromium() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => [
    join(folder, "chromium"),
    join(folder, "chromium-browser"),
  ]);
  return process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
}

const server = createServer(answerRequest);
let browser;

before(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  browser = await chromium.launch({ executablePath: findChromium() });
});

after(async () => {
  await browser?.close();
  server.close().closeAllConnections();
});

/** Declares a test whose function `run` gets a `Visitor` who has never been to the site. */
export function visit(name, run) {
  test(name, async () => {
    const context = await browser.newContext({ reducedMotion: "reduce", colorScheme: "light" });
    context.setDefaultTimeout(TIMEOUT_MS);
    try {
      await run(new Visitor(await context.newPage(), `http://127.0.0.1:${server.address().port}`));
    } finally {
      await context.close();
    }
  });
}
