//! Says on which board a pasted position is meant to be.

use core_board::Variant;

/// Returns the board on which to read the pasted `text` if it names none, while the board `shown`
/// is on the screen. A link of the site names every board but the standard one, so it means that
/// one.
pub fn board_for_paste(text: &str, shown: Variant) -> Variant {
    let is_link = ["?pos=", "&pos=", "?game=", "&game="].iter().any(|start| text.contains(start));
    if is_link { Variant::STANDARD } else { shown }
}
