//! `pegdrop mastermind score` prints the feedback that a guess gets against a secret.

use play::mastermind::words;

use crate::args::mastermind::{ScoreArgs, parse_code};
use crate::system::console::Console;
use crate::system::failure::Result;

pub fn run(console: &mut Console, args: &ScoreArgs) -> Result {
    let rules = args.rules.to_rules()?;
    let secret = parse_code(rules, "CODE", &args.code)?;
    let guess = parse_code(rules, "GUESS", &args.guess)?;
    console.print_lines(words::feedback_lines(secret.score(&guess)))
}
