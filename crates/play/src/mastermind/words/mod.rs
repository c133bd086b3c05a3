//! Mastermind as text: codes and clues, hints and reviews, and the results of games.
//!
//! A front end shows the [`clue_lines`] of a game, the [`hint`] or the [`review`] when the coach
//! has one ready, and the [`ending`] once the game is over. The game in which the computer breaks
//! the code uses these functions too.

mod advice;
pub(crate) mod codes;
pub(crate) mod results;

pub use self::advice::{hint, review, reviewed};
pub use self::codes::{
    clue_line, clue_lines, code, example, feedback_lines, key_pegs, legend, pegs, repeat_warning,
    rules_summary,
};
pub use self::results::{SCORING, ending, score, share, title};
