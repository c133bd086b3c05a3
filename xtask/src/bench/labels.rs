//! Scoring every column of random openings: our command beside BitBully.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ai::link4::Link4;
use ai::{Game as _, Rng};
use anyhow::{Context, Result, ensure};
use core_board::Game;

use super::{best_time, print_heading, print_row, timed};
use crate::workspace;

const DISCS: std::ops::RangeInclusive<usize> = 8..=11;

#[derive(clap::Args)]
pub struct Args {
    /// A Python that has the package bitbully
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// How many positions to score
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    positions: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let mut ours = Command::new(workspace::release_binary()?);
    ours.args(["link4", "analyze", "--threads", "1"]);
    let mut peer = Command::new(&args.python);
    peer.arg(workspace::path("xtask/peers/bitbully_labels.py"));
    let games = openings(args.positions as usize);
    let input = workspace::path("target/openings.txt");
    fs::write(&input, games.iter().map(|game| format!("{game}\n")).collect::<String>())?;

    let mut labels = String::new();
    let our_time = best_time(|| {
        let (output, seconds) = timed(|| output_of(&mut ours, &input));
        labels = output?;
        Ok(seconds)
    })?;
    let peer_time = best_time(|| {
        let output = output_of(&mut peer, &input).context("is bitbully installed?")?;
        let (seconds, peer_labels) = output.split_once('\n').context("BitBully gave no time")?;
        for (ours, peers) in labels.lines().zip(peer_labels.lines()) {
            ensure!(ours == peers, "we give {ours}, and BitBully {peers}");
        }
        ensure!([&labels, peer_labels].map(|text| text.lines().count()) == [games.len(); 2]);
        Ok(seconds.trim().parse()?)
    })?;
    let rate = |seconds: f64| format!("{:.0}", games.len() as f64 / seconds);
    print_heading(
        &["Positions", "BitBully (a second)", "pegdrop (a second)", "Ratio"].map(String::from),
    );
    let ratio = format!("{:.1}x", peer_time / our_time);
    print_row(&[games.len().to_string(), rate(peer_time), rate(our_time), ratio]);
    Ok(())
}

/// Different unfinished positions from random moves, with each number of discs in turn.
fn openings(count: usize) -> Vec<Game> {
    let (mut rng, mut seen) = (Rng::new(1, 0), HashSet::new());
    let random_game = |discs| {
        let mut game = Game::default();
        for _ in 0..discs {
            game.play(Link4::random_move(&game, &mut rng)?).ok()?;
        }
        (game.position().outcome().is_none() && seen.insert(game.position())).then_some(game)
    };
    DISCS.cycle().filter_map(random_game).take(count).collect()
}

fn output_of(command: &mut Command, input: &Path) -> Result<String> {
    let output = command.stdin(fs::File::open(input)?).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {:?}", command.get_program()))?;
    ensure!(output.status.success(), "{:?} failed ({})", command.get_program(), output.status);
    Ok(String::from_utf8(output.stdout)?)
}
