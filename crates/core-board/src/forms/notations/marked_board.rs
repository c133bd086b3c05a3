//! A board from the marks in its cells: which mark is empty, who is who, and which way is up.

use super::options::Options;
use super::reading::{Form, Reading};
use super::remark::{Remark, Remedy};
use crate::{Board, Player, SetupError, Variant, VariantGame};

/// Cells are read to one past any board, so that a long text is refused quickly.
pub(super) const TOO_MANY_CELLS: usize = Variant::SIDES.end().pow(2) as usize + 1;

/// Marks of an empty cell. The later ones can be discs too, so the first that a board has counts.
const BLANKS: &str = " .·•_-0⬜⬛⚪⚫○◯";
const FIRST_PLAYER: &str = "XMR1🔴🟥";
const SECOND_PLAYER: &str = "OCY2−🟡🟨";

/// The mark that `cell` is. A letter becomes a capital, and -1 becomes `−`.
pub(super) fn mark(cell: &str) -> Option<char> {
    let cell =
        cell.trim_matches(|symbol: char| symbol.is_whitespace() || "'\"\u{fe0f}".contains(symbol));
    let mut symbols = cell.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(' '),
        (Some('3'..='9'), None) => None,
        (Some(symbol), None) => Some(symbol.to_ascii_uppercase()),
        _ => match cell.parse::<f64>().ok()? {
            -1.0 => Some('−'),
            0.0 => Some('0'),
            1.0 => Some('1'),
            2.0 => Some('2'),
            _ => None,
        },
    }
}

/// The mark of the empty cells among `marks`, if there are any.
pub(super) fn blank(marks: &[char]) -> Option<char> {
    BLANKS.chars().find(|blank| marks.contains(blank))
}

pub(super) fn is_known_disc(mark: char) -> bool {
    FIRST_PLAYER.contains(mark) || SECOND_PLAYER.contains(mark)
}

/// Fails unless the expected board has `count` cells. A flat list does not show its size.
pub(super) fn check_count(count: usize, options: Options) -> Result<(), Remark> {
    let (variant, wanted) = (options.variant, options.variant.cell_count() as usize);
    let found = if count < TOO_MANY_CELLS { count.to_string() } else { "so many".into() };
    let text = format_args!("a board of {variant} has {wanted} cells, not {found}");
    if count == wanted { Ok(()) } else { Err(Remark::new(text).with(Remedy::GiveSize)) }
}

/// The board with these `rows` of marks, at the size that they show.
pub(super) fn read(form: Form, rows: &[Vec<char>], options: Options) -> Result<Reading, Remark> {
    let count_of = |width| rows.iter().filter(|row| row.len() == width).count();
    let width = rows.iter().map(Vec::len).max_by_key(|&width| count_of(width)).unwrap_or(0);
    if let Some((number, row)) = (1..).zip(rows).find(|(_, row)| row.len() != width) {
        let text = format!("row {number} from the top has {} cells, not {width}", row.len());
        return Err(Remark::new(text));
    }
    let variant = options.for_size((width as u32, rows.len() as u32))?;
    let (cells, note) = owners(&rows.concat())?;
    Ok(either_way_up(form, variant, &cells)?.noting(note).sized_by_shape(options))
}

/// The board with these `cells`, top row first unless only the bottom row first makes sense.
pub(super) fn either_way_up(
    form: Form,
    variant: Variant,
    cells: &[Option<Player>],
) -> Result<Reading, Remark> {
    let reading = |board| Reading::new(form, VariantGame::starting_at(board));
    match Board::from_cells(variant, cells) {
        Err(error @ SetupError::Floating(_)) => {
            let rows: Vec<_> = cells.chunks(variant.columns().len()).rev().collect();
            let board = Board::from_cells(variant, &rows.concat()).or(Err(Remark::new(error)))?;
            let note = "the discs would float, so the board was read upside down, bottom row first";
            Ok(reading(board).noting([Remark::new(note)]))
        }
        board => board.map(reading).map_err(Remark::new),
    }
}

/// Who has each cell, and a note if the marks do not tell who moved first.
fn owners(marks: &[char]) -> Result<(Vec<Option<Player>>, Option<Remark>), Remark> {
    let blank = blank(marks);
    let mut discs: Vec<char> = marks.iter().copied().filter(|&mark| Some(mark) != blank).collect();
    discs.sort_unstable();
    discs.dedup();
    let count = |disc| marks.iter().filter(|&&mark| mark == disc).count();
    discs.sort_by_key(|&disc| {
        let is_first = (count(disc), FIRST_PLAYER.contains(disc), !SECOND_PLAYER.contains(disc));
        std::cmp::Reverse(is_first)
    });
    let note = match discs[..] {
        [first, second, third, ..] => {
            let text =
                format!("it has discs of {first:?}, {second:?} and {third:?}, but two players");
            return Err(Remark::new(text));
        }
        [first, second]
            if count(first) == count(second)
                && FIRST_PLAYER.contains(first) == FIRST_PLAYER.contains(second) =>
        {
            Some(Remark::new(format_args!(
                "both have as many discs, and {first:?} was read as the first player, who is to move; for {second:?}, write its discs as X and the others as O"
            )))
        }
        _ => None,
    };
    let owner =
        |mark: &char| discs.iter().position(|disc| disc == mark).map(|place| Player::ALL[place]);
    Ok((marks.iter().map(owner).collect(), note))
}
