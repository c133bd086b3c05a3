//! Sets of Link 4 positions to solve, and our solver's time on one.

use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;

use ai::link4::{Opponent, Solver, SolverOptions};
use ai::{Context, Kernel, Limits, Rng};
use anyhow::{Context as _, Result, ensure};
use core_board::Game;

use super::timed;

#[derive(clap::Args, Default)]
pub struct SetArgs {
    /// Files of `MOVES SCORE` lines; FILE@N takes every Nth line from the first [default: seeded
    /// positions]
    #[arg(value_name = "FILE[@N]")]
    files: Vec<String>,
}

pub struct Set {
    pub name: String,
    pub games: Vec<Game>,
    /// From the file, or else from the first solver that runs. All others must agree.
    scores: Option<Vec<i32>>,
}

impl SetArgs {
    pub fn load(&self) -> Result<Vec<Set>> {
        if self.files.is_empty() {
            return [(22, 1000), (16, 200), (11, 20)]
                .into_iter()
                .map(|(discs, count)| Set::seeded(discs, count))
                .collect();
        }
        self.files.iter().map(|file| Set::read(file).with_context(|| file.clone())).collect()
    }
}

impl Set {
    pub fn empty_board() -> Self {
        Self { name: "the empty board".into(), games: vec![Game::default()], scores: Some(vec![1]) }
    }

    fn read(argument: &str) -> Result<Self> {
        let every =
            argument.rsplit_once('@').and_then(|(path, step)| Some((path, step.parse().ok()?)));
        let (path, step) = every.unwrap_or((argument, NonZeroUsize::MIN));
        let parse = |line: &str| -> Result<(Game, i32)> {
            let (moves, score) = line.split_once(' ').context("a line is MOVES SCORE")?;
            Ok((moves.parse()?, score.trim().parse()?))
        };
        let text = fs::read_to_string(path)?;
        let lines =
            (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).step_by(step.get());
        let (games, scores) = lines
            .map(|(number, line): (usize, _)| parse(line).context(format!("line {number}")))
            .collect::<Result<_>>()?;
        let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, games, scores: Some(scores) })
    }

    /// Positions from games between two `careful` players, in which nobody can win at once.
    fn seeded(discs: usize, count: usize) -> Result<Self> {
        let mut player = Opponent::Careful.strategy(&Solver::new(&SolverOptions::default())?);
        let mut context = Context::new(Rng::new(discs as u64, 0));
        let play = || {
            let mut game = Game::default();
            for _ in 0..discs {
                game.play(player.choose(&game, &mut context).ok()?.play).ok()?;
            }
            player.choose(&game, &mut context).is_ok_and(|choice| !choice.proved).then_some(game)
        };
        let games = std::iter::repeat_with(play).flatten().take(count).collect();
        Ok(Self { name: format!("{discs} discs"), games, scores: None })
    }

    pub fn check(&mut self, solver: &str, found: Vec<i32>) -> Result<()> {
        let expected = self.scores.get_or_insert_with(|| found.clone());
        for ((game, found), expected) in self.games.iter().zip(&found).zip(expected) {
            ensure!(found == expected, "{solver} gives {game} the score {found}, not {expected}");
        }
        Ok(())
    }

    /// The seconds and nodes that a new solver without the book takes for this set.
    pub fn solve(&mut self, kernel: Kernel, threads: NonZeroUsize) -> Result<(f64, u64)> {
        let mut options = SolverOptions::default();
        (options.book, options.kernel, options.threads) = (false, kernel, threads);
        let solver = Solver::new(&options)?;
        let positions: Vec<_> = self.games.iter().map(Game::position).collect();
        let (scores, seconds) = timed(|| solver.solve_all(&positions, &Limits::default()));
        self.check(
            &kernel.to_string(),
            scores.into_iter().map(|score| Ok(score?.value())).collect::<Result<_>>()?,
        )?;
        Ok((seconds, solver.nodes()))
    }
}
