//! Plays the strategy `perfect` against varied opponents, and times its replies.
//!
//! The peer, connect-four-ai, solves every position in which `perfect` has replied. That gives the
//! peer's time for the same position, and checks that the reply was a best move.

use std::collections::HashSet;

use ai::link4::{Opponent, Solver, SolverOptions};
use ai::{Context, Rng};
use anyhow::{Result, ensure};
use core_board::{Column, Game, Outcome, Player, Position};

use super::markdown::{print_heading, print_row, three_digits};
use super::peer;
use super::timing::timed;
use crate::progress;

#[derive(clap::Args)]
pub struct RepliesArgs {
    /// How many games to play; `perfect` starts half of them
    #[arg(long, default_value_t = 1000)]
    games: usize,
}

/// One move of `perfect`.
struct TimedReply {
    /// The game before the move.
    game: Game,
    column: Column,
    seconds: f64,
}

pub fn run(args: &RepliesArgs) -> Result<()> {
    let opponents_solver = Solver::new(&SolverOptions::default())?;
    let mut times = ReplyTimes::default();
    let mut won = 0;
    let mut drawn = 0;
    let mut lost = 0;

    let bar = progress::bar("games", args.games);
    // `parity` leaves nothing to chance, so its games would be too much alike.
    let mut opponents = Opponent::LADDER.to_vec();
    opponents.retain(|&opponent| opponent != Opponent::Parity);
    for number in 0..args.games {
        // Each opponent in turn gets two games, one with each colour.
        let side = Player::ALL[number % 2];
        let opponent = opponents[number / 2 % opponents.len()];
        let (game, replies) = play(number as u64, side, opponent, &opponents_solver)?;

        let outcome = game.position().outcome();
        ensure!(
            side == Player::Second || outcome == Some(Outcome::Win(side)),
            "perfect started {game} and did not win"
        );
        match outcome {
            Some(Outcome::Win(winner)) if winner == side => won += 1,
            Some(Outcome::Win(_)) => lost += 1,
            Some(Outcome::Draw) | None => drawn += 1,
        }
        times.compare_with_peer(replies)?;
        bar.inc(1);
    }
    drop(bar);

    println!("perfect won {won}, drew {drawn} and lost {lost}; it won every game that it started");
    println!("its reply had the best score in all {} different positions", times.seen.len());
    times.print_table();
    Ok(())
}

/// Plays one game with `perfect` on `side`, and returns it with the replies of `perfect`.
fn play(
    seed: u64,
    side: Player,
    opponent: Opponent,
    opponents_solver: &Solver,
) -> Result<(Game, Vec<TimedReply>)> {
    // A new solver starts the game with an empty transposition table, as it does for a player.
    let mut perfect = Opponent::Perfect.strategy(&Solver::new(&SolverOptions::default())?);
    let mut opponent = opponent.strategy(opponents_solver);
    let mut context = Context::new(Rng::new(seed, 0));

    let mut game = Game::default();
    let mut replies = Vec::new();
    while game.position().outcome().is_none() {
        if game.position().mover() == side {
            let (choice, seconds) = timed(|| perfect.choose(&game, &mut context));
            let column = choice?.play;
            replies.push(TimedReply { game: game.clone(), column, seconds });
            game.play(column)?;
        } else {
            game.play(opponent.choose(&game, &mut context)?.play)?;
        }
    }
    Ok((game, replies))
}

/// The time that each solver has taken, in each different position.
#[derive(Default)]
struct ReplyTimes {
    seen: HashSet<Position>,
    our_seconds: Vec<f64>,
    peer_seconds: Vec<f64>,
}

impl ReplyTimes {
    /// Checks and records the replies of one game, apart from those in positions that came before.
    fn compare_with_peer(&mut self, replies: Vec<TimedReply>) -> Result<()> {
        let mut peer_solver = peer::Solver::new();
        for TimedReply { game, column, seconds } in replies {
            let is_new = self.seen.insert(game.position());
            if !is_new {
                continue;
            }

            let position = peer::to_position(game.as_variant_game())?;
            let (scores, peer_seconds) = timed(|| peer_solver.get_all_move_scores(&position));
            ensure!(
                scores.into_iter().max() == Some(scores[column.index()]),
                "after {game}, perfect played {column}, but {} gives {scores:?}",
                peer::NAME
            );
            self.our_seconds.push(seconds);
            self.peer_seconds.push(peer_seconds);
        }
        Ok(())
    }

    fn print_table(mut self) {
        self.our_seconds.sort_by(f64::total_cmp);
        self.peer_seconds.sort_by(f64::total_cmp);

        print_heading(&["Reply time", &format!("{} (ms)", peer::NAME), "perfect (ms)", "Ratio"]);
        for (name, share) in [("90th percentile", 0.9), ("99th percentile", 0.99), ("worst", 1.0)] {
            let peer_ms = 1000.0 * percentile(&self.peer_seconds, share);
            let our_ms = 1000.0 * percentile(&self.our_seconds, share);
            let ratio = format!("1/{:.0}", peer_ms / our_ms);
            print_row(&[name.into(), three_digits(peer_ms), three_digits(our_ms), ratio]);
        }
    }
}

/// Returns the least value that `share` of the `sorted` values do not exceed.
fn percentile(sorted: &[f64], share: f64) -> f64 {
    let rank = (share * sorted.len() as f64).ceil() as usize;
    sorted.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}
