//! Answers the requests that another program sends to an engine.

use std::io::{self, BufRead, Write};
use std::sync::Mutex;
use std::thread::{self, Scope};

use core_board::{Player, Variant, VariantGame};

use super::lines::{InputLine, Output, read_line};
use super::notation::{
    BOARD_OPTIONS, board_option_index, board_option_values, quoted_excerpt, result_word,
};
use super::player::Engine;
use super::request::{GameQuery, GoLimits, NO_POSITION, Request};
use super::search::{BackgroundSearch, Shared};

/// Plays `engine` for the program that writes requests to `input` and reads answers from `output`,
/// until `quit` or the end of the input. A bad request is answered with `info string error: ...`.
///
/// The strategy thinks on a thread of its own, so `stop` and `isready` are answered meanwhile. It
/// gets the time for a move as the deadline of its context.
///
/// # Errors
/// If `input` cannot be read or `output` cannot be written.
pub fn serve(
    engine: Engine,
    mut input: impl BufRead,
    mut output: impl Write + Send,
) -> io::Result<()> {
    let Engine { variant, seed, player, plays_any_variant } = engine;
    let identity = player.identity();
    let shared = Shared { player: Mutex::new(player), output: Output::new(&mut output) };

    thread::scope(|scope| {
        let mut server = EngineServer {
            scope,
            shared: &shared,
            identity,
            offered_variant: plays_any_variant.then_some(variant),
            seed,
            board_options: board_option_values(variant).map(Ok),
            game: Some(VariantGame::new(variant)),
            search: None,
            has_quit: false,
        };
        while !server.has_quit {
            match read_line(&mut input)? {
                Some(InputLine::Text(line)) => server.handle_line(&line)?,
                Some(InputLine::Unusable { cause, text }) => {
                    server.reject(text.as_deref(), &cause)?
                }
                None => break,
            }
        }
        server.finish_search();
        Ok(())
    })
}

/// All that the engine remembers between requests.
struct EngineServer<'scope, 'env, 'output> {
    scope: &'scope Scope<'scope, 'env>,
    shared: &'scope Shared<'output>,
    /// The player's lines for `ugi`. They are kept here, since the player may be busy searching.
    identity: Vec<String>,
    /// The board whose size the options show, or `None` if the engine has no such options.
    offered_variant: Option<Variant>,
    /// The seed of the current game. Each new game has the next one.
    seed: u64,
    /// The values of [`BOARD_OPTIONS`]. They come one by one, and so need not fit together yet. A
    /// bad one is kept as its error, so that nothing is answered for the board before it.
    board_options: [Result<u32, String>; 3],
    /// The current game. It is `None` after a bad position, so that nothing is answered for the
    /// position before it.
    game: Option<VariantGame>,
    /// The latest search, which may have answered already.
    search: Option<BackgroundSearch<'scope>>,
    has_quit: bool,
}

impl EngineServer<'_, '_, '_> {
    fn handle_line(&mut self, line: &str) -> io::Result<()> {
        if line.is_empty() {
            return Ok(());
        }
        match Request::parse(line, &self.variant(), self.game.as_ref()) {
            Ok(request) => self.handle(request),
            Err(cause) => self.reject(Some(line), &cause),
        }
    }

    /// Reports a line that is no request, of which `text` is as much as could be read. If it may
    /// have been meant to change the position, the current one is forgotten.
    fn reject(&mut self, text: Option<&str>, cause: &str) -> io::Result<()> {
        if text.is_none_or(Request::may_set_position) {
            self.game = None;
        }
        self.shared.output.send_error(cause)
    }

    fn handle(&mut self, request: Request) -> io::Result<()> {
        match request {
            Request::Ugi => self.send_identity()?,
            Request::IsReady => self.shared.output.send("readyok")?,
            Request::NewGame => self.start_new_game(),
            Request::SetOption { name, value } => {
                if let Err(cause) = self.set_option(&name, &value) {
                    self.shared.output.send_error(cause)?;
                }
            }
            Request::Position(game) => self.game = Some(game),
            Request::Go(limits) => self.start_search(limits)?,
            Request::Query(query) => {
                self.shared.output.send(format_args!("response {}", self.answer(query)))?
            }
            // Dropping a search stops it, and it answers.
            Request::Stop => self.search = None,
            Request::Quit => {
                self.search = None;
                self.has_quit = true;
            }
        }
        Ok(())
    }

    /// Answers `ugi` with the engine's name and its options, whose defaults are their present
    /// values.
    fn send_identity(&self) -> io::Result<()> {
        let output = &self.shared.output;
        for line in &self.identity {
            output.send(line)?;
        }
        if let Some(variant) = self.offered_variant {
            let values = board_option_values(variant);
            let ranges = [Variant::SIDES, Variant::SIDES, Variant::LINES];
            for ((name, value), range) in BOARD_OPTIONS.into_iter().zip(values).zip(ranges) {
                let (min, max) = range.into_inner();
                output.send(format_args!(
                    "option name {name} type spin default {value} min {min} max {max}"
                ))?;
            }
        }
        output.send("ugiok")
    }

    /// The board that the options describe, or why they describe none.
    fn variant(&self) -> Result<Variant, String> {
        let [width, height, connect] = self.board_options.clone();
        Variant::new(width?, height?, connect?).map_err(|error| error.to_string())
    }

    fn reset_game(&mut self) {
        self.game = self.variant().ok().map(VariantGame::new);
    }

    fn start_new_game(&mut self) {
        self.finish_search();
        self.shared.player().new_game();
        self.seed = self.seed.wrapping_add(1);
        self.reset_game();
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), String> {
        self.finish_search();
        let has_board_options = self.offered_variant.is_some();
        let board_option = if has_board_options { board_option_index(name) } else { None };
        match board_option {
            None => self.shared.player().set_option(name, value)?,
            Some(index) => {
                self.board_options[index] = value.parse().map_err(|_| {
                    format!("{} is a number, not {}", BOARD_OPTIONS[index], quoted_excerpt(value))
                });
                self.reset_game();
                let variant = self.variant()?;
                self.shared.player().set_variant(variant)?;
                self.offered_variant = Some(variant);
            }
        }
        self.identity = self.shared.player().identity();
        Ok(())
    }

    fn answer(&self, query: GameQuery) -> String {
        let position = self.game.as_ref().map(VariantGame::position);
        let outcome = position.and_then(|position| position.outcome());
        match query {
            GameQuery::IsFirstToMove => {
                let mover = position.map_or(Player::First, |position| position.mover());
                (mover == Player::First).to_string()
            }
            // Without a position the game counts as over, or a match runner that asks until it is
            // over would ask for ever.
            GameQuery::IsOver => (position.is_none() || outcome.is_some()).to_string(),
            GameQuery::Result => result_word(outcome).into(),
        }
    }

    fn start_search(&mut self, limits: GoLimits) -> io::Result<()> {
        self.finish_search();
        let Some(game) = self.game.clone() else {
            self.shared.output.send_error(NO_POSITION)?;
            return self.shared.output.send("bestmove none");
        };
        self.search =
            Some(BackgroundSearch::start(self.scope, self.shared, game, self.seed, limits));
        Ok(())
    }

    fn finish_search(&mut self) {
        if let Some(search) = self.search.take() {
            search.finish();
        }
    }
}
