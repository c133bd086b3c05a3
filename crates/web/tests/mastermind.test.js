// The Mastermind coach, hard mode, a player's own colours, and the controls of Crack my code.

import assert from "node:assert/strict";
import { DEVICES, setUpBrowser } from "./support/browser.js";
import { pegdrop } from "./support/environment.js";

const browserTest = setUpBrowser();
const DAILY = "?play=daily&date=2026-12-25";

/** The symbols of the pegs in the row that is being played. */
async function currentRow(visitor) {
  return (await visitor.page.locator(".current .peg").allTextContents()).join("");
}

browserTest("a review has the terminal's verdict", DEVICES.phone, async ({ open }) => {
  const visitor = await open(DAILY);
  for (const guess of ["RRRR", "BOGB", "YOOR"]) await visitor.playCode(guess);
  assert.doesNotMatch(await visitor.sharedText(), /hints/);
  await visitor.press("Review");

  const verdict = pegdrop("mastermind review YOOR RRRR BOGB YOOR").trim().split("\n").slice(-2);
  for (const line of verdict) assert.ok((await visitor.text()).includes(line), line);

  await visitor.go("?page=statistics");
  const [skill] = verdict[0].match(/\d+/);
  assert.match(await visitor.text(), new RegExp(`Skill without help: (${skill}|${+skill + 1})%`));
});

browserTest("hard mode and hints are marked in a result", DEVICES.phone, async ({ open }) => {
  const visitor = await open(`${DAILY}&hard=true`);
  await visitor.playCode("RRRR");
  await visitor.playCode("BBBB");
  assert.match(await visitor.status(), /Hard mode: that contradicts clue 1/);

  await visitor.press("Hint", "Next hint");
  assert.match(await visitor.text(), /Exactly 1 peg is R \(red\)\.Clue 1 proves it/);
  await visitor.reload();
  await visitor.playCode("YOOR");
  assert.match(await visitor.sharedText(), /\(4x5, hard mode\) 2\/10 with hints[^]*hard=true/);
});

browserTest("notes, filling, and the list of codes", DEVICES.phone, async ({ open }) => {
  const visitor = await open(DAILY);
  await visitor.press("red", "blue", "Fill");
  assert.equal(await currentRow(visitor), "RBBB");
  await visitor.press("Explain");
  assert.match(await visitor.text(), /R B B B splits the 625 codes into 11 parts/);
  await visitor.press("Close", "Guess", "Cross out", "blue");
  assert.equal(await currentRow(visitor), "");

  await visitor.reload();
  assert.match(await visitor.page.locator(".crossed").textContent(), /^B/);
  await visitor.press("All codes");
  const codes = (await visitor.page.locator(".codes p").last().textContent()).split(" ");
  const { codes: count } = JSON.parse(pegdrop("mastermind explain --clues RBBB=01 --json"));
  assert.equal(new Set(codes).size, count);
  assert.ok(codes.includes("YOOR"));
});

browserTest("own colours have a key, differ, and are kept", DEVICES.desktop, async ({ open }) => {
  const visitor = await open();
  const field = visitor.page.getByLabel("Your own colours");
  await visitor.press("Rules");
  await field.fill("red, dark red, plum and fig");
  await visitor.press("Use");
  await visitor.choose("Rules", "classic");
  await visitor.reload();
  await visitor.press("Rules");
  assert.equal(await field.inputValue(), "red,dark red,plum,fig");

  await visitor.choose("Symbols", "your own");
  await visitor.press(/^Play Mastermind/);
  assert.match(await visitor.text(), /R=red, D=dark red, P=plum, F=fig/);
  const pegs = visitor.page.locator(".colors .peg");
  assert.equal(new Set(await pegs.evaluateAll((all) => all.map((peg) => peg.className))).size, 4);
});

browserTest("Crack takes digits, corrections and a guess", DEVICES.desktop, async ({ open }) => {
  const visitor = await open("?play=crack");
  await visitor.page.keyboard.type("12\n");
  await visitor.waitUntilIdle();
  await visitor.press("1 exact, 2 non-exact; correct clue 1");
  const chosen = visitor.page.locator(".counter [aria-pressed=true]");
  assert.deepEqual(await chosen.allTextContents(), ["1", "2"]);

  await visitor.press("Answer", "Other guess", "green", "Fill", "Use it");
  assert.match(await visitor.status(), /Guess 2 is G G G G/);
});

browserTest("a large code is cracked as by the hints", DEVICES.desktop, async ({ open }) => {
  const visitor = await open("?play=crack&pegs=6&colors=10");
  const { guesses } = JSON.parse(pegdrop("mastermind explain --pegs 6 --colors 10 --json"));
  assert.equal(await currentRow(visitor), guesses[0].guess);
});
