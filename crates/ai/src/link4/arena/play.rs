//! Scheduling and playing the games of a match.

use std::collections::HashSet;
use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use core_board::{Game, Outcome, Variant, VariantGame};

use crate::link4::standard::Widened;
use crate::link4::{Link4, Review, Solver, VariantLink4, VariantReview};
use crate::{Context, Game as _, Limits, Rng, StopFlag, Strategy, parallel};

type Player = Box<dyn Strategy<VariantLink4>>;

/// A named strategy in a match.
pub struct Entrant {
    name: String,
    make: Box<dyn Fn() -> Player + Sync>,
}

impl Entrant {
    /// An entrant called `name`. Each thread of a match calls `make` for a player of its own. On
    /// a board other than the standard one, it forfeits.
    pub fn new(
        name: impl Into<String>,
        make: impl Fn() -> Box<dyn Strategy<Link4>> + Sync + 'static,
    ) -> Self {
        Self::for_any_variant(name, move || Box::new(Widened(make())))
    }

    /// [`Entrant::new`], for a strategy that plays on any board.
    pub fn for_any_variant(
        name: impl Into<String>,
        make: impl Fn() -> Box<dyn Strategy<VariantLink4>> + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), make: Box::new(make) }
    }

    /// The name that this entrant was given.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entrant").field("name", &self.name).finish_non_exhaustive()
    }
}

/// How a match is played. Change the fields of the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MatchOptions {
    /// The openings that each pair plays, once with each colour. The default is 50.
    pub openings: usize,
    /// Picks the openings and every strategy's random numbers. The default is 0.
    pub seed: u64,
    /// How many games run at once. The default is one.
    pub threads: NonZeroUsize,
    /// A solver that reviews every game. The default is none.
    pub judge: Option<Solver>,
    /// The judge's time for each move, on a board other than the standard one. The default is a
    /// second.
    pub judge_time: Duration,
    /// Ends the match early. Games in progress are dropped.
    pub stop: StopFlag,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self {
            openings: 50,
            seed: 0,
            threads: NonZeroUsize::MIN,
            judge: None,
            judge_time: Duration::from_secs(1),
            stop: StopFlag::default(),
        }
    }
}

/// One game of a match. Arrays are indexed by `core_board::Player::index`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameRecord<G = Game, R = Review> {
    /// Who played each side, as indices into the entrants.
    pub entrants: [usize; 2],
    /// The moves, the opening included.
    pub game: G,
    /// How many of the moves were the opening, which neither entrant chose.
    pub opening_moves: usize,
    /// The result, on the board or by forfeit.
    pub outcome: Outcome,
    /// Why the loser forfeited, if so.
    pub forfeit: Option<String>,
    /// The time that each side took over the moves that it made.
    pub thinking: [Duration; 2],
    /// The judge's review, if the match has a judge.
    pub review: Option<R>,
}

/// One game of a match on any board.
pub type VariantRecord = GameRecord<VariantGame, VariantReview>;

/// Plays every pair of `entrants` on the board of `variant`, from the same random openings, each
/// with both colours. Its memory does not grow with the games.
///
/// As soon as a game ends, `on_game` gets its index in a fixed order and its record. Then
/// `in_order` gets both once all earlier games are done, at most 1,024 games later.
///
/// An entrant that gives an error or an illegal move forfeits that game. If the entrants draw only
/// on their context's randomness, and on no clock, the seed fixes every game at any number of
/// threads.
pub fn stream(
    variant: Variant,
    entrants: &[Entrant],
    options: &MatchOptions,
    on_game: impl Fn(usize, &VariantRecord) + Sync,
    mut in_order: impl FnMut(usize, VariantRecord) + Send,
) {
    let count = entrants.len();
    let pairs = move || (0..count).flat_map(|second| (0..second).map(move |first| (first, second)));
    let round = move |opening: VariantGame| {
        let seatings = pairs().flat_map(|(first, second)| [[first, second], [second, first]]);
        seatings.map(move |sides| (opening.clone(), sides))
    };
    // Round by round, so that a match that is cut short is still balanced.
    let schedule =
        openings(variant, options.seed).take(options.openings).flat_map(round).enumerate();
    let players = || entrants.iter().map(|entrant| (entrant.make)()).collect::<Vec<_>>();
    let job = |players: &mut Vec<Player>, (index, (opening, sides))| {
        // Stream 0 draws the openings.
        let mut context = Context::new(Rng::new(options.seed, 1 + index as u64));
        context.limits = Limits::until(&options.stop);
        play_game(players, sides, &opening, context, options)
            .inspect(|record| on_game(index, record))
            .map(|record| (index, record))
    };
    let schedule = schedule.take_while(|_| !options.stop.is_raised());
    parallel::stream(schedule, options.threads, players, job, |game| {
        game.into_iter().for_each(|(index, record)| in_order(index, record));
        ControlFlow::Continue(())
    });
}

/// Random openings of two to four moves, all different for as long as that is easy.
fn openings(variant: Variant, seed: u64) -> impl Iterator<Item = VariantGame> {
    let mut rng = Rng::new(seed, 0);
    let mut draw = move || {
        let mut game = VariantGame::new(variant);
        for _ in 0..2 + rng.below(3) {
            // Four moves end no game.
            let _ = VariantLink4::random_move(&game, &mut rng).map(|column| game.play(column));
        }
        game
    };
    let mut seen = HashSet::new();
    std::iter::repeat_with(move || {
        (0..10).map(|_| draw()).find(|game| seen.insert(game.position())).unwrap_or_else(&mut draw)
    })
}

/// Plays one game, or returns `None` if the match is stopped first.
fn play_game(
    players: &mut [Player],
    entrants: [usize; 2],
    opening: &VariantGame,
    mut context: Context,
    options: &MatchOptions,
) -> Option<VariantRecord> {
    let limits = context.limits.clone();
    let running = || (!limits.stop.is_raised()).then_some(());
    running()?;
    entrants.iter().for_each(|&entrant| players[entrant].new_game());
    let (mut game, mut thinking) = (opening.clone(), [Duration::ZERO; 2]);
    let (outcome, forfeit) = loop {
        if let Some(outcome) = game.position().outcome() {
            break (outcome, None);
        }
        let mover = game.position().mover();
        let started = Instant::now();
        let choice = players[entrants[mover.index()]].choose(&game, &mut context);
        running()?;
        let played = choice.map_err(|error| error.to_string()).and_then(|choice| {
            game.play(choice.play).map_err(|error| format!("it played an illegal move: {error}"))
        });
        match played {
            Ok(()) => thinking[mover.index()] += started.elapsed(),
            Err(reason) => break (Outcome::Win(mover.opponent()), Some(reason)),
        }
    };
    let review = |judge: &Solver| judge.review_variant(&game, options.judge_time, &limits);
    let review = options.judge.as_ref().map(review).transpose().ok()?;
    Some(GameRecord {
        entrants,
        game,
        opening_moves: opening.moves().len(),
        outcome,
        forfeit,
        thinking,
        review,
    })
}
