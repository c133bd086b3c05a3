//! The stored first guesses of an optimal Bulls and Cows strategy, whose proof takes seconds.
//!
//! Each line of the data has a *path*, which is the feedbacks so far, and then the guess to make.
//! The line `01 02 2578` says to guess 2578 after the first guess got no exact peg and one
//! non-exact, and the second got none and two.

use core_scoring::{Clue, Code, Color, Feedback, History, Preset};

use crate::mastermind::size_limits::has_opening_book;

static BOOK: &str = include_str!("../../../data/bulls-and-cows.txt");

/// A position with up to this many candidates is quick to search, and so is not in the book.
pub(super) const MAX_SEARCHED_CANDIDATES: usize = 200;

/// The most guesses that the book's strategy takes for any secret.
pub(super) const WORST_CASE: usize = 7;

/// Returns the book's guess after `history`, if every guess so far has followed the book.
///
/// The book starts with 0123, but all first guesses are equivalent. So its colours are renamed to
/// make its first guess the one in `history`.
pub(super) fn look_up(history: &History) -> Option<Code> {
    let rules = history.rules();
    if !has_opening_book(rules) {
        return None;
    }
    let renaming = color_renaming(history);
    let renamed_guess_at = |path: &str| {
        let stored = guess_at(path)?;
        let pegs: Vec<_> = stored.pegs().iter().map(|color| renaming[color.index()]).collect();
        rules.code(&pegs).ok()
    };

    let mut path = String::new();
    for &Clue { guess, feedback } in history.clues() {
        if renamed_guess_at(&path)? != guess {
            return None;
        }
        path += &path_step(feedback);
    }
    renamed_guess_at(&path)
}

/// Returns the game's colour for each colour of the book: the first guess's pegs, and then the
/// rest.
fn color_renaming(history: &History) -> Vec<Color> {
    let mut colors = match history.clues().first() {
        Some(clue) => clue.guess.pegs().to_vec(),
        None => Vec::new(),
    };
    for color in Color::ALL {
        if !colors.contains(&color) {
            colors.push(color);
        }
    }
    colors
}

/// Returns the guess that is stored for `path`, in the book's own colours.
fn guess_at(path: &str) -> Option<Code> {
    let mut endings = BOOK.lines().filter_map(|line| line.strip_prefix(path));
    // An ending with a space belongs to a longer path.
    let digits = endings.find(|ending| !ending.contains(' '))?;
    Preset::BullsAndCows.rules().parse_code(digits).ok()
}

/// Returns the text that `feedback` adds to a path.
fn path_step(feedback: Feedback) -> String {
    format!("{}{} ", feedback.exact(), feedback.non_exact())
}

/// Returns the text of the book's data file for `tree`, an optimal strategy for Bulls and Cows.
#[cfg(feature = "generators")]
pub fn opening_text(tree: &crate::mastermind::tree::Tree) -> String {
    let mut text = String::new();
    let mut pending = vec![(String::new(), tree)];
    while let Some((path, tree)) = pending.pop() {
        if tree.distribution().secrets() <= MAX_SEARCHED_CANDIDATES {
            continue;
        }
        text += &format!("{path}{:#}\n", tree.guess);
        for (feedback, branch) in &tree.branches {
            pending.push((path.clone() + &path_step(*feedback), branch));
        }
    }
    text
}
