//! The Mastermind coach's answers as lines.

use core_scoring::Rules;
use play::mastermind::{Advice, Coach, Step, words};
use play::text::{Styled, Tone};

pub fn lines(coach: &Coach, advice: Advice, rules: Rules) -> Vec<Styled> {
    let lines = match advice {
        Advice::Hint => coach.hint().ready().map(|hint| {
            let more = (coach.step() < Step::Guess)
                .then(|| Styled::new(Tone::Faint, "Type hint again for more."));
            words::hint(rules, hint, coach.step()).into_iter().chain(more).collect()
        }),
        Advice::Review => coach.review().ready().map(|review| words::review(rules, review)),
    };
    lines.unwrap_or_default()
}
