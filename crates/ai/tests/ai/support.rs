//! Short ways for the tests to build games, rules, solvers and options. They panic on bad input.

use std::num::NonZeroUsize;

use ai::link4::{Opponent, Solver, SolverOptions};
use ai::mastermind::SearchOptions;
use ai::{Context, Kernel, Rng};
use core_board::Game;
use core_scoring::{Clue, Code, History, Rules};

pub fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

/// Returns a strategy's context with this `seed` and no limits.
pub fn context(seed: u64) -> Context {
    Context::new(Rng::new(seed, 0))
}

/// Returns the standard Link 4 game after `moves`, such as `4453`.
pub fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

/// Returns a Link 4 solver with the default options, which include the opening book.
pub fn solver() -> Solver {
    Solver::new(&SolverOptions::default()).unwrap()
}

/// Returns a Link 4 solver without the opening book, so that it has to search.
pub fn bookless(kernel: Kernel, table_megabytes: usize) -> Solver {
    let mut options = SolverOptions::default();
    options.book = false;
    options.kernel = kernel;
    options.table_megabytes = table_megabytes;
    Solver::new(&options).unwrap()
}

/// Returns an endless series of unfinished Link 4 games of the strategy `careful` against itself.
/// Their numbers of discs cycle through `discs`, and a game that ends by then is left out.
pub fn careful_games(
    seed: u64,
    discs: std::ops::RangeInclusive<usize>,
) -> impl Iterator<Item = Game> {
    let mut player = Opponent::Careful.strategy(&solver());
    let mut context = context(seed);
    discs.cycle().filter_map(move |discs| {
        let mut game = Game::default();
        for _ in 0..discs {
            let choice = player.choose(&game, &mut context).ok()?;
            game.play(choice.play).ok()?;
        }
        game.position().outcome().is_none().then_some(game)
    })
}

/// Returns Mastermind rules with the default number of guesses.
pub fn rules(pegs: usize, colors: usize, repeats: bool) -> Rules {
    Rules::default().change().pegs(pegs).colors(colors).repeats(repeats).build().unwrap()
}

/// Returns the history of `clues` such as `RRYY=10`, which is a guess with 1 exact and 0 non-exact
/// pegs.
pub fn history(rules: Rules, clues: &[&str]) -> History {
    let mut history = History::new(rules);
    for clue in clues {
        let (guess, feedback) = clue.split_once('=').unwrap();
        let guess = rules.parse_code(guess).unwrap();
        let feedback = rules.parse_feedback(feedback).unwrap();
        history.push(Clue { guess, feedback }).unwrap();
    }
    history
}

pub fn random_code(rules: Rules, rng: &mut Rng) -> Code {
    rules.code_at(rng.below(rules.code_count())).unwrap()
}

/// Adds to `history` the clue that `guess` gets against `secret`.
pub fn play_guess(history: &mut History, guess: Code, secret: Code) {
    history.push(Clue { guess, feedback: secret.score(&guess) }).unwrap();
}

/// Returns Mastermind search options for every kernel on one thread, and last for the default
/// kernel on three threads.
pub fn every_way_to_search() -> Vec<SearchOptions> {
    let options_for = |kernel, thread_count| {
        let mut options = SearchOptions::default();
        options.kernel = kernel;
        options.threads = threads(thread_count);
        options
    };
    let mut ways: Vec<_> =
        Kernel::available().into_iter().map(|kernel| options_for(kernel, 1)).collect();
    ways.push(options_for(Kernel::default(), 3));
    ways
}

/// Returns the rules that [`rules`] gives, in hard mode.
pub fn hard_rules(pegs: usize, colors: usize, repeats: bool) -> Rules {
    rules(pegs, colors, repeats).with_hard_mode(true)
}

/// Returns the clues of `count` random guesses at a random secret, without any that wins.
pub fn random_history(rules: Rules, count: usize, rng: &mut Rng) -> History {
    let secret = random_code(rules, rng);
    let mut history = History::new(rules);
    for guess in (0..count).map(|_| random_code(rules, rng)).filter(|&guess| guess != secret) {
        play_guess(&mut history, guess, secret);
    }
    history
}
