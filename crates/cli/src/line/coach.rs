//! The Mastermind coach's answers as lines.

use core_scoring::Rules;
use play::mastermind::{Advice, Coach, words};
use play::text::Styled;

pub fn lines(coach: &Coach, advice: Advice, rules: Rules) -> Vec<Styled> {
    let lines = match advice {
        Advice::Hint => coach.hint().ready().map(|hint| words::hint(rules, hint)),
        Advice::Review => coach.review().ready().map(|review| words::review(rules, review)),
    };
    lines.unwrap_or_default()
}
