//! The values of `--size` and `--connect`.

use core_board::Variant;

/// The value of `--size` for `variant`.
pub fn size(variant: Variant) -> String {
    format!("{}x{}", variant.width(), variant.height())
}

/// The length of a winning line in `text`.
pub fn parse_connect(text: &str) -> Result<u32, String> {
    let (least, most) = Variant::LINES.into_inner();
    let connect = text.trim().parse().ok().filter(|connect| Variant::LINES.contains(connect));
    connect.ok_or(format!("a winning line has {least} to {most} discs"))
}

/// The end of a phrase about `variant`, such as ` on 8x7`.
pub fn unless_standard(variant: Variant) -> String {
    if variant == Variant::STANDARD { String::new() } else { format!(" on {variant}") }
}
