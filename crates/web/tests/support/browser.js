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
  smallPhone: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

/**
 * Starts one browser for the calling file, and returns `browserTest(name, device, body)`.
 *
 * Each such test has a host and a browser profile of its own, and also fails on any error in the
 * console and on any request to another host. Its body gets an object with these properties:
 *
 * - `host`, and the profile's `context` in Playwright.
 * - `open(query)`, which returns a `Visitor` in a new tab.
 * - `openElsewhere(query)`, which does the same in a new profile.
 * - `subtest(name, body)`, which runs a test within this one.
 */
export function setUpBrowser() {
  let browser;
  before(async () => {
    browser = await chromium.launch(launchOptions());
  });
  after(() => browser.close());
  return (name, device, body) =>
    test(name, (testContext) => runTest(browser, device, body, testContext));
}

async function runTest(browser, device, body, testContext) {
  const host = await startHost();
  const contexts = [];
  const faults = [];
  const newProfile = async () => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...device });
    contexts.push(context);
    collectFaults(context, host, faults);
    await context.addInitScript(pauseBeforeEachPress);
    return context;
  };
  const openIn = async (context, query = "") => {
    const visitor = new Visitor(await context.newPage(), host.baseUrl, device.hasTouch);
    await visitor.go(query);
    return visitor;
  };

  try {
    const context = await newProfile();
    const open = (query) => openIn(context, query);
    const openElsewhere = async (query) => openIn(await newProfile(), query);
    await body({ open, openElsewhere, context, host, subtest: testContext.test.bind(testContext) });
    assert.deepEqual(faults, []);
  } finally {
    await Promise.all(contexts.map((context) => context.close()));
    host.close();
  }
}

/**
 * Runs in each page. The site ignores a press that comes sooner than a person could have meant it,
 * and a test is quicker than any person. So the page's clock stands still, and only moves on by
 * `globalThis.pauseMs` before each press. A test gets the real clock by deleting `performance.now`.
 */
function pauseBeforeEachPress() {
  let now = 0;
  globalThis.pauseMs = 1000;
  performance.now = () => now;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (now += globalThis.pauseMs), { capture: true });
  }
}

/** Adds each error in `context` to `faults`, and each request that misses `host`. */
function collectFaults(context, host, faults) {
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(message.text());
  });
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (!request.url().includes(host.baseUrl)) faults.push(request.url());
  });
}
