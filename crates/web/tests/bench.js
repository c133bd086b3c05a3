// The browser's half of `cargo xtask bench web`.
//
// Its argument is a file with the moves of one Link 4 position on each line. It solves them all in
// a web worker of the site's page, and prints one line: the seconds, the nodes, the page's longest
// wait for an animation frame in seconds, and then the score of each position.

import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { launchOptions } from "./support/environment.js";
import { startHost } from "./support/host.js";

/** The script that the host serves in the place of the site's own worker. */
const WORKER_SCRIPT = `
  import init, { BenchmarkSolver } from "./web.js";
  onmessage = async ({ data: games }) => {
    await init({ module_or_path: await (await fetch("web_bg.wasm")).arrayBuffer() });
    const started = performance.now();
    const solver = new BenchmarkSolver();
    const scores = games.map((moves) => solver.solve(moves));
    postMessage({ seconds: (performance.now() - started) / 1000, nodes: solver.nodes(), scores });
  };`;

/** Runs in the page, and returns the numbers to print. */
async function measure(games) {
  const worker = new Worker("worker.js", { type: "module" });

  let longestWaitMs = 0;
  let lastFrameTime = performance.now();
  const onFrame = () => {
    const now = performance.now();
    longestWaitMs = Math.max(longestWaitMs, now - lastFrameTime);
    lastFrameTime = now;
    requestAnimationFrame(onFrame);
  };
  onFrame();

  worker.postMessage(games);
  const { data } = await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
  });
  return [data.seconds, data.nodes, longestWaitMs / 1000, ...data.scores];
}

const host = await startHost();
const browser = await chromium.launch(launchOptions());
try {
  host.editFile = (name, bytes) => (name === "worker.js" ? WORKER_SCRIPT : bytes);
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(host.baseUrl, { waitUntil: "networkidle" });

  const games = readFileSync(process.argv[2], "utf8").trim().split("\n");
  const numbers = await page.evaluate(measure, games);
  console.log(numbers.join(" "));
} finally {
  await browser.close();
  host.close();
}
