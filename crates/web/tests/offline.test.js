import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions, serve, SITE, SIZES, visits } from "./support.js";

const visit = visits();
const BOOK = "link4-deep.bin";

const isControlled = (visitor) =>
  visitor.page.waitForFunction(() => navigator.serviceWorker.controller);

test("all but the deep book is at most 1.5 MB gzipped", (context) => {
  const names = readdirSync(SITE).filter((name) => name !== BOOK);
  const bytes = names.reduce(
    (sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length,
    0,
  );
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 1_500_000);
});

visit(
  "after one visit, the site works offline, deep book and all",
  SIZES.phone,
  async ({ open, context, host }) => {
    const first = await open();
    await isControlled(first);
    while (!(await first.page.evaluate(async (book) => Boolean(await caches.match(book)), BOOK)));
    await first.page.close();
    host.isDown = true;
    await context.setOffline(true);

    const visitor = await open("index.html?pos=44444433255");
    assert.match(await visitor.text(), /With perfect play/);
    await visitor.press("pegdrop", /^Play Link 4/);
    await visitor.drop(4);
    await visitor.reload();
    assert.equal(await visitor.discs(), 2);
  },
);

visit(
  "play does not wait for the deep book, and is the same without it",
  SIZES.desktop,
  async ({ open, host }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    host.edit = (name, bytes) => (name === BOOK ? held.then(() => bytes) : bytes);
    const visitor = await open("?pos=44444433255");
    const scores = await visitor.page.locator(".lines").textContent();
    const loaded = visitor.page.waitForEvent("requestfinished", (request) =>
      request.url().endsWith(BOOK),
    );
    release();
    await loaded;
    await visitor.press("Back", "Forward");
    assert.equal(await visitor.page.locator(".lines").textContent(), scores);
  },
);

visit(
  "a new version replaces the cached one, and the game goes on",
  SIZES.desktop,
  async ({ open, host }) => {
    const visitor = await open("?play=link4-for-two");
    await visitor.drop(4);
    await isControlled(visitor);
    const edits = {
      "index.html": [">Games<", ">Newer<"],
      "service-worker.js": ['VERSION = "', 'VERSION = "newer'],
    };
    host.edit = (name, bytes) => (edits[name] ? String(bytes).replace(...edits[name]) : bytes);
    await visitor.page.reload();
    await visitor.control("Newer").waitFor();
    await visitor.settle();
    assert.equal(await visitor.discs(), 1);
    assert.deepEqual(
      (await visitor.page.evaluate(() => caches.keys())).map((name) => name.includes("newer")),
      [true],
    );
  },
);

test("the browser finds nothing against installing it", async () => {
  // A private window can install nothing.
  const [host, profile] = [await serve(), mkdtempSync(join(tmpdir(), "pegdrop-"))];
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  try {
    const page = await context.newPage();
    await page.goto(host.base);
    const session = await context.newCDPSession(page);
    assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  } finally {
    await context.close();
    host.close();
    rmSync(profile, { recursive: true });
  }
});
