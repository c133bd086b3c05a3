//! The order in which equal moves are preferred.

use core_board::{Column, Variant};

/// How many half columns the one with this `index` is from the centre.
pub(super) const fn off_centre(variant: Variant, index: u32) -> u32 {
    (2 * index).abs_diff(variant.width() - 1)
}

/// The columns from the centre outwards, the left one of a pair first.
pub(super) fn centre_first(variant: Variant) -> Vec<Column> {
    let mut columns: Vec<Column> = variant.columns().collect();
    columns.sort_by_key(|column| off_centre(variant, column.index() as u32));
    columns
}
