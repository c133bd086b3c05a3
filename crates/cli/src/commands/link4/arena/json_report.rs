//! The report of a match as the object that `--json` prints.

use ai::link4::arena::{EntrantReport, ForfeitCount, HeadToHead, Match, MatchReport, SprtReport};

use super::blunders::{BlunderList, MatchBlunders};
use super::figures::{accuracy, milliseconds_per_move, proved_moves};
use crate::formats::json::{
    self, ArenaOutput, EntrantOutput, ForfeitOutput, PairOutput, SprtOutput,
};

pub fn output<'a>(
    runner: &Match,
    report: &'a MatchReport,
    blunders: &'a MatchBlunders,
) -> ArenaOutput<'a, &'a BlunderList> {
    let ranking = report.ranking().into_iter();
    ArenaOutput {
        seed: runner.options().seed,
        games: report.games,
        complete: report.is_complete,
        entrants: ranking.map(|entrant| entrant_output(runner, entrant, blunders)).collect(),
        pairs: report.pairs.iter().map(|pair| pair_output(report, pair)).collect(),
        sprt: report.sprt.as_ref().map(sprt_output),
        repeated_games: report.repeated_games,
        board: json::BoardFields::unless_standard(runner.variant()),
    }
}

fn entrant_output<'a>(
    runner: &Match,
    entrant: &'a EntrantReport,
    blunders: &'a MatchBlunders,
) -> EntrantOutput<'a, &'a BlunderList> {
    let standing = &entrant.standing;
    EntrantOutput {
        name: &entrant.name,
        wins: standing.wins,
        draws: standing.draws,
        losses: standing.losses,
        elo: round_elo(standing.elo),
        elo_margin: round_elo(standing.elo_margin),
        ms_per_move: milliseconds_per_move(standing),
        forfeits: entrant.forfeits.iter().map(forfeit_output).collect(),
        accuracy: accuracy(standing),
        proved_moves: proved_moves(runner, standing),
        blunders: blunders.of(entrant).full_list(),
    }
}

fn forfeit_output(forfeit: &ForfeitCount) -> ForfeitOutput<'_> {
    ForfeitOutput {
        reason: forfeit.cause.to_string(),
        games: forfeit.games,
        stderr: &forfeit.stderr,
    }
}

fn pair_output<'a>(report: &'a MatchReport, pair: &HeadToHead) -> PairOutput<'a> {
    let [first, second] = report.names(pair);
    PairOutput {
        first,
        second,
        wins: pair.wins,
        draws: pair.draws,
        losses: pair.losses,
        elo: round_elo(pair.elo()),
        elo_margin: round_elo(pair.elo_margin()),
        trials: pair.trials,
    }
}

fn sprt_output(sprt: &SprtReport) -> SprtOutput {
    let [lower, upper] = sprt.test.bounds();
    let result = sprt.result.map(|hypothesis| hypothesis.to_string());
    SprtOutput { llr: sprt.llr, lower, upper, result }
}

/// Rounds to tenths, which are far finer than any confidence interval, and hide the last bits of
/// the arithmetic.
fn round_elo(elo: f64) -> f64 {
    let rounded = (10.0 * elo).round() / 10.0;
    // Adding zero turns -0.0 into 0.0.
    rounded + 0.0
}
