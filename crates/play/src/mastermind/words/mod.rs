//! Mastermind as text: codes and clues, the coach's advice, and the results of games.
//!
//! A front end shows the [`clue_lines`] of a game, the [`hint`] or the [`page`] when the coach has
//! one ready, and the [`ending`] once the game is over. The game in which the computer breaks the
//! code uses these functions too.

mod advice;
pub(crate) mod codes;
mod explanation;
mod facts;
pub(crate) mod results;
mod review;

pub use self::advice::{fitting_codes, hint, page};
pub use self::codes::{
    HARD_MODE, clue_line, clue_lines, code, example, feedback_lines, feedback_meaning, key_pegs,
    legend, notes, pegs, repeat_warning, rules_summary,
};
pub use self::explanation::{RANKINGS, explanation, rankings, split_summary};
pub use self::facts::fact_phrases;
pub use self::results::{SCORING, ending, score, share, title};
pub use self::review::{review, reviewed, skill_and_luck};
