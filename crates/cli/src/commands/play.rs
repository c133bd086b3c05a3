//! Setting up a game, and handing it to one of the two interfaces.

use std::path::Path;

use ai::link4::Opponent;
use ai::mastermind::Codebreaker;
use core_board::Game;
use core_scoring::{Code, Rules};

use crate::args::link4::{DEFAULT_MOVE_TIME, Starter};
use crate::args::mastermind::CrackArgs;
use crate::args::{self, DisplayArgs, random_seed};
use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::opponent::{OpponentSpec, game_solver};
use crate::session::Session;
use crate::session::crack::CrackSession;
use crate::session::link4::{Computer, Link4Session};
use crate::session::mastermind::{MastermindSession, Origin};
use crate::{line, tui};

#[derive(Clone, Copy)]
pub enum Interface {
    Line,
    FullScreen(tui::Options),
}

impl Interface {
    pub fn choose(display: &DisplayArgs, console: &Console) -> Self {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        if display.plain || is_dumb || !console.is_interactive() {
            return Self::Line;
        }
        Self::FullScreen(tui::Options { color: console.color, animation: !display.no_animation })
    }

    fn play(self, console: &mut Console, session: Session) -> Result {
        match (self, session) {
            (Self::FullScreen(options), session) => tui::run(console, options, Some(session)),
            (Self::Line, Session::Link4(session)) => {
                line::link4::play(console, session, game_solver()?)
            }
            (Self::Line, Session::Mastermind(session)) => line::mastermind::play(console, session),
            (Self::Line, Session::Crack(session)) => line::crack::play(console, session, None),
        }
    }
}

pub fn menu(console: &mut Console, interface: Interface) -> Result {
    if let Interface::FullScreen(options) = interface {
        return tui::run(console, options, None);
    }
    console.say_all(["  1  Link 4", "  2  Mastermind", "  3  Let the computer crack your code"])?;
    let (rules, seed) = (Rules::default(), random_seed());
    let session = loop {
        match console.ask("Which game? (1, 2, 3 or quit)")?.to_ascii_lowercase().as_str() {
            "1" | "link4" | "link 4" => {
                let spec = OpponentSpec::BuiltIn(Opponent::default());
                let computer =
                    Computer { spec, move_time: DEFAULT_MOVE_TIME, starter: Starter::Human };
                break Session::Link4(Link4Session::new(Some(computer), Game::default(), seed));
            }
            "2" | "mastermind" => {
                break Session::Mastermind(MastermindSession::from_seed(rules, seed));
            }
            "3" | "crack" => {
                break Session::Crack(CrackSession::new(rules, Codebreaker::best_for(rules), seed));
            }
            "q" | "quit" => return Ok(()),
            _ => console.refuse("type 1, 2, 3 or quit")?,
        }
    };
    interface.play(console, session)
}

pub fn link4(console: &mut Console, interface: Interface, args: args::link4::PlayArgs) -> Result {
    let game = args.moves.as_deref().unwrap_or_default().parse::<Game>();
    let game = game.map_err(|error| Failure::data(format_args!("--moves: {error}")))?;
    args.strategy.check()?;
    let computer =
        Computer { spec: args.strategy, move_time: args.move_time.get(), starter: args.first };
    let session = Link4Session::new((!args.two_player).then_some(computer), game, args.seed.get());
    interface.play(console, Session::Link4(session))
}

pub fn mastermind(
    console: &mut Console,
    interface: Interface,
    args: &args::mastermind::PlayArgs,
) -> Result {
    let rules = args.rules.get()?;
    let mut session = match &args.code_file {
        Some(path) => {
            MastermindSession::new(rules, read_code(path, rules)?, Origin::File(path.clone()))
        }
        None => MastermindSession::from_seed(rules, args.seed.get()),
    };
    let played = session.guess_all(args.played.as_deref().unwrap_or_default());
    played.map_err(|refusal| Failure::data(format_args!("--played: {refusal}")))?;
    interface.play(console, Session::Mastermind(session))
}

pub fn crack(console: &mut Console, interface: Interface, args: &CrackArgs) -> Result {
    let rules = args.rules.get()?;
    let mut session = CrackSession::new(rules, args.strategy.for_rules(rules)?, args.seed.get());
    if let Some(clues) = &args.clues {
        session
            .enter_all(clues)
            .map_err(|refusal| Failure::data(format_args!("--clues: {refusal}")))?;
    }
    match &args.code_file {
        // Nobody types, so there is only a transcript to show.
        Some(path) => line::crack::play(console, session, Some(read_code(path, rules)?)),
        None => interface.play(console, Session::Crack(session)),
    }
}

fn read_code(path: &Path, rules: Rules) -> Result<Code> {
    tracing::debug!(?path, %rules, "reading the code file");
    io_codefile::read_code(path, rules).map_err(Failure::data)
}
