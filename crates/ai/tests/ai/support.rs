//! Shorthands for the tests.

use std::num::NonZeroUsize;

use ai::link4::{Opponent, Solver, SolverOptions};
use ai::mastermind::SearchOptions;
use ai::{Context, Kernel, Rng};
use core_board::Game;
use core_scoring::{Clue, History, Rules};

pub fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

pub fn context(seed: u64) -> Context {
    Context::new(Rng::new(seed, 0))
}

pub fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

pub fn solver() -> Solver {
    Solver::new(&SolverOptions::default()).unwrap()
}

pub fn bookless(kernel: Kernel, table_megabytes: usize) -> Solver {
    let mut options = SolverOptions::default();
    (options.book, options.kernel, options.table_megabytes) = (false, kernel, table_megabytes);
    Solver::new(&options).unwrap()
}

/// Endless unfinished games of `careful` against itself, whose lengths go round `discs`.
pub fn careful_games(
    seed: u64,
    discs: std::ops::RangeInclusive<usize>,
) -> impl Iterator<Item = Game> {
    let (mut player, mut context) = (Opponent::Careful.strategy(&solver()), context(seed));
    discs.cycle().filter_map(move |discs| {
        let mut game = Game::default();
        for _ in 0..discs {
            game.play(player.choose(&game, &mut context).ok()?.play).ok()?;
        }
        game.position().outcome().is_none().then_some(game)
    })
}

pub fn rules(pegs: usize, colors: usize, repeats: bool) -> Rules {
    Rules::default().change().pegs(pegs).colors(colors).repeats(repeats).build().unwrap()
}

/// A history from clues such as `RRYY=10`.
pub fn history(rules: Rules, clues: &[&str]) -> History {
    let mut history = History::new(rules);
    for (guess, feedback) in clues.iter().filter_map(|clue| clue.split_once('=')) {
        history
            .push(Clue {
                guess: rules.parse_code(guess).unwrap(),
                feedback: rules.parse_feedback(feedback).unwrap(),
            })
            .unwrap();
    }
    history
}

/// Every kernel on one thread, and the default one on three.
pub fn every_way_to_search() -> Vec<SearchOptions> {
    let ways =
        Kernel::available().into_iter().map(|kernel| (kernel, 1)).chain([(Kernel::default(), 3)]);
    let options = |(kernel, count)| {
        let mut options = SearchOptions::default();
        (options.kernel, options.threads) = (kernel, threads(count));
        options
    };
    ways.map(options).collect()
}
