//! A Link 4 variant as text: the values of `--size` and `--connect`, and its name in a sentence.

use core_board::Variant;

/// Returns the value of `--size` for `variant`, such as `7x6`.
pub fn size_text(variant: Variant) -> String {
    format!("{}x{}", variant.width(), variant.height())
}

/// Parses the value of `--connect`, which is the length of a winning line.
pub fn parse_connect(text: &str) -> Result<u32, String> {
    match text.trim().parse() {
        Ok(connect) if Variant::LINES.contains(&connect) => Ok(connect),
        _ => {
            let (least, most) = Variant::LINES.into_inner();
            Err(format!("a winning line has {least} to {most} discs"))
        }
    }
}

/// Returns words such as ` on 8x7` to end a phrase with, or nothing for the standard board.
pub fn suffix_unless_standard(variant: Variant) -> String {
    if variant == Variant::STANDARD { String::new() } else { format!(" on {variant}") }
}
