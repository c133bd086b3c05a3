//! The signatures of `play::statistics`.

use std::fmt::Debug;

use core_board::Variant;
use core_scoring::Rules;
use play::Session;
use play::link4::Opponent;
use play::statistics::{Codebreaking, Results, StatisticsSession, Streak, Totals, words};
use play::text::Styled;

functions! {
    words::report: fn(&StatisticsSession) -> Vec<Styled>;
    words::opponent: fn(&Results) -> String;
    words::streak: fn(Streak) -> String;
    words::progress: fn(&[f64]) -> Option<Styled>;
    words::codes_broken: fn(&Codebreaking) -> String;
    StatisticsSession::totals: fn(&StatisticsSession) -> &Totals;
    StatisticsSession::accuracies: fn(&StatisticsSession) -> Option<&[f64]>;
    Codebreaking::average: fn(&Codebreaking) -> Option<f64>;
}

values! {
    words::NO_RESULTS: &str;
}

fields! {
    Codebreaking { rules: Rules, wins: Vec<usize>, losses: usize }
    Results { opponent: Opponent, variant: Variant, wins: usize, draws: usize, losses: usize }
    Streak { current: usize, best: usize }
    Totals { link4: Vec<Results>, link4_streak: Streak, mastermind: Vec<Codebreaking>,
        mastermind_streak: Streak }
}

traits! {
    StatisticsSession: [Send + Sync + Clone + Debug + Session<Command = (), Event = ()>];
    Codebreaking: [Send + Sync + Clone + Debug + Eq];
    Results: [Send + Sync + Clone + Debug + Eq];
    Streak: [Send + Sync + Copy + Debug + Default + Eq];
    Totals: [Send + Sync + Clone + Debug + Default + Eq];
}
