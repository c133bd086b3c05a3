//! Writing and reading the book format.

use core_board::{Cell, Column, Player, Position, Row};

use crate::Limits;
use crate::link4::book::{self, MAX_DISCS, Record};
use crate::link4::solver::node::Root;
use crate::link4::solver::search::Stopped;
use crate::link4::{SolveError, Solver};

/// The bytes that each position takes.
pub const RECORD_BYTES: usize = size_of::<Record>();

/// The number that identifies `position` and its mirror image, or `None` if it has too many discs
/// for a book.
pub fn key(position: Position) -> Option<u64> {
    let mover = position.mover();
    (position.disc_count() <= MAX_DISCS as u32)
        .then(|| book::key(position.bitboard(mover), position.bitboard(mover.opponent())))
}

/// The book that holds these keys with these scores.
pub fn encode(scores: impl IntoIterator<Item = (u64, i32)>) -> Vec<u8> {
    let mut records: Vec<u64> =
        scores.into_iter().map(|(key, score)| key << 6 | (score + 32) as u64).collect();
    records.sort_unstable();
    records
        .iter()
        .flat_map(|record| record.to_be_bytes().into_iter().skip(8 - RECORD_BYTES))
        .collect()
}

/// The positions and scores in the book `bytes`, or `None` unless it is well formed and in order.
pub fn decode(bytes: &[u8]) -> Option<Vec<(Position, i32)>> {
    let (records, []) = bytes.as_chunks::<RECORD_BYTES>() else { return None };
    if !records.is_sorted_by(|left, right| book::unpack(left).0 < book::unpack(right).0) {
        return None;
    }
    let entries = records.iter().map(book::unpack);
    entries.map(|(key, score)| Some((position_of(key)?, score))).collect()
}

fn position_of(stored: u64) -> Option<Position> {
    let discs = (stored.checked_ilog2()? / 2).checked_sub(3)?;
    let mover = Player::ALL[discs as usize % 2];
    let (mut heights, mut owners) = (stored >> discs, stored);
    let mut grid = [[None; Row::ALL.len()]; Column::ALL.len()];
    for column in &mut grid {
        let height = heights.trailing_zeros();
        for cell in column.get_mut(..height as usize)? {
            *cell = Some(if owners & 1 == 1 { mover } else { mover.opponent() });
            owners >>= 1;
        }
        heights >>= height + 1;
    }
    let cells: Vec<_> =
        Cell::all().map(|cell| grid[cell.column.index()][cell.row.index()]).collect();
    let position = Position::from_cells(cells.try_into().ok()?).ok()?;
    (key(position) == Some(stored)).then_some(position)
}

/// The score of `position`, found on this thread, and the nodes that it took.
///
/// # Errors
/// If `limits` end the search.
pub fn solve_counting(
    solver: &Solver,
    position: Position,
    limits: &Limits,
) -> Result<(i32, u64), SolveError> {
    match Root::of(position) {
        Root::Decided(score) => Ok((score, 0)),
        Root::Open(node) => solver
            .engine
            .run(1, limits, |search| Ok((search.score_within(&node, -21, 21)?, search.nodes)))
            .map_err(|Stopped| SolveError::Stopped),
    }
}
