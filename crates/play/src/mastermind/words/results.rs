//! The title, the score and the result of a game of Mastermind as text.

use super::codes::{code, key_pegs};
use crate::mastermind::record::{MastermindRecord, Origin};
use crate::mastermind::score::Score;
use crate::text::{Styled, Tone, count};

/// The explanation of how two people score.
pub const SCORING: &str = "You get a point for each guess at your code, and one more if it holds.";

/// Returns the name of the game in `record`, such as `Mastermind for two`.
pub fn title(record: &MastermindRecord) -> String {
    match record.origin() {
        Origin::Daily(day) => format!("Mastermind of {day}"),
        Origin::Player(_) => "Mastermind for two".into(),
        Origin::Friend(friend) => format!("Mastermind from {friend}"),
        _ => "Mastermind".into(),
    }
}

/// Returns a sentence with both players' points.
pub fn score(score: Score) -> String {
    let [first, second] = score.points();
    format!("Player 1 has {}, and player 2 has {second}.", count(first as usize, "point"))
}

/// Returns how the game in `record` ended and what the secret was, or `None` while it goes on.
pub fn ending(record: &MastermindRecord) -> Option<Styled> {
    let secret = record.revealed()?;
    let history = record.history();
    let is_solved = history.is_solved();
    let guesses = count(history.clues().len(), "guess");

    let result = match record.origin() {
        Origin::Player(score) if is_solved => {
            format!("Player {} breaks it in {guesses}!", score.breaker())
        }
        Origin::Player(score) => format!("The code of player {} holds.", score.setter()),
        _ if is_solved => format!("You win, in {guesses}!"),
        _ if record.is_given_up() => "You gave up.".into(),
        _ => "You did not win.".into(),
    };
    let tone = if is_solved { Tone::Good } else { Tone::Bad };
    let secret = code(history.rules(), &secret);
    Some(Styled::new(tone, result).plain(" The code was ").then(secret).plain("."))
}

/// Returns a heading and the result to share for a finished daily game or challenge, and no lines
/// for any other.
///
/// The result has each feedback but no guess, so it gives no colour of the code away.
/// A record does not know of hints, so
/// [`MastermindSession::share`](crate::mastermind::MastermindSession::share) says more.
pub fn share(record: &MastermindRecord) -> Vec<String> {
    shared_result(record, false)
}

/// Returns the lines of [`share`], which say whether the player `has_had_hints`.
pub(crate) fn shared_result(record: &MastermindRecord, has_had_hints: bool) -> Vec<String> {
    let occasion = match record.origin() {
        Origin::Daily(day) => day.to_string(),
        Origin::Friend(_) => "challenge".into(),
        _ => return Vec::new(),
    };
    if !record.is_over() {
        return Vec::new();
    }

    let history = record.history();
    let rules = history.rules();
    // An X in place of the number of guesses stands for a lost game.
    let guesses = if history.is_solved() { history.clues().len().to_string() } else { "X".into() };
    let repeats = if rules.allows_repeats() { "" } else { ", no repeats" };
    let hard = if rules.is_hard() { ", hard mode" } else { "" };
    let hints = if has_had_hints { " with hints" } else { "" };
    let size = format!("{}x{}{repeats}{hard}", rules.pegs(), rules.colors().len());
    let title =
        format!("pegdrop Mastermind {occasion} ({size}) {guesses}/{}{hints}", rules.guesses());

    let mut lines = vec!["To share:".into(), title];
    for clue in history.clues() {
        lines.push(key_pegs(rules, clue.feedback).collect());
    }
    lines
}
