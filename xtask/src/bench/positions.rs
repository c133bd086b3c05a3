//! Sets of Link 4 positions to solve, and our solver's time on one.

use std::fs;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use ai::link4::{Opponent, Solver, SolverOptions};
use ai::{Context, Kernel, Limits, Rng};
use anyhow::{Context as _, Result, bail, ensure};
use core_board::forms::{self, Claim, Reading};
use core_board::{Variant, VariantGame};

use super::{empty, rounded, timed};

#[derive(clap::Args, Default)]
pub struct SetArgs {
    /// Files of `MOVES SCORE` lines; FILE@N takes every Nth line from the first [default: seeded
    /// positions]
    #[arg(value_name = "FILE[@N]")]
    files: Vec<String>,
}

/// How the lines of a file are written.
#[derive(Clone, Copy)]
pub enum Notation {
    /// `MOVES SCORE`.
    Standard,
    /// The same on this board, with digits that count the columns from 0.
    FromZero(Variant),
    /// `SIZE CONNECT MOVES SCORE`.
    WithVariant,
}

impl Notation {
    fn parse(self, line: &str) -> Result<(VariantGame, i32)> {
        let (mut options, mut row) = (forms::Options::default(), line);
        match (self, &line.splitn(3, ' ').collect::<Vec<_>>()[..]) {
            (Self::Standard, _) => {}
            (Self::FromZero(variant), _) => (options.variant, options.zero_based) = (variant, true),
            (Self::WithVariant, &[size, connect, rest]) => {
                (options.variant, row) = (format!("{size} connect {connect}").parse()?, rest);
            }
            _ => bail!("the number of fields is wrong"),
        }
        match forms::read(row, options)? {
            Reading { game, claim: Some(Claim::Score(score)), .. } => Ok((game, score)),
            _ => bail!("there is no score"),
        }
    }
}

pub struct Set {
    pub name: String,
    pub games: Vec<VariantGame>,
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
        self.files.iter().map(|file| Set::read(file, Notation::Standard)).collect()
    }
}

impl Set {
    pub fn empty_board(variant: Variant) -> Self {
        let scores = empty::published(variant).map(|score| vec![score]);
        Self {
            name: format!("the empty {variant}"),
            games: vec![VariantGame::new(variant)],
            scores,
        }
    }

    pub fn read(argument: &str, notation: Notation) -> Result<Self> {
        let every =
            argument.rsplit_once('@').and_then(|(path, step)| Some((path, step.parse().ok()?)));
        let (path, step) = every.unwrap_or((argument, NonZeroUsize::MIN));
        let text = fs::read_to_string(path).context(path.to_owned())?;
        let lines =
            (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).step_by(step.get());
        let (games, scores) = lines
            .map(|(number, line): (usize, _)| {
                notation.parse(line).context(format!("{path}, line {number}"))
            })
            .collect::<Result<_>>()?;
        let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, games, scores: Some(scores) })
    }

    /// Positions from games between two `careful` players, in which nobody can win at once.
    fn seeded(discs: usize, count: usize) -> Result<Self> {
        let mut player = Opponent::Careful
            .variant_strategy(&Solver::new(&SolverOptions::default())?, Duration::ZERO);
        let mut context = Context::new(Rng::new(discs as u64, 0));
        let play = || {
            let mut game = VariantGame::default();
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

    /// Checks and times the fastest kernel, once.
    pub fn check_once(&mut self) -> Result<()> {
        let (seconds, nodes) = self.solve(Kernel::default(), NonZeroUsize::MIN)?;
        println!(
            "{}: {} positions, {nodes} nodes, {} s",
            self.name,
            self.games.len(),
            rounded(seconds)
        );
        Ok(())
    }

    /// The seconds and nodes that a new solver without the book takes for this set.
    pub fn solve(&mut self, kernel: Kernel, threads: NonZeroUsize) -> Result<(f64, u64)> {
        let mut options = SolverOptions::default();
        (options.book, options.kernel, options.threads) = (false, kernel, threads);
        let solver = Solver::new(&options)?;
        let (boards, mut scores) = (self.games.iter().map(VariantGame::position), Vec::new());
        let solve = |solver: &Solver, board| solver.query(&Limits::default()).score(board);
        let ((), seconds) = timed(|| {
            solver.stream(boards, solve, |score| {
                scores.push(score);
                ControlFlow::Continue(())
            });
        });
        self.check(
            &kernel.to_string(),
            scores.into_iter().map(|score| Ok(score?.value())).collect::<Result<_>>()?,
        )?;
        Ok((seconds, solver.nodes()))
    }
}
