// The size of the site, its use offline, its updates, and installing it as an app.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { DEVICES, setUpBrowser } from "./support/browser.js";
import { pegdrop, SITE, wholeBrowserOptions } from "./support/environment.js";
import { eventually } from "./support/eventually.js";
import { startHost } from "./support/host.js";

const browserTest = setUpBrowser();
const BOOK_PARTS = ["link4-shallow.bin", "link4-deep.bin"];

function waitForServiceWorker(visitor) {
  return visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Waits until `file` is cached. Playwright's own waiting cannot poll an asynchronous function. */
async function waitUntilCached(visitor, file) {
  const isCached = async (file) => Boolean(await caches.match(file));
  await eventually(async () => assert.ok(await visitor.page.evaluate(isCached, file), file));
}

test("all but the opening book is at most 1 MB gzipped", (context) => {
  let bytes = 0;
  for (const name of readdirSync(SITE)) {
    if (!BOOK_PARTS.includes(name)) bytes += gzipSync(readFileSync(join(SITE, name))).length;
  }
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 1_000_000);
});

browserTest(
  "after one visit, the site works offline, book and all",
  DEVICES.phone,
  async ({ open, context, host }) => {
    const first = await open();
    await waitForServiceWorker(first);
    for (const file of BOOK_PARTS) await waitUntilCached(first, file);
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

/** Makes `host` hold the opening book back, and returns the function that releases it. */
function holdBookBack(host) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  host.editFile = async (name, bytes) => {
    if (BOOK_PARTS.includes(name)) await released;
    return bytes;
  };
  return release;
}

browserTest(
  "without the book, the answers are the same",
  DEVICES.desktop,
  async ({ open, host }) => {
    const releaseBook = holdBookBack(host);
    const visitor = await open("?play=link4&strategy=level:5&seed=3");
    await visitor.drop(4, 4);
    const transcript = pegdrop("link4 --strategy level:5 --seed 3", { input: "4\n4\n" });
    assert.equal(await visitor.sharedQuery(), `?game=${transcript.match(/--moves (\d+)/)[1]}`);

    await visitor.go("?pos=44444433255");
    const scores = await visitor.page.locator(".lines").textContent();
    releaseBook();
    await waitUntilCached(visitor, BOOK_PARTS[1]);
    await visitor.press("Back", "Forward");
    assert.equal(await visitor.page.locator(".lines").textContent(), scores);
  },
);

browserTest(
  "a wait for the book is shown, and ends with it",
  DEVICES.desktop,
  async ({ open, host }) => {
    const releaseBook = holdBookBack(host);
    const visitor = await open();
    await visitor.pressWithoutWaiting("Analysis board");
    const message = visitor.page.getByText("slow until the opening book has loaded");
    await message.waitFor();
    releaseBook();
    await visitor.waitUntilIdle();
    assert.match(await visitor.text(), /4 wins in 21 moves/);
    assert.equal(await message.count(), 0);
  },
);

browserTest(
  "offline works on a host that does not serve the folder",
  DEVICES.phone,
  async ({ open, context, host }) => {
    host.servesFolder = false;
    const visitor = await open("index.html");
    await waitForServiceWorker(visitor);
    host.isDown = true;
    await context.setOffline(true);
    await visitor.go("?play=mastermind");
    assert.match(await visitor.status(), /Choose your pegs/);
  },
);

browserTest(
  "all files are cached again after the caches were cleared",
  DEVICES.phone,
  async ({ open }) => {
    const visitor = await open();
    await waitForServiceWorker(visitor);
    await visitor.page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    await visitor.reload();
    for (const name of readdirSync(SITE)) {
      if (name !== "service-worker.js") await waitUntilCached(visitor, name);
    }
  },
);

browserTest("a worker that fails is started again", DEVICES.phone, async ({ open }) => {
  const visitor = await open("?play=link4&seed=1");
  await visitor.page.evaluate(() => {
    let failures = 3;
    globalThis.Worker = class extends Worker {
      postMessage(message) {
        if (failures-- > 0) setTimeout(() => this.onerror(new Event("error")));
        else super.postMessage(message);
      }
    };
  });
  await visitor.drop(4);
  assert.match(await visitor.status(), /its script cannot be loaded/);
  await visitor.press("Try again");
  assert.match(await visitor.status(), /^Computer plays/);
});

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
  // Neither a private window nor the headless shell can install anything, so this needs the whole
  // browser with a profile on the disk.
  const profile = mkdtempSync(join(tmpdir(), "pegdrop-"));
  const context = await chromium.launchPersistentContext(profile, wholeBrowserOptions());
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
