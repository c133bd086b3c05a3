//! Replaces the program's drawing characters with ASCII on a terminal that may not have them.

use std::borrow::Cow;
use std::sync::LazyLock;

/// Whether the terminal is a VT100 or one of its family, which have neither UTF-8 nor 256 colours.
pub fn is_vt_terminal() -> bool {
    // VTE is a modern terminal library, whose name only begins alike.
    std::env::var("TERM").is_ok_and(|term| term.starts_with("vt") && !term.starts_with("vte"))
}

/// Whether the terminal can be trusted with ASCII only.
pub fn is_ascii_only() -> bool {
    static IS_ASCII_ONLY: LazyLock<bool> = LazyLock::new(|| is_vt_terminal() || !is_locale_utf8());
    *IS_ASCII_ONLY
}

fn is_locale_utf8() -> bool {
    for variable in ["LC_ALL", "LC_CTYPE", "LANG"] {
        let locale = std::env::var(variable).unwrap_or_default();
        if !locale.is_empty() {
            return locale.to_ascii_lowercase().replace('-', "").contains("utf8");
        }
    }
    // With no locale set at all, as in most containers, the terminal usually has UTF-8 anyway.
    true
}

/// Returns `text` as this terminal can show it.
pub fn fit_to_terminal(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !is_ascii_only() {
        return text.into();
    }
    text.replace('±', "+-").chars().map(ascii_substitute).collect()
}

/// Returns the ASCII character that stands for a drawing character. Others stay as they are.
fn ascii_substitute(glyph: char) -> char {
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
