//! Reading a games file back, in the order of the schedule.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::Path;

use io_codefile::Lines;

use crate::formats::json::GameLine;

/// Two names and a reason to forfeit fit many times over.
const MAX_LINE_BYTES: usize = 1 << 20;
/// A game is written at most 1,024 games late. This bounds the memory where some are missing.
const MAX_WAITING: usize = 16_384;
/// How every line begins.
const LINE_START: &str = r#"{"first":"#;

/// The games of the file at `path`, by their numbers. A last line that was cut short is left out.
/// An error ends them.
pub fn read(path: &Path) -> io::Result<impl Iterator<Item = io::Result<GameLine>> + use<>> {
    let mut games = as_written(File::open(path)?).fuse();
    let (mut waiting, mut latest) = (BTreeMap::new(), 0);
    Ok(std::iter::from_fn(move || {
        let twice = |number| invalid(format!("it has game {number} twice, or far from its place"));
        while !waiting.contains_key(&(latest + 1)) && waiting.len() < MAX_WAITING {
            match games.next() {
                Some(Ok(GameLine { number, .. }))
                    if number <= latest || waiting.contains_key(&number) =>
                {
                    return Some(Err(twice(number)));
                }
                Some(Ok(game)) => waiting.insert(game.number, game),
                Some(Err(error)) => return Some(Err(error)),
                None => break,
            };
        }
        let game;
        (latest, game) = waiting.pop_first()?;
        Some(Ok(game))
    }))
}

/// [`read`], in the order of the lines.
pub fn as_written(file: File) -> impl Iterator<Item = io::Result<GameLine>> {
    let lines = Lines::new(file, MAX_LINE_BYTES);
    let mut lines =
        lines.filter(|line| !line.as_ref().is_ok_and(|line| line.content().is_empty())).peekable();
    (1..).map_while(move |place| {
        let line = match lines.next()? {
            Ok(line) => line,
            Err(error) => return Some(Err(invalid(error.to_string()))),
        };
        // A power cut can leave zeros where the end of the file should be.
        let text = line.text.trim().trim_end_matches('\0');
        let may_be_cut = text.starts_with(LINE_START) || LINE_START.starts_with(text);
        match serde_json::from_str::<GameLine>(text) {
            Ok(game) if game.number == 0 => Some(Ok(GameLine { number: place, ..game })),
            Ok(game) => Some(Ok(game)),
            Err(error) if error.is_eof() && may_be_cut && lines.peek().is_none() => None,
            Err(_) => {
                Some(Err(invalid(format!("line {} is not a game of the arena", line.number))))
            }
        }
    })
}

pub fn invalid(cause: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}
