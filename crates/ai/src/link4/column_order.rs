//! The order of the columns from the centre outwards, which breaks ties between equal moves.

use core_board::{Column, Variant};

/// The distance from the centre of the board to the column with this `index`. The unit is half a
/// column, because the centre of a board of even width lies between two columns.
pub(crate) const fn distance_from_centre(variant: Variant, index: u32) -> u32 {
    (2 * index).abs_diff(variant.width() - 1)
}

/// The columns from the centre outwards. Of two at the same distance, the left one comes first.
pub(crate) fn centre_first(variant: Variant) -> Vec<Column> {
    let mut columns: Vec<Column> = variant.columns().collect();
    columns.sort_by_key(|column| distance_from_centre(variant, column.index() as u32));
    columns
}
