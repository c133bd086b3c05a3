// Waits for what no event announces.

import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a very busy machine. */
const TIMEOUT_MS = 30_000;
const POLL_MS = 50;

/** Repeats `attempt` until it no longer throws, and throws as it does after the timeout. */
export async function eventually(attempt) {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(POLL_MS);
  }
}
