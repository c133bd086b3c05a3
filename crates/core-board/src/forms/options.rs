//! What the reader is told, and how that meets what a text states.

use super::remark::{Remark, Remedy};
use crate::Variant;

/// How to read. The default expects the standard game, with columns counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The rules of a text that does not state or show its own.
    pub variant: Variant,
    /// A text of another size than `variant` is an error.
    pub fixes_size: bool,
    /// A text that states another length of a winning line is an error.
    pub fixes_connect: bool,
    /// Digits count the columns from 0.
    pub zero_based: bool,
    /// A text of nothing but numbers is one list of moves wherever that is legal, as in `445 5`.
    /// Otherwise the second number may be a score, and each line is a position.
    pub joins_numbers: bool,
}

impl Options {
    /// The default, but with `variant` for a text that does not state or show its rules.
    pub fn expecting(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// The rules of a text that has this `size` and `connect`.
    pub(super) fn resolve(self, size: (u32, u32), connect: u32) -> Result<Variant, Remark> {
        let found = Variant::new(size.0, size.1, connect).map_err(Remark::new)?;
        let ((width, height), asked) = (self.variant.size(), self.variant.connect());
        if self.fixes_size && size != (width, height) {
            let text = format!("the board is {}x{}, not {width}x{height}", size.0, size.1);
            Err(Remark::new(text).with(Remedy::FreeSize))
        } else if self.fixes_connect && connect != asked {
            let text = format!("the board is for {connect} in a row, not {asked}");
            Err(Remark::new(text).with(Remedy::FreeConnect))
        } else {
            Ok(found)
        }
    }

    /// The rules of a board whose shape shows this `size`.
    pub(super) fn for_size(self, size: (u32, u32)) -> Result<Variant, Remark> {
        self.resolve(size, self.variant.connect())
    }
}
