//! Playing the games of a schedule on several threads, with clocks, forfeits and reviews.

use std::ops::ControlFlow;
use std::time::Duration;

use core_board::VariantGame;
use web_time::Instant;

use super::entrant::{Entrant, MatchPlayer, TimedMove, request_move};
use super::forfeit::{Forfeit, ForfeitCause};
use super::options::MatchOptions;
use super::record::VariantRecord;
use super::schedule::{FinishedGame, Fixture};
use crate::link4::share_of_clock;
use crate::{Clock, Context, Limits, Rng, StopFlag, parallel};

/// One thread's players, in the entrants' order.
type Players = Vec<Box<dyn MatchPlayer>>;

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
    let referee = Referee { options, enough_games: StopFlag::default() };
    let new_players = || entrants.iter().map(Entrant::new_player).collect::<Players>();
    let play_fixture = |players: &mut Players, fixture: Fixture| {
        let index = fixture.index;
        let record = referee.play_and_review(players, fixture)?;
        on_game(index, &record);
        Some((index, record))
    };

    parallel::stream(fixtures, options.threads, new_players, play_fixture, |played| {
        let Some((index, record)) = played else { return ControlFlow::Continue(()) };
        let flow = in_order(index, record);
        if flow.is_break() {
            referee.enough_games.raise();
        }
        flow
    });
}

/// Plays single games by the options of a match. A game in progress is dropped when the match ends,
/// and the methods then return `None`.
struct Referee<'a> {
    options: &'a MatchOptions,
    /// Raised when no more games are wanted. The stop flag in the options belongs to the caller, so
    /// the match must not raise that one.
    enough_games: StopFlag,
}

impl Referee<'_> {
    fn has_match_ended(&self) -> bool {
        self.options.stop.is_raised() || self.enough_games.is_raised()
    }

    /// Plays `fixture`, unless an earlier run has played it. The judge, if there is one, then
    /// reviews the game.
    fn play_and_review(&self, players: &mut Players, fixture: Fixture) -> Option<VariantRecord> {
        if self.has_match_ended() {
            return None;
        }

        let is_earlier = fixture.earlier.is_some();
        let finished = match fixture.earlier {
            Some(earlier) => earlier,
            None => self.play(players, &fixture)?,
        };

        let mut review = None;
        if let Some(judge) = &self.options.judge {
            let limits = Limits::until(&self.options.stop);
            let reviewed = judge.review_variant(&finished.game, self.options.judge_time, &limits);
            review = Some(reviewed.ok()?);
        }

        Some(VariantRecord {
            entrants: fixture.entrants,
            opening_moves: fixture.opening.moves().len(),
            outcome: finished.outcome(),
            game: finished.game,
            forfeit: finished.forfeit.as_ref().map(Forfeit::to_string),
            forfeit_details: finished.forfeit,
            thinking: finished.thinking,
            is_earlier,
            review,
        })
    }

    /// Plays from the opening of `fixture` until the game is over or a side forfeits.
    fn play(&self, players: &mut Players, fixture: &Fixture) -> Option<FinishedGame> {
        // Each game has a random stream of its own. Stream 0 is kept for drawing the openings.
        let rng_stream = 1 + fixture.index as u64;
        let mut context = Context::new(Rng::new(self.options.seed, rng_stream));
        context.limits = Limits::until(&self.options.stop);
        for entrant in fixture.entrants {
            players[entrant].new_game();
        }

        let mut game = fixture.opening.clone();
        let mut thinking = [Duration::ZERO; 2];
        let mut clocks = GameClocks(self.options.clock.map(|clock| [clock; 2]));
        while game.position().outcome().is_none() {
            let side = game.position().mover().index();
            let player = players[fixture.entrants[side]].as_mut();
            let answer = clocks.request_move_in_time(player, &game, &mut context);
            if self.has_match_ended() {
                return None;
            }

            match answer {
                Ok(TimedMove { column, time_taken }) => {
                    thinking[side] += time_taken;
                    game.play(column).expect("the move was checked");
                }
                Err(forfeit) => {
                    return Some(FinishedGame { game, forfeit: Some(forfeit), thinking });
                }
            }
        }
        Some(FinishedGame { game, forfeit: None, thinking })
    }
}

/// The clocks of a game, if it has any: the mover's, and then the opponent's.
struct GameClocks(Option<[Clock; 2]>);

impl GameClocks {
    /// Asks `player`, who is the mover, for a move, and charges its time to the mover's clock. The
    /// clocks then change places for the next move.
    fn request_move_in_time(
        &mut self,
        player: &mut dyn MatchPlayer,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<TimedMove, Forfeit> {
        context.clocks = self.0;
        let Some([own_clock, other_clock]) = self.0 else {
            context.limits.deadline = None;
            return request_move(player, game, context);
        };

        let share = share_of_clock(own_clock, game.position());
        context.limits.deadline = Instant::now().checked_add(share);
        let timed = request_move(player, game, context)?;

        let own_clock = own_clock.after(timed.time_taken).ok_or(ForfeitCause::OutOfTime)?;
        self.0 = Some([other_clock, own_clock]);
        Ok(timed)
    }
}
