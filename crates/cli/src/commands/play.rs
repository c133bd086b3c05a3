//! Setting up a game, and handing it to one of the two interfaces.

use std::path::Path;

use core_scoring::{Code, Rules};
use play::crack::{Breaker, CrackRecord};
use play::explore::ExploreSession;
use play::mastermind::{MastermindRecord, Origin, Score};
use play::stored::Memory;
use play::{Activity, Record, Refusal, Worker};

use super::link4::{solver, source};
use super::mastermind::tree;
use crate::args::mastermind::CrackArgs;
use crate::args::study::ExploreArgs;
use crate::args::{self, DisplayArgs};
use crate::line::{self, Searcher};
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::memory;
use crate::system::{files, machine};
use crate::{engines, tui};

#[derive(Clone, Copy)]
pub enum Interface {
    Line,
    FullScreen(tui::Options),
}

impl Interface {
    pub fn choose(display: &DisplayArgs, console: &Console) -> Self {
        if display.plain || !console.is_interactive() || !tui::is_possible() {
            return Self::Line;
        }
        Self::FullScreen(tui::Options { color: console.color, animation: !display.no_animation })
    }

    /// Opens `activity`, or else the menu.
    pub fn open(
        self,
        console: &mut Console,
        mut memory: Memory,
        activity: Option<Activity>,
    ) -> Result {
        let mut searcher = searcher()?;
        match self {
            Self::Line => line::run(console, &mut searcher, &mut memory, activity),
            Self::FullScreen(options) => {
                tui::run(console, options, searcher.worker, memory, activity)
            }
        }
    }

    fn play(self, console: &mut Console, record: Record) -> Result {
        let memory = memory::for_play(console.is_interactive());
        self.open(console, memory, Some(Activity::Game(record)))
    }
}

pub fn searcher() -> Result<Searcher> {
    let solver = solver::for_games()?;
    Ok(Searcher { worker: Worker::new(solver.clone()).with_engines(engines::start), solver })
}

pub fn menu(console: &mut Console, interface: Interface) -> Result {
    interface.open(console, memory::load(), None)
}

pub fn explore(console: &mut Console, interface: Interface, args: &ExploreArgs) -> Result {
    let game = match &args.file {
        Some(path) => source::first_game(path, args.notation.get()?)?,
        None => args.notation.read_game(args.position.as_deref().unwrap_or_default())?.game,
    };
    let session = ExploreSession::new(&game, usize::MAX, args.seed.get(), args.move_time.get());
    let memory = memory::for_play(console.is_interactive());
    interface.open(console, memory, Some(Activity::Explore(session)))
}

pub fn link4(console: &mut Console, interface: Interface, args: args::link4::PlayArgs) -> Result {
    let record = args.record()?;
    record.computer().map_or(Ok(()), |computer| engines::check(&computer.opponent))?;
    interface.play(console, Record::Link4(record))
}

pub fn mastermind(
    console: &mut Console,
    interface: Interface,
    args: &args::mastermind::PlayArgs,
) -> Result {
    let rules = args.rules.get()?;
    let record = match (&args.code_file, args.daily) {
        (Some(path), _) => MastermindRecord::new(rules, read_code(path, rules)?, origin(path))
            .map_err(Failure::data)?,
        (_, Some(day)) => MastermindRecord::daily(rules, day.unwrap_or_else(machine::today)),
        _ if args.two_player => MastermindRecord::for_two(rules, Score::default()),
        _ => MastermindRecord::from_seed(rules, args.seed.get()),
    };
    let record = record.with_guesses(args.played.as_deref().unwrap_or_default());
    interface.play(console, Record::Mastermind(record.map_err(refused("--played"))?))
}

pub fn crack(console: &mut Console, interface: Interface, args: &CrackArgs) -> Result {
    let (rules, breaker) = if let Some(path) = &args.strategy.tree {
        let (rules, tree) = tree::read(path, &args.rules)?;
        (rules, Breaker::Tree(tree.into(), path.clone()))
    } else {
        let rules = args.rules.get()?;
        (rules, args.strategy.for_rules(rules)?.into())
    };
    let mut record = CrackRecord::new(rules, breaker, args.seed.get());
    if let Some(clues) = &args.clues {
        record = record.with_clues(clues).map_err(refused("--clues"))?;
    }
    match &args.code_file {
        Some(path) => line::demonstrate(console, &mut searcher()?, record, read_code(path, rules)?),
        None => interface.play(console, Record::Crack(record)),
    }
}

fn refused(flag: &str) -> impl Fn(Refusal) -> Failure {
    move |refusal| Failure::data(format_args!("{flag}: {refusal}"))
}

fn read_code(path: &Path, rules: Rules) -> Result<Code> {
    tracing::debug!(?path, %rules, "reading the code file");
    io_codefile::read_code(path, rules).map_err(Failure::data)
}

fn origin(path: &Path) -> Origin {
    if path.is_file() && !files::is_descriptor(path) {
        Origin::File(path.into())
    } else {
        Origin::Fleeting
    }
}
