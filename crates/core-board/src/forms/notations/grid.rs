//! A drawing of the board.

use super::options::Options;
use super::picture::{self, blank, is_known_disc};
use super::reading::{Form, Reading};
use super::remark::ReadError;
use crate::Variant;

/// No drawing has longer lines, so those are not looked at.
const MAX_LINE: usize = 512;
const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// One line of a drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// The marks of a row. Any number before them is kept apart.
    Row(Option<u8>, Vec<char>),
    /// A line of the frame.
    Rule,
    /// The numbers or letters of so many columns.
    Ruler(usize),
}

impl Part {
    pub fn of(line: &str) -> Option<Self> {
        let line = Some(line.trim()).filter(|line| (1..=MAX_LINE).contains(&line.len()))?;
        let is_frame = |symbol| {
            "+-=_:\\/‾ ".contains(symbol) || BARS.contains(&symbol) || ('─'..='╿').contains(&symbol)
        };
        let uncommented = || row(line.split_once('#')?.0);
        let rule = || line.chars().all(is_frame).then_some(Self::Rule);
        ruler(line).or_else(|| row(line)).or_else(uncommented).or_else(rule)
    }

    /// Whether this is a row that no word would pass for.
    pub fn is_sure_row(&self) -> bool {
        matches!(self, Self::Row(_, marks) if blank(marks).is_some() || marks.iter().copied().all(is_known_disc))
    }
}

fn ruler(line: &str) -> Option<Part> {
    let symbols = || {
        line.chars().filter(char::is_ascii_alphanumeric).map(|symbol| symbol.to_ascii_lowercase())
    };
    let count = symbols().count();
    let is_start_of = |all: &&str| symbols().eq(all.chars().take(count));
    let counts_up = ["12345678910", "0123456789", "abcdefghij"].iter().any(is_start_of);
    let width = (count as u32).min(*Variant::SIDES.end());
    (counts_up && Variant::SIDES.contains(&width)).then_some(Part::Ruler(width as usize))
}

fn row(line: &str) -> Option<Part> {
    // Most lines of a large file are moves, and only a row's label has such digits.
    if line.bytes().filter(|byte| matches!(byte, b'3'..=b'9')).nth(2).is_some() {
        return None;
    }
    let (label, cells) = cells(line)?;
    let marks: Vec<char> = cells.iter().map(|cell| picture::mark(cell)).collect::<Option<_>>()?;
    let mut kinds = marks.clone();
    kinds.sort_unstable();
    kinds.dedup();
    let is_frame = |mark: &char| "+=".contains(*mark) || ('─'..='╿').contains(mark);
    // One more than a row can have, so that a slip is reported as one.
    let most_kinds = if blank(&marks).is_some() { 4 } else { 2 };
    let fits = (3..=*Variant::SIDES.end() as usize + 1).contains(&marks.len());
    (fits && kinds.len() <= most_kinds && !kinds.iter().any(is_frame))
        .then_some(Part::Row(label, marks))
}

/// Any number that is set before a row, and the text of each cell.
fn cells(line: &str) -> Option<(Option<u8>, Vec<String>)> {
    let boxes: Vec<&str> = line.split(BARS).collect();
    if let [before, ref inside @ .., after] = boxes[..] {
        let label = before.trim().parse().ok();
        return match inside {
            // Only the sides have bars.
            [] => Some((label, cells(after)?.1)),
            [all] => Some((label, cells(all)?.1)),
            _ if after.trim().is_empty() => {
                Some((label, inside.iter().copied().map(String::from).collect()))
            }
            // The sides have none.
            _ => Some((None, boxes.into_iter().map(String::from).collect())),
        };
    }
    let filled = ["[ ]", "( )", "' '", "\" \"", "''"]
        .iter()
        .fold(line.to_owned(), |line, hole| line.replace(hole, " . "));
    let words = filled.split(|symbol: char| symbol.is_whitespace() || "[](),;'\"".contains(symbol));
    let mut words: Vec<String> = words.filter(|word| !word.is_empty()).map(String::from).collect();
    if let [run] = &words[..] {
        words = run.chars().filter(|&symbol| symbol != '\u{fe0f}').map(String::from).collect();
        return Some((None, words));
    }
    let is_mark = |word: &String| word.parse::<f64>().is_err();
    let label =
        words.first()?.parse().ok().filter(|&number| number > 2 || words[1..].iter().all(is_mark));
    Some((label, words.split_off(label.map_or(0, |_| 1))))
}

/// The board that `parts` draw.
pub(super) fn read(parts: Vec<Part>, options: Options) -> Result<Reading, ReadError> {
    let row = |part| if let Part::Row(label, marks) = part { Some((label, marks)) } else { None };
    let (labels, mut rows): (Vec<_>, Vec<_>) = parts.into_iter().filter_map(row).unzip();
    // Among digits, the labels 0 to 2 look like cells.
    if labels.iter().any(Option::is_some) {
        let width =
            labels.iter().zip(&rows).find(|(label, _)| label.is_some()).map(|(_, row)| row.len());
        for (label, row) in labels.iter().zip(&mut rows) {
            if label.is_none() && Some(row.len() - 1) == width && row[0].is_ascii_digit() {
                row.remove(0);
            }
        }
    }
    // A line of dashes is a rule, unless dashes are the empty cells.
    let is_dashes = |row: &Vec<char>| row.iter().all(|&mark| mark == row[0] && "-_".contains(mark));
    let other_rows: Vec<char> =
        rows.iter().filter(|row| !is_dashes(row)).flatten().copied().collect();
    let width = rows.iter().find(|row| !is_dashes(row)).map(Vec::len);
    let is_empty_row = |row: &Vec<char>| {
        blank(&other_rows).is_none_or(|blank| blank == row[0])
            && width.is_none_or(|width| width == row.len())
    };
    rows.retain(|row| !is_dashes(row) || is_empty_row(row));
    picture::read(Form::Grid, &rows, options).map_err(|remark| remark.against(Form::Grid))
}
