//! `pegdrop mastermind score` prints the feedback that a guess gets against a secret.

use play::mastermind::words;

use crate::args::mastermind::ScoreArgs;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

pub fn run(console: &mut Console, args: &ScoreArgs) -> Result {
    let rules = args.rules.to_rules()?;
    let parse = |argument: &str, text: &str| {
        rules.parse_code(text).map_err(|error| Failure::data(format_args!("{argument}: {error}")))
    };
    let secret = parse("CODE", &args.code)?;
    let guess = parse("GUESS", &args.guess)?;
    console.print_lines(words::feedback_lines(secret.score(&guess)))
}
