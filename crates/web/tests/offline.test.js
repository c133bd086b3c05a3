// The size of the site, its use offline, its updates, and installing it as an app.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { DEVICES, setUpBrowser } from "./support/browser.js";
import { launchOptions, SITE } from "./support/environment.js";
import { startHost } from "./support/host.js";

const browserTest = setUpBrowser();
const DEEP_BOOK = "link4-deep.bin";

function waitForServiceWorker(visitor) {
  return visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Waits until `file` is cached. Playwright's own waiting cannot poll an asynchronous function. */
async function waitUntilCached(visitor, file) {
  let isCached = false;
  while (!isCached) {
    isCached = await visitor.page.evaluate(async (file) => Boolean(await caches.match(file)), file);
  }
}

test("all but the deep book is at most 1.6 MB gzipped", (context) => {
  let bytes = 0;
  for (const name of readdirSync(SITE)) {
    if (name !== DEEP_BOOK) bytes += gzipSync(readFileSync(join(SITE, name))).length;
  }
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 1_600_000);
});

browserTest(
  "after one visit, the site works offline, deep book and all",
  DEVICES.phone,
  async ({ open, context, host }) => {
    const first = await open();
    await waitForServiceWorker(first);
    await waitUntilCached(first, DEEP_BOOK);
    await first.page.close();
    host.isDown = true;
    await context.setOffline(true);

    const visitor = await open("index.html?pos=44444433255");
    assert.match(await visitor.text(), /With perfect play/);
    await visitor.press("pegdrop", /^Play Link 4/);
    await visitor.drop(4);
    await visitor.reload();
    assert.equal(await visitor.discCount(), 2);
  },
);

browserTest(
  "play does not wait for the deep book, and is the same without it",
  DEVICES.desktop,
  async ({ open, host }) => {
    let releaseBook;
    const bookReleased = new Promise((resolve) => {
      releaseBook = resolve;
    });
    host.editFile = async (name, bytes) => {
      if (name === DEEP_BOOK) await bookReleased;
      return bytes;
    };
    const visitor = await open("?pos=44444433255");
    const scores = await visitor.page.locator(".lines").textContent();

    const loaded = visitor.page.waitForEvent("requestfinished", (request) =>
      request.url().endsWith(DEEP_BOOK),
    );
    releaseBook();
    await loaded;
    await visitor.press("Back", "Forward");
    assert.equal(await visitor.page.locator(".lines").textContent(), scores);
  },
);

browserTest(
  "a new version replaces the cached one, and the game goes on",
  DEVICES.desktop,
  async ({ open, host }) => {
    const visitor = await open("?play=link4-for-two");
    await visitor.drop(4);
    await waitForServiceWorker(visitor);

    // Each edit is a text to find in that file, and its replacement.
    const edits = {
      "index.html": [">Past games<", ">Newer<"],
      "service-worker.js": ['VERSION = "', 'VERSION = "newer'],
    };
    host.editFile = (name, bytes) => (edits[name] ? String(bytes).replace(...edits[name]) : bytes);
    await visitor.page.reload();
    await visitor.control("Newer").waitFor();
    await visitor.waitUntilIdle();
    assert.equal(await visitor.discCount(), 1);

    const cacheNames = await visitor.page.evaluate(() => caches.keys());
    assert.equal(cacheNames.length, 1);
    assert.match(cacheNames[0], /newer/);
  },
);

test("the browser finds nothing against installing it", async () => {
  const host = await startHost();
  // A private window can install nothing, so this browser needs a profile on the disk.
  const profile = mkdtempSync(join(tmpdir(), "pegdrop-"));
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  try {
    const page = await context.newPage();
    await page.goto(host.baseUrl);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors, []);
  } finally {
    await context.close();
    host.close();
    rmSync(profile, { recursive: true });
  }
});
