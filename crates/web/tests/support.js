// A plain static host with the built site in a folder, and a browser that visits it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const TARGET = fileURLToPath(new URL("../../../target", import.meta.url));
export const SITE = join(TARGET, "web");
export const SIZES = {
  phone: {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
  },
  desktop: { viewport: { width: 1280, height: 800 } },
};

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** `host.edit` may change a file on its way, or hold it back. `host.isDown` drops every request. */
export async function serve() {
  const host = { edit: (name, bytes) => bytes, isDown: false };
  const server = createServer(async (request, response) => {
    if (host.isDown) return request.socket.destroy();
    const path = request.url.split("?")[0];
    const name = path.slice(FOLDER.length) || "index.html";
    if (!path.startsWith(FOLDER) || !existsSync(join(SITE, name)))
      return response.writeHead(404).end();
    const bytes = await host.edit(name, readFileSync(join(SITE, name)));
    response
      .writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" })
      .end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.base = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

export function launchOptions() {
  const folders = process.env.PATH.split(delimiter);
  const found = folders.flatMap((folder) =>
    ["chromium", "chromium-browser"].map((name) => join(folder, name)),
  );
  return {
    executablePath: process.env.CHROMIUM ?? found.find(existsSync),
    args: ["--disable-quic"],
  };
}

/** The terminal's answer, from the development build. */
export function pegdrop(words, input = "", env = {}) {
  const options = { input, encoding: "utf8", env: { ...process.env, PEGDROP_HOME: "", ...env } };
  return execFileSync(join(TARGET, "debug/pegdrop"), words.split(" "), options);
}

/** Gives a function that declares a test, which fails on any console error or foreign request too. */
export function visits() {
  let browser;
  before(async () => (browser = await chromium.launch(launchOptions())));
  after(() => browser.close());
  return (name, options, run) =>
    test(name, async () => {
      const host = await serve();
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      const faults = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on(
        "request",
        (request) => request.url().includes(host.base) || faults.push(request.url()),
      );
      const open = async (query = "") => {
        const visitor = new Visitor(await context.newPage(), host.base, options.hasTouch);
        await visitor.go(query);
        return visitor;
      };
      try {
        await run({ open, context, host });
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
        host.close();
      }
    });
}

/** Uses the page as a person does: by what it shows, and by touch if the device has that. */
class Visitor {
  constructor(page, base, hasTouch) {
    Object.assign(this, { page, base, hasTouch });
  }

  async go(query) {
    await this.page.goto(this.base + query);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Waits until no search is under way. */
  async settle() {
    await this.page.locator("main h1").waitFor();
    await this.page.waitForFunction(() => !document.querySelector("main[data-searching]"));
  }

  control(name) {
    const named = { name, exact: true };
    const summary = this.page.locator("summary").filter({ hasText: name });
    return this.page.getByRole("button", named).or(this.page.getByRole("link", named)).or(summary);
  }

  async start(name) {
    await (this.hasTouch ? this.control(name).tap() : this.control(name).click());
  }

  async press(...names) {
    for (const name of names) {
      await this.start(name);
      await this.settle();
    }
  }

  async drop(...columns) {
    await this.press(...columns.map((column) => new RegExp(`^Column ${column}:`)));
  }

  async guess(code) {
    for (const symbol of code)
      await this.page.locator(".colors button", { hasText: symbol }).click();
    await this.press(/^(Guess|Hide the code)$/);
  }

  /** Gives the feedback for the computer's guess, if the code is `secret`. */
  async answer(secret) {
    const guess = (await this.page.locator(".current .peg").allTextContents()).join("");
    const [exact, nonExact] = pegdrop(`mastermind score ${secret} ${guess}`).match(/\d/g);
    await this.give(exact, nonExact);
  }

  async give(exact, nonExact) {
    for (const [group, name] of [
      ["Exact", exact],
      ["Non-exact", nonExact],
    ]) {
      await this.page
        .getByRole("group", { name: group, exact: true })
        .getByRole("button", { name })
        .click();
    }
    await this.press("Answer");
  }

  async choose(label, option) {
    await this.page
      .locator("label", { hasText: label })
      .locator("select")
      .selectOption({ label: option });
    await this.settle();
  }

  status() {
    return this.page.locator(".status").textContent();
  }

  text() {
    return this.page.locator("main").textContent();
  }

  discs() {
    return this.page.locator(".grid .slot .disc").count();
  }

  sharedLink() {
    return this.page.locator(".share pre").textContent();
  }
}
