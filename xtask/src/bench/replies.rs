//! Games of `perfect` against varied opponents. The peer checks and times each reply.

use std::collections::HashSet;

use ai::link4::{Opponent, Solver, SolverOptions};
use ai::{Context, Rng};
use anyhow::{Result, ensure};
use core_board::{Column, Game, Outcome, Player, Position};

use super::{peer, print_heading, print_row, rounded, timed};
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play; `perfect` starts half of them
    #[arg(long, default_value_t = 1000)]
    games: usize,
}

/// The seconds that each program took, in each different position.
#[derive(Default)]
struct Times {
    seen: HashSet<Position>,
    ours: Vec<f64>,
    peers: Vec<f64>,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut times, mut results) = (Times::default(), [0; 3]);
    let opponents_solver = Solver::new(&SolverOptions::default())?;
    let bar = progress::bar("games".into(), args.games);
    for number in 0..args.games {
        let (side, opponent) =
            (Player::ALL[number % 2], Opponent::LADDER[number / 2 % Opponent::LADDER.len()]);
        let (game, replies) = play(number as u64, side, opponent, &opponents_solver)?;
        let outcome = game.position().outcome();
        ensure!(
            side == Player::Second || outcome == Some(Outcome::Win(side)),
            "perfect started {game} and did not win"
        );
        results[match outcome {
            Some(Outcome::Win(winner)) => 2 * usize::from(winner != side),
            _ => 1,
        }] += 1;
        times.compare(replies)?;
        bar.inc(1);
    }
    drop(bar);
    let [won, drawn, lost] = results;
    println!("perfect won {won}, drew {drawn} and lost {lost}; it won every game that it started");
    println!("its reply had the best score in all {} different positions", times.ours.len());
    print_heading(&[
        "Reply time".into(),
        format!("{} (ms)", peer::NAME),
        "perfect (ms)".into(),
        "Ratio".into(),
    ]);
    for (name, share) in [("90th percentile", 0.9), ("99th percentile", 0.99), ("worst", 1.0)] {
        let [peers, ours] =
            [&mut times.peers, &mut times.ours].map(|times| 1000.0 * percentile(times, share));
        print_row(&[name.into(), rounded(peers), rounded(ours), format!("1/{:.0}", peers / ours)]);
    }
    Ok(())
}

/// The game so far, the column that `perfect` chose, and the seconds that it took.
type Reply = (Game, Column, f64);

/// Each game starts with an empty table, as it does for a player.
fn play(
    seed: u64,
    side: Player,
    opponent: Opponent,
    opponents_solver: &Solver,
) -> Result<(Game, Vec<Reply>)> {
    let mut perfect = Opponent::Perfect.strategy(&Solver::new(&SolverOptions::default())?);
    let mut opponent = opponent.strategy(opponents_solver);
    let (mut game, mut context, mut replies) =
        (Game::default(), Context::new(Rng::new(seed, 0)), Vec::new());
    while game.position().outcome().is_none() {
        if game.position().mover() == side {
            let (choice, seconds) = timed(|| perfect.choose(&game, &mut context));
            let column = choice?.play;
            replies.push((game.clone(), column, seconds));
            game.play(column)?;
        } else {
            game.play(opponent.choose(&game, &mut context)?.play)?;
        }
    }
    Ok((game, replies))
}

impl Times {
    fn compare(&mut self, replies: Vec<Reply>) -> Result<()> {
        let mut solver = peer::Solver::new();
        for (game, column, seconds) in
            replies.into_iter().filter(|(game, ..)| self.seen.insert(game.position()))
        {
            let position = peer::position(game.as_variant_game())?;
            let (scores, peer_seconds) = timed(|| solver.get_all_move_scores(&position));
            ensure!(
                scores.into_iter().max() == Some(scores[column.index()]),
                "after {game}, perfect played {column}, but {} gives {scores:?}",
                peer::NAME
            );
            self.ours.push(seconds);
            self.peers.push(peer_seconds);
        }
        Ok(())
    }
}

fn percentile(times: &mut [f64], share: f64) -> f64 {
    times.sort_by(f64::total_cmp);
    let rank = (share * times.len() as f64).ceil() as usize;
    times.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}
