// What the site of the release 7034e16 promised: its links open the same games and positions, and
// what it stored in a browser opens whole.
//
// This folder is never edited. If a test here fails, a promise is broken, so mend the change. The
// release's site wrote `local-storage.json`, and `local-storage-history.jsonl` is what the release's
// terminal listed after it imported that site's export.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import { fileURLToPath } from "node:url";
import { eventually, parseJsonLines, readPosition, visit } from "./visitor.mjs";

const suitePath = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const readSuiteFile = (name) => readFileSync(suitePath(name), "utf8");

const STORAGE = JSON.parse(readSuiteFile("site/local-storage.json"));
const STORED_HISTORY = parseJsonLines(readSuiteFile("site/local-storage-history.jsonl"));

/** The stored settings: level 9 starts on 8x7 with five in a row, and a code is 3 of S, M and T. */
const SETTINGS = { "pegdrop/settings.json": STORAGE["pegdrop/settings.json"] };

const SMALL_BOARD = ["--size", "5x4", "--connect", "3"];
const FEN = "7/7/7/7/3y3/2yrr2 r 3";
const FEN_IN_A_LINK = "7%2F7%2F7%2F7%2F3y3%2F2yrr2+r+3";

/** Asserts that the objects of `found` have the fields of those of `expected`, and perhaps more. */
function assertFields(found, expected) {
  assert.equal(found.length, expected.length);
  for (const [index, fields] of expected.entries()) {
    assert.deepEqual(found[index], { ...found[index], ...fields });
  }
}

// The tests mostly wait, so several run at once.
describe("the site of the release 7034e16", { concurrency: 4 }, () => {
  visit("a link to a position opens it, and the terminal reads the address", async (visitor) => {
    const links = {
      "?pos=4453": readPosition("4453"),
      "index.html?pos=d1+d2+e1&utm_source=mail": readPosition("445"),
      "?pos=": readPosition("start"),
      [`?pos=${FEN_IN_A_LINK}`]: readPosition(FEN),
      "?pos=33&size=5x4&connect=3": readPosition("33", SMALL_BOARD),
      "?pos=jgce&size=10x4": readPosition("jgce", ["--size", "10x4"]),
    };
    for (const [query, position] of Object.entries(links)) {
      await visitor.open(query);
      await visitor.waitForBoard(position);
      assert.deepEqual(readPosition(visitor.address().href), position);
    }
  });

  visit("a link to a game opens a review that steps to its last move", async (visitor) => {
    const links = {
      "?game=4453623": readPosition("4453623"),
      [`?game=${FEN_IN_A_LINK}+moves+46`]: readPosition("445346"),
      "?game=33241&size=5x4&connect=3": readPosition("33241", SMALL_BOARD),
    };
    for (const [query, lastPosition] of Object.entries(links)) {
      await visitor.open(query);
      await visitor.waitForName(/"Column 1\b/);
      assert.deepEqual(readPosition(visitor.address().href), lastPosition);

      // A review may open on any move.
      await eventually(async () => {
        await visitor.press("ArrowRight");
        await visitor.assertBoard(lastPosition);
      });
    }
  });

  visit("a link to a puzzle opens its position", async (visitor) => {
    const links = {
      "?puzzle=3": "3447445443333325",
      "?puzzle=1&difficulty=4": "432443233442246763555555",
      "?puzzle=daily&date=2026-12-25": "34543444456233532167663217117",
      "?puzzle=daily&date=2026-12-25&difficulty=1": "434344633744636655673",
    };
    for (const [query, moves] of Object.entries(links)) {
      await visitor.open(query);
      await visitor.waitForBoard(readPosition(moves));
    }
  });

  visit("a link that names no particular puzzle opens one", async (visitor) => {
    for (const query of ["?puzzle", "?puzzle=daily"]) {
      await visitor.open(query);
      await eventually(async () => assert.match(await visitor.board(), /a.*b/));
    }

    await visitor.fillStorage({ "pegdrop/games/1-1.json": readSuiteFile("stored/blunder.json") });
    await visitor.open("?puzzle=mine");
    await visitor.waitForBoard(readPosition("3663422332263224444437111575511177656"));
  });

  visit("a link to a seeded game of Link 4 gives it, whatever the settings", async (visitor) => {
    // The visitor plays column 4 and then column 2. `boards` has the moves before and after each.
    const links = [
      { query: "?play=link4&seed=7", flags: [], boards: ["start", "43", "4323"] },
      {
        query: "?play=link4&seed=7&strategy=level:4&first=computer",
        flags: [],
        boards: ["4", "444", "44424"],
      },
      {
        query: "?play=link4&seed=8&strategy=careful&first=human&size=9x7&connect=5",
        flags: ["--size", "9x7", "--connect", "5"],
        boards: ["start", "43", "4321"],
      },
    ];
    await visitor.fillStorage(SETTINGS);
    for (const { query, flags, boards } of links) {
      await visitor.open(query);
      await visitor.waitForBoard(readPosition(boards[0], flags));
      await visitor.press("4");
      await visitor.waitForBoard(readPosition(boards[1], flags));
      await visitor.press("2");
      await visitor.waitForBoard(readPosition(boards[2], flags));
    }

    const { history } = await visitor.exportToTerminal();
    assertFields(history, [
      { opponent: "careful", moves: "4321", size: "9x7", connect: 5 },
      { opponent: "level:4", moves: "44424" },
      { opponent: "minimax", moves: "4323" },
    ]);
  });

  visit("a link to a code gives it under its rules, whatever the settings", async (visitor) => {
    const secrets = {
      "?play=mastermind&seed=7": "OGRB",
      "?play=mastermind&seed=7&colors=8&guesses=12&pegs=5": "WRCYW",
      "?play=mastermind&seed=7&colors=3&pegs=3&symbols=sun%2Cmoon%2Cstar": "TST",
      "?play=daily&date=2026-12-25&alphabet=digits&colors=10&repeats=false": "3502",
      "?play=daily&date=2026-12-25": "YOOR",
    };
    await visitor.fillStorage(SETTINGS);
    for (const [query, secret] of Object.entries(secrets)) {
      await visitor.open(query);
      await visitor.enterCode(secret);
      await visitor.waitForName(new RegExp(`${secret.length} exact`));
    }

    const { history, stats } = await visitor.exportToTerminal();
    const wins = Object.values(secrets).map((moves) => ({ moves, result: "win" }));
    assertFields(history, wins.reverse());
    const rules = stats.mastermind.rules.sort((one, other) => one.colors - other.colors);
    assertFields(rules, [
      { pegs: 3, colors: 3, guesses: 10, repeats: true, symbols: "sun,moon,star" },
      { pegs: 4, colors: 5, guesses: 10, repeats: true },
      { pegs: 5, colors: 8, guesses: 12, repeats: true },
      { pegs: 4, colors: 10, guesses: 10, repeats: false, alphabet: "digits" },
    ]);
  });

  visit("a link without options starts its game by the stored settings", async (visitor) => {
    const storedBoard = ["--size", "8x7", "--connect", "5"];
    const waitForDiscs = (count) =>
      eventually(async () =>
        assert.equal((await visitor.board()).replaceAll(",", "").length, count),
      );
    await visitor.fillStorage(SETTINGS);

    await visitor.open("?play=link4");
    await waitForDiscs(1);
    await visitor.press("8");
    await waitForDiscs(3);

    await visitor.open("?play=link4-for-two");
    await visitor.waitForBoard(readPosition("start", storedBoard));
    await visitor.press("8");
    await visitor.waitForBoard(readPosition("8", storedBoard));

    for (const [kind, guess] of Object.entries({ mastermind: "SMT", daily: "TTM" })) {
      await visitor.open(`?play=${kind}`);
      await visitor.enterCode(guess);
      await visitor.waitForName(/\d exact/);
    }

    // One player sets the code, and the other guesses it.
    await visitor.open("?play=mastermind-for-two");
    await visitor.enterCode("MMS");
    await visitor.enterCode("MMS");
    await visitor.waitForName(/3 exact/);

    // The computer's first guess is in the stored colours.
    await visitor.open("?play=crack");
    await visitor.waitForName(/"(sun|moon|star)\b/);

    const { history } = await visitor.exportToTerminal();
    assertFields(history, [
      { game: "mastermind", moves: "MMS", over: true, result: null },
      { game: "mastermind", moves: "TTM" },
      { game: "mastermind", moves: "SMT" },
      { game: "link4", opponent: null, moves: "8", size: "8x7", connect: 5 },
      { game: "link4", opponent: "level:9", size: "8x7", connect: 5 },
    ]);
    assert.match(history[1].command, /--daily/);
  });

  visit("the options of a link count without a seed", async (visitor) => {
    await visitor.open("?play=link4-for-two&size=5x4&connect=3");
    await visitor.waitForBoard(readPosition("start", SMALL_BOARD));

    await visitor.open("?play=mastermind-for-two&pegs=6");
    await visitor.waitForName(/"Peg 6\b/);

    await visitor.open("?play=crack&colors=2&symbols=cat%2Cdog");
    await visitor.waitForName(/"(cat|dog)\b/);
  });

  visit("the release's storage opens with all of its games", async (visitor) => {
    await visitor.fillStorage(STORAGE);

    // The second visit reads whatever the first one has migrated the storage to.
    for (let visits = 0; visits < 2; visits++) {
      const { history } = await visitor.exportToTerminal();
      assertFields(history, STORED_HISTORY);
    }

    await visitor.open("?page=statistics");
    await visitor.waitForName(/careful/);

    await visitor.open("");
    await visitor.click(/^Continue/);
    await visitor.waitForBoard(readPosition("4334"));
    await visitor.press("4");
    await visitor.waitForBoard(readPosition("433444"));
  });

  visit("the stored theme is used", async (visitor) => {
    const textColour = async () => {
      await visitor.open("?pos=4");
      await visitor.waitForBoard(readPosition("4"));
      const body = visitor.page.locator("body");
      return body.evaluate((element) => globalThis.getComputedStyle(element).color);
    };
    const inLightTheme = await textColour();
    await visitor.fillStorage({ "pegdrop/theme": STORAGE["pegdrop/theme"] });
    assert.notEqual(await textColour(), inLightTheme);
  });

  visit("the export of the release's terminal is imported whole", async (visitor) => {
    // The stored games are those of that export and, at the top, four that were played on the site.
    const expected = STORED_HISTORY.slice(4).map((game, index) => ({ ...game, number: index + 1 }));

    // Only a sentence tells when an import has ended, so it is repeated if the export came too soon.
    await eventually(async () => {
      await visitor.importFile(suitePath("stored/export.jsonl"));
      const { history } = await visitor.exportToTerminal();
      assertFields(history, expected);
    });
  });
});
