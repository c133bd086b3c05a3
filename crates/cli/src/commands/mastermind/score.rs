//! `mastermind score`.

use play::mastermind::words;

use crate::args::mastermind::ScoreArgs;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

pub fn run(console: &mut Console, args: &ScoreArgs) -> Result {
    let rules = args.rules.get()?;
    let parse = |place: &str, text: &str| {
        rules.parse_code(text).map_err(|error| Failure::data(format_args!("{place}: {error}")))
    };
    let (code, guess) = (parse("CODE", &args.code)?, parse("GUESS", &args.guess)?);
    console.say_all(words::feedback_lines(code.score(&guess)))
}
