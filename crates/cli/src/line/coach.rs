//! The Mastermind coach's answers at a prompt.

use core_scoring::Rules;
use play::mastermind::{Advice, Coach, Step, words};
use play::text::{Styled, Tone};

use crate::system::console::Console;
use crate::system::failure::Result;

/// Prints the hint or the review that `advice` announces.
pub fn print_advice(console: &mut Console, coach: &Coach, advice: Advice, rules: Rules) -> Result {
    match advice {
        Advice::Hint => {
            let Some(hint) = coach.hint().ready() else { return Ok(()) };
            console.print_lines(words::hint(rules, hint, coach.step()))?;
            if coach.step() < Step::Guess {
                console.print_line(Styled::new(Tone::Faint, "Type hint again for more."))?;
            }
            Ok(())
        }
        Advice::Review => {
            let Some(review) = coach.review().ready() else { return Ok(()) };
            console.print_lines(words::review(rules, review))
        }
    }
}
