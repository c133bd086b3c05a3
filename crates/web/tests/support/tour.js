// The way to every screen of the site, for the tests that visit them all.

const SMALL_GAME = "?play=link4-for-two&size=5x4&connect=3";
const REVIEW = "?game=4445352133444667553336766556711111777222";
const CODE = "?play=mastermind&seed=4";

/** Each step of a way is one of these, or else the name of a control to press. */
const go = (query) => (visitor) => visitor.followLink(query);
const drop =
  (...columns) =>
  (visitor) =>
    visitor.drop(...columns);
const play = (code) => (visitor) => visitor.playCode(code);
const answer = (exact, nonExact) => (visitor) => visitor.answer(exact, nonExact);
const openOwnLink = async (visitor) => visitor.followLink(await visitor.sharedQuery());

/** Loads the home page as a visitor who has stored nothing. */
async function startAfresh(visitor) {
  await visitor.page.evaluate(() => localStorage.clear());
  await visitor.go("");
}

/** Opens the sheet, unless the window is so large that the panel is in view already. */
async function openSheet(visitor) {
  if (await visitor.control("More").isVisible()) await visitor.press("More");
}

const WON_GAME = [
  go("?play=link4&strategy=random&seed=1&size=4x4&connect=3"),
  async (visitor) => {
    while (/Your move/.test(await visitor.status())) {
      await visitor.page.locator(".column", { hasNotText: "full" }).first().click();
      await visitor.waitUntilIdle();
    }
  },
];
const WON_CODE = [go("?play=mastermind&seed=7"), play("RRYB"), play("OGRB")];

/** The steps to each screen, by its name. */
export const TOUR = {
  home: [startAfresh],
  "home-continue": [startAfresh, go(SMALL_GAME), drop(1), "pegdrop"],
  options: [startAfresh, "Opponent and board", "Rules"],
  "no-games": [startAfresh, go("?page=games")],
  "no-statistics": [startAfresh, go("?page=statistics")],
  "bad-link": [go("?pos=4444444")],

  "link4-start": [go("?play=link4&seed=3")],
  link4: [go("?play=link4-for-two"), drop(4, 4, 2, 5), "Undo", "Hints"],
  "link4-more": [go(SMALL_GAME), drop(1, 2), openSheet],
  "link4-over": [go(SMALL_GAME), drop(1, 2, 1, 2, 1)],
  review: [go(REVIEW)],
  "review-better": [go(REVIEW), "Better", "Threats", "Step on"],
  "review-more": [go("?game=1122334"), openSheet],
  analysis: [go("?pos=4453"), "Back", drop(6)],
  "analysis-more": [go("?pos=4453"), "Back", drop(6), openSheet],
  explanation: [go("?pos=4453"), (visitor) => visitor.choose("Show", "how careful decides")],
  editor: [go("?pos=4453"), "Edit the position"],
  "large-board": [go("?play=link4-for-two&size=10x10&connect=5"), drop(5, 5, 6)],
  puzzle: [go("?puzzle=5"), "Hint"],
  "puzzle-solution": [go("?puzzle=5"), "Solution"],
  "puzzle-more": [go("?puzzle=5"), openSheet],
  course: [go("?learn")],
  lesson: [go("?learn=parity")],
  "lesson-mistake": [go("?learn=parity"), drop(1)],

  "mastermind-start": [go(CODE)],
  "mastermind-first-clue": [go(CODE), play("RRYB"), "blue", "Hold", "green", "Fill"],
  "mastermind-hint": [go(CODE), play("RRYB"), play("GOYR"), "Hint", "Next hint", "Next hint"],
  "mastermind-more": [go(CODE), play("RRYB"), "Cross out", "red", openSheet],
  "mastermind-codes": [go(CODE), play("RRYB"), "All codes"],
  "mastermind-explanation": [go(CODE), "Explain"],
  "mastermind-giving-up": [go(CODE), "Give up"],
  "mastermind-over": WON_CODE,
  "mastermind-review": [...WON_CODE, "Review"],
  "mastermind-large": [go(`${CODE}&pegs=8&colors=10&guesses=20`), play("RPWCMKGO")],
  "mastermind-own-colours": [
    go(`${CODE}&hard=true&symbols=red,dark+red,plum,fig&colors=4`),
    play("RDPF"),
    play("RRRR"),
  ],
  "mastermind-for-two": [go("?play=mastermind-for-two&colors=8"), "blue", "red"],
  "mastermind-score": [go("?play=mastermind-for-two"), play("RRYB"), play("RRYB")],
  crack: [go("?play=crack")],
  "crack-more": [go("?play=crack"), answer(0, 3), openSheet],
  "crack-own-guess": [go("?play=crack"), answer(0, 3), "Other guess", "blue"],
  "crack-conflict": [go("?play=crack"), answer(0, 0), answer(0, 0)],

  "by-link": [go("?play=link4-by-link"), drop(4)],
  "challenge-code": [go("?play=challenge"), "red"],
  "challenge-link": [go("?play=challenge"), play("YOBR")],
  challenged: [go("?play=challenge"), play("YOBR"), openOwnLink],

  games: [startAfresh, go(SMALL_GAME), drop(1), ...WON_CODE, "Past games"],
  "games-delete": [startAfresh, go(SMALL_GAME), drop(1), "Past games", /^Delete Link/],
  statistics: [startAfresh, ...WON_GAME, ...WON_CODE, "Statistics"],
};

/** Takes the `steps` to a screen of the tour. */
export async function goToScreen(visitor, steps) {
  for (const step of steps) {
    if (typeof step === "function") await step(visitor);
    else await visitor.press(step);
  }
}
