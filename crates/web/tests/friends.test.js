// Two friends play by links, each in a browser profile of their own, or in the terminal.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEVICES, setUpBrowser } from "./support/browser.js";
import { pegdrop } from "./support/environment.js";

const browserTest = setUpBrowser();
const NEW_GAME = "?play=link4-by-link";

/** Presses "Send the link", and returns the query of the link that the device was handed. */
async function send(visitor) {
  await visitor.page.evaluate(() => {
    navigator.share = async ({ text }) => (globalThis.sent = text);
  });
  await visitor.press("Send the link");
  const link = await visitor.page.evaluate(() => globalThis.sent);
  assert.ok(link.startsWith(`${visitor.baseUrl}?friend=`), link);
  return new URL(link).search;
}

function storage(visitor) {
  return visitor.page.evaluate(() => ({ ...localStorage }));
}

browserTest(
  "two profiles finish a game by links alone",
  DEVICES.phone,
  async ({ open, openElsewhere }) => {
    const ann = await open();
    await ann.press("Play a friend by link");
    await ann.drop(4);
    await ann.page.getByLabel("Your name").fill("<b>X</b>");
    const bob = await openElsewhere(await send(ann));
    assert.match(await bob.status(), /^<b>X<\/b> plays 4\. Your move\. You are yellow/);
    for (const key of ["?", "t", "v", "e", "u"])
      assert.equal(await bob.page.locator(`[data-key="${key}"]`).count(), 0);

    for (let rounds = 0; rounds < 3; rounds++) {
      await bob.drop(1);
      await bob.page.getByLabel("Your name").fill("Bob");
      await ann.go(await send(bob));
      assert.match(await ann.status(), /^Bob plays 1\. Your move\./);
      await ann.drop(4);
      await bob.go(await send(ann));
    }
    assert.match(await ann.status(), /You win!/);
    assert.match(await bob.status(), /<b>X<\/b> wins\./);
    await bob.press("Review");

    for (const visitor of [ann, bob]) {
      await visitor.press("Past games");
      assert.equal(await visitor.page.locator(".games li").count(), 1);
    }
    assert.match(await ann.text(), /by link with Bob/);
  },
);

browserTest(
  "a stale, foreign or altered link changes nothing",
  DEVICES.phone,
  async ({ open, openElsewhere }) => {
    const ann = await open(NEW_GAME);
    await ann.drop(4);
    const invitation = await send(ann);
    const bob = await openElsewhere(invitation);
    await bob.drop(3);
    const reply = await send(bob);
    const stranger = await openElsewhere(reply);
    assert.match(await stranger.text(), /for a game that is not stored here/);
    assert.deepEqual(await storage(stranger), {});

    await stranger.go(invitation);
    await stranger.drop(5);
    const otherReply = await send(stranger);
    await ann.go(`${reply}.`);
    const stored = await storage(ann);
    const causes = {
      [reply.slice(0, -3)]: /cut short or changed/,
      [reply.slice(0, 30) + (reply[30] === "a" ? "b" : "a") + reply.slice(31)]:
        /cut short or changed/,
      [otherReply]: /does not answer your last move/,
      [invitation]: /an old one, from move 1, and your game has 2 moves/,
    };
    for (const [query, cause] of Object.entries(causes)) {
      await ann.go(query);
      assert.match(await ann.text(), cause);
      assert.deepEqual(await storage(ann), stored);
    }
    await ann.press("Open the game");
    assert.equal(await ann.discCount(), 2);
  },
);

browserTest(
  "a challenge hides its code, and has one try",
  DEVICES.phone,
  async ({ open, openElsewhere }) => {
    const ann = await open();
    await ann.press("Challenge a friend by link");
    await ann.playCode("YOBR");
    await ann.page.getByLabel("Your name").fill("Ann");
    const challenge = await send(ann);
    assert.doesNotMatch(challenge, /yobr/i);

    const bob = await openElsewhere(challenge);
    assert.match(await bob.text(), /Ann/);
    await bob.playCode("RRRR");
    await bob.go("");
    await bob.go(challenge);
    await bob.playCode("YOBR");
    assert.match(await bob.status(), /You win, in 2 guesses/);
    assert.equal(await bob.sharedQuery(), challenge);
  },
);

browserTest("the terminal answers a link of the site", DEVICES.phone, async ({ open, host }) => {
  const ann = await open(NEW_GAME);
  const home = mkdtempSync(join(tmpdir(), "pegdrop-"));
  for (const discs of [2, 4]) {
    await ann.drop(4);
    const link = host.baseUrl + (await send(ann));
    const transcript = pegdrop(`open ${link} --name Bob`, { input: "1\n", home });
    await ann.page.goto(transcript.match(/Send this link to your friend: (\S+)/)[1]);
    await ann.waitUntilIdle();
    assert.match(await ann.status(), /^Bob plays 1/);
    assert.equal(await ann.discCount(), discs);
  }
  rmSync(home, { recursive: true });
});
