//! Playing the games of a match.

use std::ops::ControlFlow;
use std::time::Duration;

use core_board::{Game, Outcome, VariantGame};
use web_time::Instant;

use super::entrant::{Entrant, Player, ask};
use super::options::MatchOptions;
use super::schedule::{Ending, Fixture};
use crate::link4::{Review, Solver, VariantReview, share_of_clock};
use crate::{Context, Limits, Rng, StopFlag, parallel};

/// The reason of a forfeit by the clock.
pub const OUT_OF_TIME: &str = "it ran out of time";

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
    /// Whether an earlier run played it; see [`Fixture::settle`]. It then has no times.
    pub is_earlier: bool,
    /// The judge's review, if the match has a judge.
    pub review: Option<R>,
}

/// One game of a match on any board.
pub type VariantRecord = GameRecord<VariantGame, VariantReview>;

/// Plays `fixtures`, which are a [`schedule`](super::schedule) for `entrants` and `options`. Its
/// memory does not grow with the games.
///
/// As soon as a game ends, `on_game` gets its index and its record. Then `in_order` gets both once
/// all earlier games are done, at most 1,024 games later, and may end the match.
///
/// An entrant that gives an error or an illegal move, or runs out of time, forfeits that game. If
/// the entrants draw only on their context's randomness, and on no clock, the seed fixes every game
/// at any number of threads.
pub fn stream(
    fixtures: impl Iterator<Item = Fixture> + Send,
    entrants: &[Entrant],
    options: &MatchOptions,
    on_game: impl Fn(usize, &VariantRecord) + Sync,
    mut in_order: impl FnMut(usize, VariantRecord) -> ControlFlow<()> + Send,
) {
    let referee = Referee { options, ended: StopFlag::default() };
    let players = || entrants.iter().map(Entrant::player).collect::<Vec<_>>();
    let job = |players: &mut Vec<Player>, fixture: Fixture| {
        let index = fixture.index;
        let record = referee.record(players, fixture)?;
        on_game(index, &record);
        Some((index, record))
    };
    parallel::stream(fixtures, options.threads, players, job, |game| {
        let flow =
            game.map_or(ControlFlow::Continue(()), |(index, record)| in_order(index, record));
        if flow.is_break() {
            referee.ended.raise();
        }
        flow
    });
}

/// Its methods give `None` if the match ends first.
struct Referee<'a> {
    options: &'a MatchOptions,
    /// No more games are wanted. The stop flag is the caller's, and not ours to raise.
    ended: StopFlag,
}

impl Referee<'_> {
    fn goes_on(&self) -> Option<()> {
        (!self.options.stop.is_raised() && !self.ended.is_raised()).then_some(())
    }

    fn record(&self, players: &mut [Player], fixture: Fixture) -> Option<VariantRecord> {
        self.goes_on()?;
        let (is_earlier, mut thinking) = (fixture.earlier.is_some(), [Duration::ZERO; 2]);
        let Ending { game, outcome, forfeit } = match fixture.earlier {
            Some(ending) => ending,
            None => self.play(players, &fixture, &mut thinking)?,
        };
        let MatchOptions { judge, judge_time, stop, .. } = self.options;
        let review =
            |judge: &Solver| judge.review_variant(&game, *judge_time, &Limits::until(stop));
        let review = judge.as_ref().map(review).transpose().ok()?;
        Some(GameRecord {
            entrants: fixture.entrants,
            game,
            opening_moves: fixture.opening.moves().len(),
            outcome,
            forfeit,
            thinking,
            is_earlier,
            review,
        })
    }

    fn play(
        &self,
        players: &mut [Player],
        fixture: &Fixture,
        thinking: &mut [Duration; 2],
    ) -> Option<Ending> {
        // Stream 0 draws the openings.
        let mut context = Context::new(Rng::new(self.options.seed, 1 + fixture.index as u64));
        context.limits = Limits::until(&self.options.stop);
        fixture.entrants.iter().for_each(|&entrant| players[entrant].new_game());
        // The mover's comes first.
        let mut clocks = self.options.clock.map(|clock| [clock; 2]);
        let mut game = fixture.opening.clone();
        while game.position().outcome().is_none() {
            let side = game.position().mover().index();
            let share = clocks.map(|[own, _]| share_of_clock(own, game.position()));
            context.limits.deadline = share.and_then(|share| Instant::now().checked_add(share));
            context.clocks = clocks;
            let answer = ask(&mut players[fixture.entrants[side]], &game, &mut context);
            self.goes_on()?;
            let in_time = answer.and_then(|(column, taken)| {
                if let Some([own, other]) = clocks {
                    clocks = Some([other, own.after(taken).ok_or(OUT_OF_TIME)?]);
                }
                thinking[side] += taken;
                Ok(column)
            });
            match in_time {
                Ok(column) => game.play(column).ok()?,
                Err(reason) => return Some(Ending::new(game, Some(reason))),
            }
        }
        Some(Ending::new(game, None))
    }
}
