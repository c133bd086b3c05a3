//! `link4 engine`: our strategies for other programs.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use ai::link4::{Solver, SolverOptions};
use core_board::{Game, Player};
use play::link4::{Computer, Opponent};

use super::client;
use super::notation::{excerpt, result_word};
use super::request::{Budget, NO_POSITION, Query, Request};
use super::thinking::{SharedStrategy, Thinking, complain, send};
use crate::system::failure::{Failure, Result};
use crate::system::input::Input;
use crate::system::machine;

/// Answers requests on standard input until `quit` or the end of the input.
pub fn serve(opponent: Opponent, seed: u64) -> Result {
    client::check(&opponent)?;
    let mind = Mind::new(opponent, SolverOptions::default()).map_err(Failure::data)?;
    let mut server = Server { mind, seed, game: Some(Game::default()), thinking: None };
    let mut input = Input::from_stdin();
    while let Some(line) = input.next_line()? {
        let (start, request) = match line {
            Ok(line) if line.content().is_empty() => continue,
            Ok(line) => (
                Some(line.content().to_owned()),
                Request::parse(line.content(), server.game.as_ref()),
            ),
            Err(bad) => (bad.text, Err(bad.cause)),
        };
        match request {
            Ok(request) => server.obey(request)?,
            Err(cause) => {
                server.game.take_if(|_| start.as_deref().is_none_or(Request::may_set_position));
                complain(cause)?;
            }
        }
    }
    server.finish_search();
    Ok(())
}

/// The strategy and its memory, which an option replaces.
struct Mind {
    opponent: Opponent,
    options: SolverOptions,
    solver: Solver,
    strategy: SharedStrategy,
    /// The solver's count of nodes when its table was last made empty and ready.
    cleared_at: Option<u64>,
}

impl Mind {
    fn new(opponent: Opponent, options: SolverOptions) -> std::result::Result<Self, String> {
        let solver = Solver::new(&options).map_err(|error| error.to_string())?;
        let strategy = opponent.strategy(&solver, Computer::default().move_time, client::start);
        Ok(Self {
            opponent,
            options,
            solver,
            strategy: Arc::new(Mutex::new(strategy)),
            cleared_at: None,
        })
    }

    /// The first use of the table's memory is slow, and must not fall into the time for a move.
    fn clear_table(&mut self) {
        let has_table = self.opponent == Opponent::BuiltIn(ai::link4::Opponent::Perfect);
        if has_table && self.cleared_at != Some(self.solver.nodes()) {
            self.solver.reset();
            self.cleared_at = Some(self.solver.nodes());
        }
    }

    fn with_option(&self, name: &str, value: &str) -> std::result::Result<Self, String> {
        let (mut opponent, mut options) = (self.opponent.clone(), self.options.clone());
        match name.to_ascii_lowercase().as_str() {
            // Only ours: whoever sends requests must not be able to start programs.
            "strategy" => {
                opponent = Opponent::BuiltIn(value.parse().map_err(|error| format!("{error}"))?)
            }
            "hash" => {
                options.table_megabytes = value.parse().map_err(|_| "Hash is a number of MB")?
            }
            "threads" => options.threads = machine::parse_threads(value)?,
            _ => {
                let name = excerpt(name);
                return Err(format!(
                    "there is no option {name}; there are Strategy, Hash and Threads"
                ));
            }
        }
        Self::new(opponent, options)
    }

    fn introduce(&self) -> io::Result<()> {
        let Self { opponent, options: SolverOptions { table_megabytes, threads, .. }, .. } = self;
        send(format_args!("id name pegdrop {} {opponent}", env!("CARGO_PKG_VERSION")))?;
        send("id author the pegdrop project")?;
        send(format_args!("option name Strategy type string default {opponent}"))?;
        send(format_args!("option name Hash type spin default {table_megabytes} min 1 max 65536"))?;
        send(format_args!(
            "option name Threads type spin default {threads} min 1 max {}",
            machine::MAX_THREADS
        ))?;
        send("ugiok")
    }
}

struct Server {
    mind: Mind,
    /// Of the current game.
    seed: u64,
    /// `None` after a bad position, so that nothing is answered for the one before it.
    game: Option<Game>,
    thinking: Option<Thinking>,
}

impl Server {
    fn obey(&mut self, request: Request) -> Result {
        match request {
            Request::Ugi => self.mind.introduce()?,
            Request::IsReady => {
                if self.mind.cleared_at.is_none()
                    && self.thinking.as_ref().is_none_or(Thinking::has_answered)
                {
                    self.mind.clear_table();
                }
                send("readyok")?;
            }
            Request::NewGame => {
                self.finish_search();
                self.mind.strategy.lock().unwrap_or_else(PoisonError::into_inner).new_game();
                self.mind.clear_table();
                (self.seed, self.game) = (self.seed.wrapping_add(1), Some(Game::default()));
            }
            Request::SetOption { name, value } => match self.mind.with_option(&name, &value) {
                Ok(mind) => {
                    self.finish_search();
                    self.mind = mind;
                }
                Err(cause) => complain(cause)?,
            },
            Request::Position(game) => self.game = Some(game),
            Request::Go(budget) => self.go(budget)?,
            Request::Query(query) => send(format_args!("response {}", self.answer(query)))?,
            Request::Stop => self.thinking = None,
            Request::Quit => return Err(Failure::Left),
        }
        Ok(())
    }

    fn answer(&self, query: Query) -> String {
        let position = self.game.as_ref().map(Game::position);
        match query {
            Query::FirstToMove => {
                (position.unwrap_or_default().mover() == Player::First).to_string()
            }
            // A runner that asks until the game is over must not ask for ever.
            Query::GameOver => {
                position.is_none_or(|position| position.outcome().is_some()).to_string()
            }
            Query::Result => result_word(position.and_then(|position| position.outcome())).into(),
        }
    }

    fn finish_search(&mut self) {
        self.thinking.take().into_iter().for_each(Thinking::finish);
    }

    fn go(&mut self, budget: Budget) -> io::Result<()> {
        self.finish_search();
        let Some(game) = self.game.clone() else {
            return complain(NO_POSITION).and_then(|()| send("bestmove none"));
        };
        self.thinking =
            Some(Thinking::start(Arc::clone(&self.mind.strategy), game, self.seed, budget));
        Ok(())
    }
}
