//! The caller's options for reading, and how they combine with the rules that a text states.

use super::remark::{Remark, Remedy};
use crate::Variant;

/// How to read. The default expects the standard game, with columns counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The rules of a text that does not state or show its own.
    pub variant: Variant,
    /// Whether a text of another size than `variant` is an error.
    pub fixes_size: bool,
    /// Whether a text that states another length of a winning line than `variant` is an error.
    pub fixes_connect: bool,
    /// Whether digits count the columns from 0.
    pub zero_based: bool,
    /// Whether a text of only numbers, such as `445 5`, is one list of moves wherever that is
    /// legal. Otherwise the second number may be a score, and each line is a position.
    pub joins_numbers: bool,
}

impl Options {
    /// Returns the default options, but with `variant` for a text that does not state or show its
    /// rules.
    pub fn expecting(variant: Variant) -> Self {
        Self { variant, ..Self::default() }
    }

    /// Returns the variant of a text that states this `size` (width and height) and `connect`.
    /// Fails if there is no such variant, or if these options fix another.
    pub(super) fn stated_variant(self, size: (u32, u32), connect: u32) -> Result<Variant, Remark> {
        let (width, height) = size;
        let stated = Variant::new(width, height, connect).map_err(Remark::new)?;

        let (expected_width, expected_height) = self.variant.size();
        if self.fixes_size && size != self.variant.size() {
            let text =
                format!("the board is {width}x{height}, not {expected_width}x{expected_height}");
            return Err(Remark::new(text).with_remedy(Remedy::FreeSize));
        }

        let expected_connect = self.variant.connect();
        if self.fixes_connect && connect != expected_connect {
            let text = format!("the board is for {connect} in a row, not {expected_connect}");
            return Err(Remark::new(text).with_remedy(Remedy::FreeConnect));
        }
        Ok(stated)
    }

    /// Returns the variant of a board whose shape shows its `size`, but not the length of a line.
    pub(super) fn variant_of_size(self, size: (u32, u32)) -> Result<Variant, Remark> {
        self.stated_variant(size, self.variant.connect())
    }
}
