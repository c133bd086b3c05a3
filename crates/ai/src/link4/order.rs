//! The order in which equal moves are preferred.

use core_board::{Column, Variant};

/// The columns from the centre outwards, the left one of a pair first.
pub(super) fn centre_first(variant: Variant) -> Vec<Column> {
    let mut columns: Vec<Column> = variant.columns().collect();
    columns.sort_by_key(|column| (2 * column.index() as u32).abs_diff(variant.width() - 1));
    columns
}
