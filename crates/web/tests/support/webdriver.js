// A small client of the W3C WebDriver protocol, for the browsers that Playwright cannot drive as
// Debian builds them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { eventually } from "./eventually.js";

/** The protocol's name for the identity of an element. */
const ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf";

/** The command line of each engine's driver, which still lacks the port, and its capabilities. */
export const ENGINES = {
  Firefox: {
    command: [process.env.GECKODRIVER ?? "geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(method, url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Starts the browser of `engine` with a fresh profile, and runs `body` with its `Session`. */
export async function withSession({ command, capabilities }, body) {
  const port = await freePort();
  const [program, ...args] = command;
  // A group of its own lets the driver, the browser and the X server be ended together.
  const driver = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  try {
    const url = `http://127.0.0.1:${port}`;
    await eventually(() => request("GET", `${url}/status`));
    const { sessionId } = await request("POST", `${url}/session`, {
      capabilities: { alwaysMatch: capabilities },
    });
    const sessionUrl = `${url}/session/${sessionId}`;
    await body(new Session(sessionUrl)).finally(() => request("DELETE", sessionUrl));
  } finally {
    process.kill(-driver.pid);
  }
}

/** One window of a browser. */
class Session {
  constructor(url) {
    this.url = url;
  }

  /** Sends a command of the protocol, such as "url" or "back". */
  send(command, body = {}) {
    return request("POST", `${this.url}/${command}`, body);
  }

  /** Calls `pageFunction` in the page, and returns its result. */
  evaluate(pageFunction, ...args) {
    return this.send("execute/sync", { script: `return (${pageFunction})(...arguments)`, args });
  }

  /** Clicks an `element` that `evaluate` has returned. */
  click(element) {
    return this.send(`element/${element[ELEMENT_KEY]}/click`);
  }

  /** Gives the focus to an `element` that `evaluate` has returned, and types `text`. */
  type(element, text) {
    return this.send(`element/${element[ELEMENT_KEY]}/value`, { text });
  }

  /** A picture of the window, as the bytes of a PNG file. */
  async picture() {
    return Buffer.from(await request("GET", `${this.url}/screenshot`), "base64");
  }
}
