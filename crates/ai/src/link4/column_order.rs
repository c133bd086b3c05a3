//! Orders of the columns, such as the one from the centre outwards that breaks ties between moves.

use core_board::{Column, Variant};

/// The distance from the centre of the board to the column with this `index`. The unit is half a
/// column, because the centre of a board of even width lies between two columns.
pub(crate) fn distance_from_centre(variant: Variant, index: u32) -> u32 {
    (2 * index).abs_diff(variant.width() - 1)
}

/// The columns from the centre outwards. Of two at the same distance, the left one comes first.
pub(crate) fn centre_first(variant: Variant) -> Vec<Column> {
    let mut columns: Vec<Column> = variant.columns().collect();
    sort_columns(&mut columns, &|column| {
        distance_from_centre(variant, column.index() as u32).into()
    });
    columns
}

/// Sorts `columns` by their `key`, least first, and keeps the order of equal ones. The key is a
/// trait object so that the site holds the code of the sort only once.
pub(crate) fn sort_columns(columns: &mut [Column], key: &dyn Fn(Column) -> i64) {
    columns.sort_by_key(|&column| key(column));
}
