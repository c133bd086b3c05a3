// Where the tests find the built site, the terminal program and Chromium.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const WORKSPACE = fileURLToPath(new URL("../../../..", import.meta.url));
export const TARGET = join(WORKSPACE, "target");
/** The folder that `cargo xtask web` builds. */
export const SITE = join(TARGET, "web");
/** The data that these tests share with those of the terminal program. */
export const TEST_DATA = join(WORKSPACE, "tests/data");

/** Playwright's options for the Chromium that `CHROMIUM` names, or else the one on the path. */
export function launchOptions() {
  return { executablePath: process.env.CHROMIUM ?? findChromium(), args: ["--disable-quic"] };
}

/** The same for the whole browser, since `CHROMIUM` may name the quicker headless shell. */
export function wholeBrowserOptions() {
  return { ...launchOptions(), executablePath: findChromium() ?? process.env.CHROMIUM };
}

function findChromium() {
  for (const folder of process.env.PATH.split(delimiter)) {
    for (const name of ["chromium", "chromium-browser"]) {
      const path = join(folder, name);
      if (existsSync(path)) return path;
    }
  }
  return undefined;
}

/**
 * Runs the development build of the terminal program, and returns its output. `commandLine` is
 * split at its spaces. The program stores its games in the folder `home`, or else nowhere.
 */
export function pegdrop(commandLine, { input = "", home = "" } = {}) {
  const options = { input, encoding: "utf8", env: { ...process.env, PEGDROP_HOME: home } };
  return execFileSync(join(TARGET, "debug/pegdrop"), commandLine.split(" "), options);
}
