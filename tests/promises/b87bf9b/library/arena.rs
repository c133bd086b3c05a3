//! `ai::link4::arena`.

use std::sync::Mutex;
use std::{num::NonZeroUsize, time::Duration};

use ai::link4::arena::{self, Blunder, Entrant, GameRecord, MatchOptions, Standing};
use ai::link4::{Link4, Opponent, Review, Solver};
use ai::{Choice, Context, StopFlag, Strategy, StrategyError};
use core_board::{Column, Game, Outcome, Player};

use super::{raised, solver};

functions! {
    arena::standings: fn(usize, &[GameRecord]) -> Vec<Standing>;
    Entrant::name: fn(&Entrant) -> &str;
}
fields! {
    Blunder { game: Game, better: Column }
    GameRecord { entrants: [usize; 2], game: Game, opening_moves: usize, outcome: Outcome }
    GameRecord { forfeit: Option<String>, thinking: [Duration; 2], review: Option<Review> }
    MatchOptions { openings: usize, seed: u64, threads: NonZeroUsize }
    MatchOptions { judge: Option<Solver>, stop: StopFlag }
    Standing { wins: usize, draws: usize, losses: usize, forfeits: usize, moves: usize }
    Standing { elo: f64, elo_margin: f64, thinking: Duration }
    Standing { best_moves: usize, blunders: Vec<Blunder> }
}
traits! { shared
    Blunder: [Clone + Eq];
    GameRecord: [Clone];
    MatchOptions: [Clone + Default];
    Standing: [Clone + Default + PartialEq];
}
traits! { Entrant: [Sync]; }

/// Plays the leftmost column, and gives up after this many games.
struct Leftmost(i32);

impl Strategy<Link4> for Leftmost {
    fn choose(&mut self, game: &Game, _: &mut Context) -> Result<Choice<Column>, StrategyError> {
        let column = game.position().legal_moves().next().filter(|_| self.0 >= 0);
        column.map(Choice::estimated).ok_or(StrategyError::Failed("tired".into()))
    }

    fn new_game(&mut self) {
        self.0 -= 1;
    }
}

/// Hands out `value`. What captures this lacks `Send` and `Clone`, as a match's closures may.
fn only_sync<T: Clone + Sync>(value: T) -> impl Fn() -> T + Sync {
    let marker = std::marker::PhantomData::<std::sync::MutexGuard<'static, ()>>;
    move || (value.clone(), marker).0
}

#[test]
fn matches() {
    let (judge, solver) = (solver(), only_sync(solver()));
    let entrants = [
        Entrant::new("left", || Box::new(Leftmost(3))),
        Entrant::new(String::from("careful"), move || Opponent::Careful.strategy(&solver())),
    ];
    assert_eq!(entrants.each_ref().map(Entrant::name), ["left", "careful"]);
    let mut options = MatchOptions::default();
    assert_eq!((options.openings, options.seed, options.threads.get()), (50, 0, 1));
    (options.openings, options.seed, options.judge) = (2, 7, Some(judge));
    let seen = Mutex::new(0);
    let count = only_sync(&seen);
    let on_game = move |_: &GameRecord| *count().lock().unwrap() += 1;
    let games: Vec<GameRecord> = arena::play(&entrants, &options, on_game);
    assert_eq!(*seen.lock().unwrap(), 4);
    let moves = Vec::from_iter(games.iter().map(|record| record.game.to_string()));
    assert_eq!(moves, ["4133171211162625222435", "413311215", "3255141611112524222535", "325"]);
    let last = &games[3];
    assert_eq!((last.entrants, last.opening_moves), ([1, 0], 3));
    assert_eq!((last.outcome, last.forfeit.is_some()), (Outcome::Win(Player::First), true));
    let left = arena::standings(2, &games).remove(0);
    assert_eq!([left.wins, left.draws, left.losses, left.forfeits], [0, 0, 4, 1]);
    assert_eq!([left.moves, left.best_moves, left.blunders.len()], [20, 5, 7]);
    assert_eq!([left.elo, left.elo_margin].map(f64::round), [-191.0, 254.0]);
    options.stop = raised();
    assert!(arena::play(&entrants, &options, |_| {}).is_empty());
}
