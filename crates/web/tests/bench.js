// For `cargo xtask bench web`: solves the move lists of a file in a worker of the site's
// page. Prints the seconds, the nodes, the longest wait for a frame in seconds, and the scores.

import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { launchOptions, serve } from "./support.js";

const WORKER = `
  import init, { BareSolver } from "./web.js";
  onmessage = async ({ data: games }) => {
    await init({ module_or_path: await (await fetch("web_bg.wasm")).arrayBuffer() });
    const started = performance.now();
    const solver = new BareSolver();
    const scores = games.map((moves) => solver.solve(moves));
    postMessage({ seconds: (performance.now() - started) / 1000, nodes: solver.nodes(), scores });
  };`;

async function measure(games) {
  const worker = new Worker("worker.js", { type: "module" });
  let [longest, latest] = [0, performance.now()];
  (function frame() {
    [longest, latest] = [Math.max(longest, performance.now() - latest), performance.now()];
    requestAnimationFrame(frame);
  })();
  worker.postMessage(games);
  const { data } = await new Promise((resolve, reject) =>
    Object.assign(worker, { onmessage: resolve, onerror: reject }),
  );
  return [data.seconds, data.nodes, longest / 1000, ...data.scores];
}

const [host, browser] = [await serve(), await chromium.launch(launchOptions())];
try {
  host.edit = (name, bytes) => (name === "worker.js" ? WORKER : bytes);
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(host.base, { waitUntil: "networkidle" });
  const games = readFileSync(process.argv[2], "utf8").trim().split("\n");
  console.log((await page.evaluate(measure, games)).join(" "));
} finally {
  await browser.close();
  host.close();
}
