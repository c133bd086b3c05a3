//! The stored first guesses of an optimal Bulls and Cows strategy.
//!
//! Each line of the data is the feedbacks so far, then the guess: `01 02 2578`.

use core_scoring::{Clue, Code, Color, History, Preset, Rules};

static LINES: &str = include_str!("../../../data/bulls-and-cows.txt");

/// A set of up to this many codes is searched and not stored.
pub(super) const MAX_SEARCHED: usize = 200;

/// The most guesses that the stored strategy takes.
pub(super) const WORST: usize = 7;

pub(super) fn covers(rules: Rules) -> bool {
    (rules.pegs(), rules.colors().len(), rules.allows_repeats()) == (4, 10, false)
}

/// The stored guess, if the guesses in `history` are the stored ones once the colours are renamed
/// to make the first guess 0123.
pub(super) fn look_up(history: &History) -> Option<Code> {
    let rules = Some(history.rules()).filter(|&rules| covers(rules))?;
    let mut names = history.clues().first().map_or(Vec::new(), |clue| clue.guess.pegs().to_vec());
    names.extend(Color::ALL.into_iter().filter(|color| !names.contains(color)).collect::<Vec<_>>());
    let stored = |path: &str| {
        let digits = LINES
            .lines()
            .find_map(|line| line.strip_prefix(path).filter(|rest| !rest.contains(' ')))?;
        let code = Preset::BullsAndCows.rules().parse_code(digits).ok()?;
        rules.code(&code.pegs().iter().map(|color| names[color.index()]).collect::<Vec<_>>()).ok()
    };
    let mut path = String::new();
    for &Clue { guess, feedback } in history.clues() {
        stored(&path).filter(|&expected| expected == guess)?;
        path += &step(feedback);
    }
    stored(&path)
}

fn step(feedback: core_scoring::Feedback) -> String {
    format!("{}{} ", feedback.exact(), feedback.non_exact())
}

/// The data file's text for the optimal `tree`.
#[cfg(feature = "generators")]
pub fn opening_text(tree: &crate::mastermind::Tree) -> String {
    let (mut lines, mut pending) = (Vec::new(), vec![(String::new(), tree)]);
    while let Some((path, tree)) = pending.pop() {
        if tree.distribution().secrets() > MAX_SEARCHED {
            lines.push(format!("{path}{:#}\n", tree.guess));
            pending.extend(
                tree.branches
                    .iter()
                    .map(|(feedback, next)| (path.clone() + &step(*feedback), next)),
            );
        }
    }
    lines.concat()
}
