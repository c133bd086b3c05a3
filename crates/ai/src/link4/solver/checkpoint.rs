//! Saves what a solver has proved, and loads it into another, so that a long search can go on.
//!
//! A search starts again from its root. It soon is back where it was, because the table answers for
//! all large subtrees that it had finished. A checkpoint has these parts, with numbers in
//! little-endian order:
//!
//! | Bytes | Part |
//! |---|---|
//! | 24 | [`MAGIC`] |
//! | 4 | The version, and the board's width, height and length of line |
//! | 4 | The number of positions from the [ledger](super::ledger) |
//! | 34 each | Those positions: the mover's discs, the other's, the lower and the upper bound |
//! | 18 each | The costliest [`SavedEntry`]s of the table |
//! | 8 | The 64-bit FNV-1a checksum of all bytes before it |
//!
//! An entry holds a position's hash. So a change to `key.rs` or `table/hash.rs` needs a new
//! version.

use std::io::{self, Read, Write};

use core_board::Variant;

use super::checksum::checksum;
use super::interface::Solver;
use super::ledger::{MAX_POSITIONS, Proved};
use super::table::SavedEntry;
use super::window::Window;

const MAGIC: &[u8; 24] = b"pegdrop link4 checkpoint";
const VERSION: u8 = 1;
const HEADER_BYTES: usize = MAGIC.len() + 8;
const POSITION_BYTES: usize = 34;
/// The most entries that are saved. The cheaper ones take less time to prove again than to write
/// again and again.
const MAX_ENTRIES: usize = 2_000_000;
const MAX_BYTES: usize =
    HEADER_BYTES + MAX_POSITIONS * POSITION_BYTES + MAX_ENTRIES * size_of::<SavedEntry>() + 8;

/// Why a checkpoint cannot be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// The bytes are something else.
    #[error("it is not a checkpoint of the Link 4 solver")]
    NotACheckpoint,
    /// A later release wrote it, in this version of the format.
    #[error("it has version {0} of the format, which needs a newer pegdrop")]
    Version(u8),
    /// It was cut short or changed.
    #[error("it is damaged or incomplete")]
    Damaged,
    /// It is for the first variant, and the solver is set up for the second.
    #[error("it is for the board {0}, not {1}")]
    OtherBoard(Variant, Variant),
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Solver {
    /// Writes the costliest of this solver's proofs to `output`, in at most 40 MB. They are for the
    /// variant that it was last asked about. Searches may run meanwhile.
    ///
    /// # Errors
    /// If writing fails.
    pub fn save_checkpoint(&self, mut output: impl Write) -> io::Result<()> {
        let solver = self.current();
        let variant = solver.variant();
        let positions = solver.ledger().all();

        let mut bytes = MAGIC.to_vec();
        bytes.push(VERSION);
        bytes.extend([variant.width(), variant.height(), variant.connect()].map(|side| side as u8));
        bytes.extend((positions.len() as u32).to_le_bytes());
        for Proved { position, bounds } in positions {
            bytes.extend(position.map(u128::to_le_bytes).as_flattened());
            bytes.extend([bounds.lower as u8, bounds.upper as u8]);
        }
        bytes.extend(solver.table().costliest_entries(MAX_ENTRIES).as_flattened());
        bytes.extend(checksum(&bytes));
        output.write_all(&bytes)
    }

    /// Adds the proofs that [`Solver::save_checkpoint`] wrote to those of this solver and its
    /// clones. The other solver may have had any options but another variant.
    ///
    /// # Errors
    /// If reading fails, or `input` is not a whole checkpoint for the variant that this solver is
    /// set up for. The solver is then unchanged.
    pub fn load_checkpoint(&self, input: impl Read) -> Result<(), CheckpointError> {
        let mut bytes = Vec::new();
        input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let checkpoint = Checkpoint::parse(&bytes)?;

        let solver = self.current();
        if checkpoint.variant != solver.variant() {
            return Err(CheckpointError::OtherBoard(checkpoint.variant, solver.variant()));
        }
        for position in checkpoint.positions {
            solver.ledger().record(position);
        }
        solver.table().restore(checkpoint.entries);
        Ok(())
    }
}

/// The parts of a checkpoint whose checksum is right.
struct Checkpoint<'a> {
    variant: Variant,
    positions: Vec<Proved>,
    entries: &'a [SavedEntry],
}

impl<'a> Checkpoint<'a> {
    fn parse(bytes: &'a [u8]) -> Result<Self, CheckpointError> {
        match bytes.strip_prefix(MAGIC) {
            None => Err(CheckpointError::NotACheckpoint),
            Some(&[version, ..]) if version > VERSION => Err(CheckpointError::Version(version)),
            Some(_) => Self::split(bytes).ok_or(CheckpointError::Damaged),
        }
    }

    fn split(bytes: &'a [u8]) -> Option<Self> {
        let (checked, stored_checksum) = bytes.split_last_chunk()?;
        if checksum(checked) != *stored_checksum {
            return None;
        }

        let header = checked.strip_prefix(MAGIC)?.strip_prefix(&[VERSION])?;
        let (&[width, height, connect], rest) = header.split_first_chunk()?;
        let variant = Variant::new(width.into(), height.into(), connect.into()).ok()?;
        let (&count, rest) = rest.split_first_chunk()?;
        let position_bytes = (u32::from_le_bytes(count) as usize).checked_mul(POSITION_BYTES)?;
        let (positions, entries) = rest.split_at_checked(position_bytes)?;
        let positions = positions.as_chunks().0.iter().map(read_position).collect::<Option<_>>()?;
        Some(Self { variant, positions, entries: entries.as_chunks().0 })
    }
}

/// Reads one position of the ledger. It is `None` if its bounds leave no score.
fn read_position(bytes: &[u8; POSITION_BYTES]) -> Option<Proved> {
    let (words, bounds) = bytes.as_chunks();
    let position = [words[0], words[1]].map(u128::from_le_bytes);
    let [lower, upper] = [bounds[0], bounds[1]].map(|bound| i32::from(bound as i8));
    (lower <= upper).then_some(Proved { position, bounds: Window { lower, upper } })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// A checkpoint of 7x6 with a right checksum, and with one position that has these `bounds`.
    fn checkpoint(version: u8, bounds: [u8; 2]) -> Vec<u8> {
        let header = [version, 7, 6, 4, 1, 0, 0, 0];
        let mut bytes = [&MAGIC[..], &header, &[0; POSITION_BYTES - 2], &bounds].concat();
        bytes.extend(checksum(&bytes));
        bytes
    }

    #[rstest]
    #[case::sound(VERSION, [1, 1], true)]
    #[case::crossed_bounds(VERSION, [2, 1], false)]
    #[case::version_that_never_was(0, [1, 1], false)]
    fn a_right_checksum_is_not_enough(
        #[case] version: u8,
        #[case] bounds: [u8; 2],
        #[case] is_accepted: bool,
    ) {
        assert_eq!(Checkpoint::parse(&checkpoint(version, bounds)).is_ok(), is_accepted);
    }
}
