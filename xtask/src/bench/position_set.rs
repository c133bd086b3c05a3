//! The sets of Link 4 positions that the benchmarks solve, read from files or generated from a
//! seed.

use std::fs;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use ai::link4::{Opponent, Solver, SolverOptions, VariantLink4};
use ai::{Context, Kernel, Limits, Rng, Strategy};
use anyhow::{Context as _, Result, bail, ensure};
use core_board::forms::{self, Claim, Reading};
use core_board::{Variant, VariantGame};

use super::empty_boards::published_score;
use super::markdown::three_digits;
use super::timing::{ONE_THREAD, best_time, timed};

/// The discs and the number of positions of each seeded set. Fewer discs make a position harder.
const SEEDED_SETS: [(usize, usize); 3] = [(22, 1000), (16, 200), (11, 20)];

/// The arguments that name the sets of a benchmark.
#[derive(clap::Args, Default)]
pub struct SetArgs {
    /// Files of `MOVES SCORE` lines; FILE@N takes every Nth line from the first [default: seeded
    /// positions]
    #[arg(value_name = "FILE[@N]")]
    files: Vec<String>,
}

impl SetArgs {
    /// Reads the files, or generates the seeded sets if there are none.
    pub fn load(&self) -> Result<Vec<PositionSet>> {
        if self.files.is_empty() {
            SEEDED_SETS.iter().map(|&(discs, count)| PositionSet::seeded(discs, count)).collect()
        } else {
            self.files.iter().map(|file| PositionSet::read(file, LineFormat::Standard)).collect()
        }
    }
}

/// How the lines of a file of positions are written.
#[derive(Clone, Copy)]
pub enum LineFormat {
    /// `MOVES SCORE`, on the standard board.
    Standard,
    /// `MOVES SCORE` on this board, with digits that count the columns from 0.
    ZeroBased(Variant),
    /// `SIZE CONNECT MOVES SCORE`.
    WithVariant,
}

impl LineFormat {
    /// Returns the game in `line`, and its score.
    fn parse(self, line: &str) -> Result<(VariantGame, i32)> {
        let mut options = forms::Options::default();
        let moves_and_score = match self {
            Self::Standard => line,
            Self::ZeroBased(variant) => {
                options.variant = variant;
                options.zero_based = true;
                line
            }
            Self::WithVariant => {
                let fields: Vec<&str> = line.splitn(3, ' ').collect();
                let [size, connect, rest] = fields[..] else {
                    bail!("the number of fields is wrong")
                };
                options.variant = format!("{size} connect {connect}").parse()?;
                rest
            }
        };
        match forms::read(moves_and_score, options)? {
            Reading { game, claim: Some(Claim::Score(score)), .. } => Ok((game, score)),
            _ => bail!("there is no score"),
        }
    }
}

/// What it took our solver to solve a set.
pub struct Measurement {
    pub seconds: f64,
    pub nodes: u64,
}

/// Some positions to solve, each given by the game that leads to it.
pub struct PositionSet {
    pub name: String,
    pub games: Vec<VariantGame>,
    /// The scores that every solver must find. If they are not known beforehand, the first solver
    /// that runs sets them.
    expected_scores: Option<Vec<i32>>,
}

impl PositionSet {
    /// Makes the set whose only position is the empty board of `variant`.
    pub fn empty_board(variant: Variant) -> Self {
        Self {
            name: format!("the empty {variant}"),
            games: vec![VariantGame::new(variant)],
            expected_scores: published_score(variant).map(|score| vec![score]),
        }
    }

    /// Reads the set that `argument` names, which is `FILE`, or `FILE@N` for every Nth line.
    pub fn read(argument: &str, format: LineFormat) -> Result<Self> {
        let (path, step) = split_step(argument).unwrap_or((argument, NonZeroUsize::MIN));
        let text = fs::read_to_string(path).context(path.to_owned())?;
        let lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());

        let mut games = Vec::new();
        let mut scores = Vec::new();
        for (index, line) in lines.step_by(step.get()) {
            let (game, score) =
                format.parse(line).with_context(|| format!("{path}, line {}", index + 1))?;
            games.push(game);
            scores.push(score);
        }

        let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, games, expected_scores: Some(scores) })
    }

    /// Generates `count` positions with so many `discs`, from games between two `careful` players.
    fn seeded(discs: usize, count: usize) -> Result<Self> {
        let solver = Solver::new(&SolverOptions::default())?;
        let mut player = Opponent::Careful.variant_strategy(&solver, Duration::ZERO);
        let mut context = Context::new(Rng::new(discs as u64, 0));

        let mut games = Vec::new();
        while games.len() < count {
            if let Some(game) = play_undecided_game(&mut *player, &mut context, discs) {
                games.push(game);
            }
        }
        Ok(Self { name: format!("{discs} discs"), games, expected_scores: None })
    }

    /// Fails unless the scores that the solver called `solver_name` has `found` are the expected
    /// ones.
    pub fn check_scores(&mut self, solver_name: &str, found: Vec<i32>) -> Result<()> {
        let wanted = self.games.len();
        ensure!(found.len() == wanted, "{solver_name} gives {} scores, not {wanted}", found.len());
        let expected = self.expected_scores.get_or_insert_with(|| found.clone());
        for ((game, found), expected) in self.games.iter().zip(&found).zip(expected) {
            ensure!(
                found == expected,
                "{solver_name} gives {game} the score {found}, not {expected}"
            );
        }
        Ok(())
    }

    /// Solves the set with a new solver without the book, and checks the scores.
    pub fn solve(&mut self, kernel: Kernel, threads: NonZeroUsize) -> Result<Measurement> {
        let mut options = SolverOptions::default();
        options.book = false;
        options.kernel = kernel;
        options.threads = threads;
        let solver = Solver::new(&options)?;

        let boards = self.games.iter().map(VariantGame::position);
        let solve = |solver: &Solver, board| solver.query(&Limits::default()).score(board);
        let mut results = Vec::new();
        let ((), seconds) = timed(|| {
            solver.stream(boards, solve, |result| {
                results.push(result);
                ControlFlow::Continue(())
            });
        });

        let mut scores = Vec::new();
        for result in results {
            scores.push(result?.value());
        }
        self.check_scores(&kernel.to_string(), scores)?;
        Ok(Measurement { seconds, nodes: solver.nodes() })
    }

    /// Repeats [`PositionSet::solve`], and returns the best time with the nodes of the last run.
    pub fn solve_repeatedly(
        &mut self,
        kernel: Kernel,
        threads: NonZeroUsize,
    ) -> Result<Measurement> {
        let mut nodes = 0;
        let seconds = best_time(|| {
            let measurement = self.solve(kernel, threads)?;
            nodes = measurement.nodes;
            Ok(measurement.seconds)
        })?;
        Ok(Measurement { seconds, nodes })
    }

    /// Solves the set once on one thread with the fastest kernel, and prints what that took.
    pub fn solve_once_and_print(&mut self) -> Result<()> {
        let Measurement { seconds, nodes } = self.solve(Kernel::default(), ONE_THREAD)?;
        let count = self.games.len();
        println!("{}: {count} positions, {nodes} nodes, {} s", self.name, three_digits(seconds));
        Ok(())
    }
}

/// Splits `FILE@N` into its two parts. Returns `None` if `argument` does not end in such a number.
fn split_step(argument: &str) -> Option<(&str, NonZeroUsize)> {
    let (path, step) = argument.rsplit_once('@')?;
    Some((path, step.parse().ok()?))
}

/// Lets `player` make so many `moves` for both sides. Returns `None` if the game is then over, or
/// the side to move can win at once.
fn play_undecided_game(
    player: &mut dyn Strategy<VariantLink4>,
    context: &mut Context,
    moves: usize,
) -> Option<VariantGame> {
    let mut game = VariantGame::default();
    for _ in 0..moves {
        let choice = player.choose(&game, context).ok()?;
        game.play(choice.play).ok()?;
    }
    let next_choice = player.choose(&game, context).ok()?;
    // A player that looks only one move ahead proves its choice only if that wins at once.
    if next_choice.proved { None } else { Some(game) }
}
