//! ASCII in place of our drawing characters, where the terminal may not have them.

use std::borrow::Cow;
use std::sync::LazyLock;

/// Whether the terminal is of the VT family, which has neither UTF-8 nor our colours.
pub fn is_vintage_terminal() -> bool {
    std::env::var("TERM").is_ok_and(|term| term.starts_with("vt") && !term.starts_with("vte"))
}

/// With no locale set at all, as in most containers, the terminal usually has UTF-8 anyway.
pub fn is_ascii_only() -> bool {
    static IS_ASCII_ONLY: LazyLock<bool> = LazyLock::new(|| {
        let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(std::env::var);
        let locale = locales.find(|locale| !locale.is_empty());
        let is_utf8 =
            |locale: String| locale.to_ascii_lowercase().replace('-', "").contains("utf8");
        is_vintage_terminal() || !locale.is_none_or(is_utf8)
    });
    *IS_ASCII_ONLY
}

/// `text` as this terminal can show it.
pub fn fitted(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !is_ascii_only() {
        return text.into();
    }
    text.replace('±', "+-").chars().map(ascii).collect()
}

fn ascii(glyph: char) -> char {
    match glyph {
        '█' | '▙' | '▛' | '▜' | '▟' => '#',
        '▌' => ')',
        '▐' => '(',
        '▄' => '_',
        '▀' => '"',
        '▗' | '▖' | '╭' | '╮' | '·' | '•' => '.',
        '▝' | '▘' | '╰' | '╯' => '\'',
        '─' => '-',
        '│' => '|',
        '┼' => '+',
        '●' => '*',
        '○' => 'o',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '◀' | '←' => '<',
        '▶' | '→' => '>',
        other => other,
    }
}
