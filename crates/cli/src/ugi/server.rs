//! `link4 engine`: our strategies for other programs.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use ai::link4::{Link4, Solver, SolverOptions};
use ai::{Context, Rng, StopFlag, Strategy};
use core_board::{Game, Player};

use super::request::{Budget, Query, Request};
use super::{excerpt, move_letter, result_word};
use crate::args::link4::DEFAULT_MOVE_TIME;
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::opponent::OpponentSpec;
use crate::styled::printable;

type SharedStrategy = Arc<Mutex<Box<dyn Strategy<Link4>>>>;

/// Answers requests on standard input until `quit` or the end of the input.
pub fn serve(spec: OpponentSpec, seed: u64) -> Result {
    spec.check()?;
    let mut server = Server::new(spec, SolverOptions::default(), seed).map_err(Failure::data)?;
    let mut input = Input::from_stdin();
    while let Some(line) = input.next_line()? {
        let request = match line {
            Ok(line) if line.content().is_empty() => continue,
            Ok(line) => Request::parse(line.content())
                .inspect_err(|_| server.distrust_after(line.content())),
            Err(bad) => Err(bad.cause),
        };
        match request {
            Ok(request) => server.obey(request)?,
            Err(cause) => complain(cause)?,
        }
    }
    server.finish_search();
    Ok(())
}

fn send(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(&line.to_string()))
}

fn complain(cause: impl Display) -> io::Result<()> {
    send(format_args!("info string error: {cause}"))
}

struct Server {
    spec: OpponentSpec,
    options: SolverOptions,
    seed: u64,
    games: u64,
    strategy: SharedStrategy,
    /// `None` after a bad `position`, so that no move is given for the one before it.
    game: Option<Game>,
    search: Option<Search>,
}

/// A search on its own thread, which prints the answer. Dropping it stops it.
struct Search {
    stop: StopFlag,
    infinite: bool,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Search {
    fn wait(&mut self) {
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            // If its output was closed, the next line that the server sends finds that out.
            let _ = thread.join();
        }
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.stop.raise();
        self.wait();
    }
}

impl Server {
    fn new(
        spec: OpponentSpec,
        options: SolverOptions,
        seed: u64,
    ) -> std::result::Result<Self, String> {
        let solver = Solver::new(&options).map_err(|error| error.to_string())?;
        let strategy = Arc::new(Mutex::new(spec.strategy(&solver, DEFAULT_MOVE_TIME)));
        Ok(Self {
            spec,
            options,
            seed,
            games: 0,
            strategy,
            game: Some(Game::default()),
            search: None,
        })
    }

    fn distrust_after(&mut self, bad_line: &str) {
        self.game.take_if(|_| bad_line.starts_with("position"));
    }

    fn obey(&mut self, request: Request) -> Result {
        match request {
            Request::Ugi => self.introduce()?,
            Request::IsReady => send("readyok")?,
            Request::NewGame => {
                self.finish_search();
                self.strategy.lock().unwrap_or_else(PoisonError::into_inner).new_game();
                (self.games, self.game) = (self.games + 1, Some(Game::default()));
            }
            Request::SetOption { name, value } => {
                self.set_option(&name, &value).or_else(complain)?
            }
            Request::Position(game) => self.game = Some(game),
            Request::Go(budget) => self.go(budget)?,
            Request::Query(query) => {
                let position = self.game.as_ref().map(Game::position).unwrap_or_default();
                match query {
                    Query::FirstToMove => {
                        send(format_args!("response {}", position.mover() == Player::First))?
                    }
                    Query::GameOver => {
                        send(format_args!("response {}", position.outcome().is_some()))?
                    }
                    Query::Result => {
                        send(format_args!("response {}", result_word(position.outcome())))?
                    }
                }
            }
            Request::Stop => self.search = None,
            Request::Quit => return Err(Failure::Left),
        }
        Ok(())
    }

    fn introduce(&self) -> io::Result<()> {
        send(format_args!("id name pegdrop {} {}", env!("CARGO_PKG_VERSION"), self.spec))?;
        send("id author the pegdrop project")?;
        send(format_args!("option name Strategy type string default {}", self.spec))?;
        send(format_args!(
            "option name Hash type spin default {} min 1 max 65536",
            self.options.table_megabytes
        ))?;
        send(format_args!(
            "option name Threads type spin default {} min 1 max 256",
            self.options.threads
        ))?;
        send("ugiok")
    }

    fn set_option(&mut self, name: &str, value: &str) -> std::result::Result<(), String> {
        let (mut spec, mut options) = (self.spec.clone(), self.options.clone());
        match name.to_ascii_lowercase().as_str() {
            // Only ours: whoever sends requests must not be able to start programs.
            "strategy" => {
                spec = OpponentSpec::BuiltIn(value.parse().map_err(|error| format!("{error}"))?)
            }
            "hash" => {
                options.table_megabytes = value.parse().map_err(|_| "Hash is a number of MB")?
            }
            "threads" => options.threads = crate::args::parse_threads(value)?,
            _ => {
                return Err(format!(
                    "there is no option {}; there are Strategy, Hash and Threads",
                    excerpt(name)
                ));
            }
        }
        let changed = Self::new(spec, options, self.seed)?;
        self.finish_search();
        *self = Self { games: self.games, game: self.game.take(), ..changed };
        Ok(())
    }

    /// Lets a search with an end reach it, and stops one without.
    fn finish_search(&mut self) {
        if let Some(mut search) = self.search.take().filter(|search| !search.infinite) {
            search.wait();
        }
    }

    fn go(&mut self, budget: Budget) -> io::Result<()> {
        self.finish_search();
        let started = Instant::now();
        let Some(game) = self.game.clone() else {
            return complain("the last position was not valid")
                .and_then(|()| send("bestmove none"));
        };
        let position = game.position();
        let mut context = Context::new(Rng::new(
            self.seed.wrapping_add(self.games),
            position.disc_count().into(),
        ));
        context.limits.deadline =
            budget.thinking_time(position.mover()).and_then(|time| started.checked_add(time));
        context.limits.depth = budget.depth.map(|depth| depth.try_into().unwrap_or(u32::MAX));
        context.limits.nodes = budget.nodes;
        let (stop, strategy) = (context.limits.stop.clone(), Arc::clone(&self.strategy));
        let thread = thread::spawn(move || {
            let choice =
                strategy.lock().unwrap_or_else(PoisonError::into_inner).choose(&game, &mut context);
            let time = started.elapsed().as_millis();
            match &choice {
                Ok(choice) => send(format_args!(
                    "info time {time} string {}",
                    if choice.proved { "proved" } else { "estimated" }
                )),
                Err(error) => complain(error),
            }?;
            while budget.infinite && !context.limits.stop.is_raised() {
                thread::park();
            }
            send(format_args!(
                "bestmove {}",
                choice.map_or("none".into(), |choice| move_letter(choice.play).to_string())
            ))
        });
        self.search = Some(Search { stop, infinite: budget.infinite, thread: Some(thread) });
        Ok(())
    }
}
