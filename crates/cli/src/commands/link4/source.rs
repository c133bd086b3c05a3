//! Link 4 positions and games from arguments, a file or standard input.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use core_board::VariantGame;
use core_board::forms::{self, Document, Entry, MAX_DOCUMENT_BYTES, Options, Pipe};
use io_codefile::{LineError, Lines};

use super::item::{Item, Place};
use crate::args::link4::PositionArgs;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, warn};
use crate::system::input::{Feed, MAX_LINE};

/// A failure ends them.
pub type Items = Box<dyn Iterator<Item = Result<Item>> + Send>;

/// The positions that `args` name.
pub fn positions(args: &PositionArgs, console: &Console) -> Result<Items> {
    let options = args.notation.get()?;
    let items = match (&args.file, &args.texts[..]) {
        (Some(path), _) => file(path, options),
        (None, []) => {
            if console.is_interactive() {
                warn("note", "type a position on each line, like 4453; end the input to leave");
            }
            feed(move || pipe(options))
        }
        (None, texts) => {
            let read =
                move |(number, text): (usize, String)| argument(Some(number), &text, options);
            Box::new((1..).zip(texts.to_vec()).flat_map(read).map(Ok))
        }
    };
    Ok(unfolded(items))
}

/// `items`, with an episode as all its unfinished positions.
pub fn unfolded(items: Items) -> Items {
    Box::new(items.flat_map(|item| match item {
        Ok(item) => item.into_positions().into_iter().map(Ok).collect(),
        Err(failure) => vec![Err(failure)],
    }))
}

/// The game in a command's only argument, or the games if that is a document.
pub fn game(text: String, options: Options) -> Items {
    Box::new(argument(None, &text, options).into_iter().map(Ok))
}

fn argument(number: Option<usize>, text: &str, options: Options) -> Vec<Item> {
    let has_lines = text.trim().contains(['\n', '\r']);
    let item = |Entry { line, reading, .. }| {
        Place { argument: number, line: has_lines.then_some(line) }.holding(reading)
    };
    forms::read_all(text, options).map(item).collect()
}

/// Reads on a thread, beside the searches. Even opening a named pipe can take for ever.
fn feed<I: Iterator<Item = Result<Item>>>(open: impl FnOnce() -> I + Send + 'static) -> Items {
    let mut feed = Feed::spawn(open);
    Box::new(std::iter::from_fn(move || {
        feed.next_item().unwrap_or_else(|failure| Some(Err(failure)))
    }))
}

fn pipe(options: Options) -> impl Iterator<Item = Result<Item>> {
    let mut pipe = Pipe::new(options);
    Lines::new(io::stdin(), MAX_LINE).filter_map(move |line| match line {
        Ok(line) => {
            pipe.read(&line.text).map(|reading| Ok(Place::line(line.number).holding(reading)))
        }
        Err(error @ LineError::TooLong { number, .. }) => {
            let place = Place::line(number);
            let refused =
                place.refuse(format_args!("{error}; for a whole document, give --file"), None);
            Some(Ok(Item { place, reading: Err(refused) }))
        }
        Err(error) => Some(Err(Failure::data(format_args!("cannot read the input: {error}")))),
    })
}

/// The positions and games in the file at `path`, where `-` is standard input.
pub fn file(path: &Path, options: Options) -> Items {
    let path = path.to_owned();
    feed(move || document(path, options))
}

/// The first game in the file at `path`. Prints any notes, and one if there are more games.
pub fn first_game(path: &Path, options: Options) -> Result<VariantGame> {
    let mut items = file(path, options);
    let first = items.next().ok_or(Failure::Interrupted)??;
    first.print_notes();
    let reading = first.reading.map_err(|refused| Failure::BadData(refused.cause))?;
    if items.next().is_some() {
        warn("note", "the file has more; only its first position is opened");
    }
    Ok(reading.game)
}

fn document(path: PathBuf, options: Options) -> impl Iterator<Item = Result<Item>> {
    let fault = Rc::new(Cell::new(None));
    let (reader, size) = open(&path).unwrap_or_else(|error| {
        fault.set(Some(error.into()));
        (Box::new(io::empty()), 0)
    });
    let found = Rc::clone(&fault);
    let lines = Lines::new(reader, MAX_DOCUMENT_BYTES).map_while(move |line| {
        line.map(|line| line.text).map_err(|error| found.set(Some(error))).ok()
    });
    let mut entries = Some(Document::new(lines, options).of_size(size));
    std::iter::from_fn(move || {
        let entry = entries.as_mut()?.next();
        // What was read up to a fault may be a part of a position.
        let Some(fault) = fault.take() else {
            return entry.map(|entry| Ok(Place::line(entry.line).holding(entry.reading)));
        };
        entries = None;
        Some(Err(Failure::data(format_args!("cannot read {path:?}: {}", cause(&fault)))))
    })
}

/// The file, and its size if that is known.
pub fn open(path: &Path) -> io::Result<(Box<dyn Read>, usize)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), 0));
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len().try_into().unwrap_or(usize::MAX);
    Ok((Box::new(file), size))
}

pub fn cause(fault: &LineError) -> String {
    match fault {
        LineError::TooLong { number, .. } => format!("line {number} is longer than 64 MiB"),
        LineError::Io(error) if error.kind() == io::ErrorKind::NotFound => {
            "there is no such file".into()
        }
        LineError::Io(error) if error.kind() == io::ErrorKind::IsADirectory => {
            "it is a folder".into()
        }
        other => other.to_string(),
    }
}
