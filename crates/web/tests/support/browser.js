// Declares tests that visit the built site in headless Chromium.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions } from "./environment.js";
import { startHost } from "./host.js";
import { Visitor } from "./visitor.js";

/** Playwright's options for each kind of device that the tests use. */
export const DEVICES = {
  phone: {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
  },
  desktop: { viewport: { width: 1280, height: 800 } },
};

/**
 * Starts one browser for the calling file, and returns `browserTest(name, device, body)`.
 *
 * Each such test has a host and a browser profile of its own. Its body gets that `host`, the
 * Playwright `context`, and `open(query)`, which returns a `Visitor` in a new tab. The test also
 * fails on any error in the console, and on any request to another host.
 */
export function setUpBrowser() {
  let browser;
  before(async () => {
    browser = await chromium.launch(launchOptions());
  });
  after(() => browser.close());
  return (name, device, body) => test(name, () => runTest(browser, device, body));
}

async function runTest(browser, device, body) {
  const host = await startHost();
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  const faults = collectFaults(context, host);
  const open = async (query = "") => {
    const visitor = new Visitor(await context.newPage(), host.baseUrl, device.hasTouch);
    await visitor.go(query);
    return visitor;
  };

  try {
    await body({ open, context, host });
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
    host.close();
  }
}

/** Returns a list that grows with each error in `context`, and each request that misses `host`. */
function collectFaults(context, host) {
  const faults = [];
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(message.text());
  });
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (!request.url().includes(host.baseUrl)) faults.push(request.url());
  });
  return faults;
}
