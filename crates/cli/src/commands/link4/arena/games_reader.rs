//! Reading a games file back.
//!
//! The file has a line of JSON for each game. Games are written as they end, so those of a run that
//! was killed can be out of order, have gaps, and end in a line that was cut short.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::iter::Fuse;
use std::path::Path;

use io_codefile::Lines;

use crate::formats::json::GameLine;

/// The longest line that is read. Two names and a reason to forfeit fit many times over.
const MAX_LINE_BYTES: usize = 1 << 20;
/// The most games that are held back while an earlier one is looked for. A game is written at most
/// 1,024 games late, so this only bounds the memory where one is missing.
const MAX_GAMES_HELD_BACK: usize = 16_384;
/// How every line begins.
const LINE_START: &str = r#"{"first":"#;

/// The games of the file at `path`, in the order of their numbers. A last line that was cut short
/// is left out. Nothing should be read after an error.
pub fn in_schedule_order(
    path: &Path,
) -> io::Result<impl Iterator<Item = io::Result<GameLine>> + use<>> {
    let games = in_file_order(File::open(path)?).fuse();
    Ok(SortedGames { games, held_back: BTreeMap::new(), last_number: 0 })
}

/// The games of `file`, in the order of its lines. A last line that was cut short is left out.
pub fn in_file_order(file: File) -> impl Iterator<Item = io::Result<GameLine>> {
    let lines = Lines::new(file, MAX_LINE_BYTES);
    let mut lines =
        lines.filter(|line| !line.as_ref().is_ok_and(|line| line.content().is_empty())).peekable();
    let mut games_read = 0;

    std::iter::from_fn(move || {
        let line = match lines.next()? {
            Ok(line) => line,
            Err(error) => return Some(Err(invalid_data(error.to_string()))),
        };
        games_read += 1;

        // A power cut can leave zeros where the end of the file should be.
        let text = line.text.trim().trim_end_matches('\0');
        let starts_like_a_game = text.starts_with(LINE_START) || LINE_START.starts_with(text);
        match serde_json::from_str::<GameLine>(text) {
            // The first release wrote its games in order, and without numbers.
            Ok(game) if game.number == 0 => Some(Ok(GameLine { number: games_read, ..game })),
            Ok(game) => Some(Ok(game)),
            Err(error) if error.is_eof() && starts_like_a_game && lines.peek().is_none() => None,
            Err(_) => {
                let cause = format!("line {} is not a game of the arena", line.number);
                Some(Err(invalid_data(cause)))
            }
        }
    })
}

/// The error for a games file that cannot be used.
pub fn invalid_data(cause: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.into())
}

/// Puts games that are nearly in order into the order of their numbers.
struct SortedGames<I> {
    games: Fuse<I>,
    /// The games that were read before their turn, by number.
    held_back: BTreeMap<usize, GameLine>,
    /// The number of the game that was given out last.
    last_number: usize,
}

impl<I: Iterator<Item = io::Result<GameLine>>> SortedGames<I> {
    /// Reads on until the next game in order turns up, or it is clear that it is missing.
    fn read_ahead(&mut self) -> io::Result<()> {
        let wanted = self.last_number + 1;
        while !self.held_back.contains_key(&wanted) && self.held_back.len() < MAX_GAMES_HELD_BACK {
            let Some(game) = self.games.next() else { break };
            let game = game?;
            let number = game.number;
            if number < wanted || self.held_back.contains_key(&number) {
                let cause = format!("it has game {number} twice, or far from its place");
                return Err(invalid_data(cause));
            }
            self.held_back.insert(number, game);
        }
        Ok(())
    }
}

impl<I: Iterator<Item = io::Result<GameLine>>> Iterator for SortedGames<I> {
    type Item = io::Result<GameLine>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Err(error) = self.read_ahead() {
            return Some(Err(error));
        }
        let (number, game) = self.held_back.pop_first()?;
        self.last_number = number;
        Some(Ok(game))
    }
}
