//! Reads Link 4 positions and games from arguments, from a file or from standard input.
//!
//! A file is read as a [`Document`], in which one position may take several lines. Standard input
//! is read as a [`Pipe`], a line at a time, because the program that writes a line may wait for its
//! answer.

use std::cell::Cell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use core_board::VariantGame;
use core_board::forms::{self, Document, MAX_DOCUMENT_BYTES, Options, Pipe};
use io_codefile::{LineError, Lines};

use super::input_item::{InputItem, InputPlace};
use crate::args::positions::PositionArgs;
use crate::system::background_reader::BackgroundReader;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result, print_diagnostic};
use crate::system::input::MAX_LINE_BYTES;
use crate::system::input_file::{self, InputFile};

/// The items of an input. An error means that the input itself has failed, or that a signal has
/// come, and the caller must stop there.
pub type InputItems = Box<dyn Iterator<Item = Result<InputItem>> + Send>;

/// Reads the positions in the file or the arguments of `args`, or else those on standard input.
pub fn read_positions(args: &PositionArgs, console: &Console) -> Result<InputItems> {
    let options = args.notation.options()?;
    let items = if let Some(path) = &args.file {
        read_file(path, options)
    } else if !args.texts.is_empty() {
        let numbered = (1..).zip(args.texts.clone());
        let items =
            numbered.flat_map(move |(number, text)| argument_items(Some(number), &text, options));
        Box::new(items.map(Ok))
    } else {
        if console.is_interactive() {
            let advice = "type a position on each line, like 4453; end the input to leave";
            print_diagnostic("note", advice);
        }
        in_background(move || stdin_items(options))
    };
    Ok(split_episodes(items))
}

/// Reads the game in a command's only argument, or the games if it holds several.
pub fn read_argument(text: &str, options: Options) -> InputItems {
    Box::new(argument_items(None, text, options).into_iter().map(Ok))
}

/// Reads the positions and games in the file at `path`, where `-` stands for standard input.
pub fn read_file(path: &Path, options: Options) -> InputItems {
    let path = path.to_owned();
    in_background(move || document_items(path, options))
}

/// Reads the first game in the file at `path`. Prints its notes, and another if more games follow.
pub fn read_first_game(path: &Path, options: Options) -> Result<VariantGame> {
    let mut items = read_file(path, options);
    let first = items.next().unwrap_or(Err(Failure::Interrupted))?;
    first.print_notes();
    let reading = first.reading.map_err(|rejection| Failure::BadData(rejection.cause))?;

    if items.next().is_some() {
        print_diagnostic("note", "the file has more; only its first position is opened");
    }
    Ok(reading.game)
}

/// Replaces each episode (Kaggle's record of a game) among `items` with all its unfinished
/// positions.
pub fn split_episodes(items: InputItems) -> InputItems {
    Box::new(items.flat_map(|item| match item {
        Ok(item) => item.into_positions().into_iter().map(Ok).collect(),
        Err(failure) => vec![Err(failure)],
    }))
}

/// Opens and reads an input on a thread of its own, so that a signal can end the wait for it. Even
/// opening a named pipe can take for ever.
fn in_background<I>(open: impl FnOnce() -> I + Send + 'static) -> InputItems
where
    I: Iterator<Item = Result<InputItem>>,
{
    let mut reader = BackgroundReader::spawn(open);
    Box::new(std::iter::from_fn(move || match reader.next_item() {
        Ok(item) => item,
        Err(interrupted) => Some(Err(interrupted)),
    }))
}

/// Returns the items in `text`, which is the argument with this `number` on the command line.
fn argument_items(number: Option<usize>, text: &str, options: Options) -> Vec<InputItem> {
    let has_several_lines = text.trim().contains(['\n', '\r']);
    let mut items = Vec::new();
    for entry in forms::read_all(text, options) {
        let place = InputPlace { argument: number, line: has_several_lines.then_some(entry.line) };
        items.push(InputItem::new(place, entry.reading));
    }
    items
}

fn stdin_items(options: Options) -> impl Iterator<Item = Result<InputItem>> {
    let mut pipe = Pipe::new(options);
    Lines::new(io::stdin(), MAX_LINE_BYTES).filter_map(move |line| match line {
        Ok(line) => {
            // A blank line, a comment or a table's header holds no item.
            let reading = pipe.read(&line.text)?;
            Some(Ok(InputItem::new(InputPlace::line(line.number), reading)))
        }
        Err(error @ LineError::TooLong { number, .. }) => {
            let place = InputPlace::line(number);
            let cause = format!("{error}; for a whole document, give --file");
            Some(Ok(InputItem { place, reading: Err(place.reject(cause, None)) }))
        }
        Err(error) => Some(Err(Failure::data(format_args!("cannot read the input: {error}")))),
    })
}

/// Returns the items in the file at `path`. If the file cannot be read, a failure is the last one.
fn document_items(path: PathBuf, options: Options) -> impl Iterator<Item = Result<InputItem>> {
    // A `Document` takes lines that cannot fail. So an error ends its lines, and is left in this
    // cell.
    let read_error: Rc<Cell<Option<LineError>>> = Rc::default();
    let file = match input_file::open(&path) {
        Ok(file) => file,
        Err(error) => {
            read_error.set(Some(error.into()));
            InputFile { reader: Box::new(io::empty()), size: 0 }
        }
    };
    let lines = lines_until_error(file.reader, Rc::clone(&read_error));
    let mut document = Document::new(lines, options).of_size(file.size);

    let mut has_failed = false;
    std::iter::from_fn(move || {
        if has_failed {
            return None;
        }
        let entry = document.next();
        // An entry that ends at an error is dropped, since it may be only a part of a position.
        if let Some(error) = read_error.take() {
            has_failed = true;
            let cause = input_file::describe_error(&error);
            return Some(Err(Failure::data(format_args!("cannot read {path:?}: {cause}"))));
        }
        let entry = entry?;
        Some(Ok(InputItem::new(InputPlace::line(entry.line), entry.reading)))
    })
}

/// Returns the lines of `reader` up to the first error, which is put into `read_error`.
fn lines_until_error(
    reader: Box<dyn io::Read>,
    read_error: Rc<Cell<Option<LineError>>>,
) -> impl Iterator<Item = String> {
    let mut lines = Lines::new(reader, MAX_DOCUMENT_BYTES);
    std::iter::from_fn(move || match lines.next()? {
        Ok(line) => Some(line.text),
        Err(error) => {
            read_error.set(Some(error));
            None
        }
    })
}
