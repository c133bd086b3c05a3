//! Splits a command line into words, and quotes a word for a shell. Both follow the rules of the
//! platform: those of a POSIX shell, or those of Windows.

use std::ffi::OsStr;
use std::iter::Peekable;
use std::str::Chars;

use play::text::is_control;

/// Splits the command of an outside engine into its program and its arguments.
pub fn split(text: &str) -> Result<(String, Vec<String>), &'static str> {
    let words = if cfg!(windows) { Some(split_as_windows(text)) } else { shlex::split(text) };
    let mut words = words.ok_or("the engine's command has an unclosed quote")?.into_iter();
    let program = words.next().ok_or("engine: needs a command, as in 'engine:python3 bot.py'")?;
    Ok((program, words.collect()))
}

/// Splits `text` at the blanks that are outside double quotes. Inside quotes, two quotes in a row
/// stand for one literal quote.
fn split_as_windows(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    // This is `None` between words, which differs from the empty word `""`.
    let mut current_word: Option<String> = None;
    let mut in_quotes = false;

    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        if matches!(character, ' ' | '\t') && !in_quotes {
            if let Some(word) = current_word.take() {
                words.push(word);
            }
            continue;
        }
        let word = current_word.get_or_insert_default();
        match character {
            '\\' => read_backslashes(&mut characters, word),
            '"' if in_quotes && characters.peek() == Some(&'"') => {
                characters.next();
                word.push('"');
            }
            '"' => in_quotes = !in_quotes,
            _ => word.push(character),
        }
    }

    if let Some(word) = current_word {
        words.push(word);
    }
    words
}

/// Reads the rest of a run of backslashes, and appends what the whole run stands for to `word`.
///
/// Backslashes are literal unless a quote follows them. Then each pair stands for one backslash,
/// and one that is left over makes the quote literal.
fn read_backslashes(characters: &mut Peekable<Chars>, word: &mut String) {
    let mut count = 1;
    while characters.next_if_eq(&'\\').is_some() {
        count += 1;
    }

    if characters.peek() != Some(&'"') {
        word.push_str(&"\\".repeat(count));
        return;
    }
    word.push_str(&"\\".repeat(count / 2));
    if count % 2 == 1 {
        characters.next();
        word.push('"');
    }
}

/// Quotes `word`, if it needs that, so that the shell reads it back unchanged.
pub fn quote(word: &OsStr) -> String {
    let needs_no_quotes =
        |character: char| character.is_alphanumeric() || "_-.,:=/+".contains(character);
    match word.to_str() {
        Some(word) if word.chars().all(needs_no_quotes) => word.to_owned(),
        _ if cfg!(windows) => quote_as_windows(&word.to_string_lossy()),
        Some(word) if !word.contains(is_control) => format!("'{}'", word.replace('\'', r"'\''")),
        // Control characters and invalid UTF-8 cannot be printed, so each byte becomes an escape.
        _ => {
            let escapes: String =
                word.as_encoded_bytes().iter().map(|byte| format!("\\x{byte:02x}")).collect();
            format!("$'{escapes}'")
        }
    }
}

/// Puts `word` in double quotes. Backslashes in front of a quote are doubled, as
/// [`read_backslashes`] expects.
fn quote_as_windows(word: &str) -> String {
    let pieces = word.split('"').map(|piece| {
        let final_backslashes = &piece[piece.trim_end_matches('\\').len()..];
        format!("{piece}{final_backslashes}")
    });
    format!("\"{}\"", pieces.collect::<Vec<_>>().join("\\\""))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(r"C:\bots\bot.exe  -d 3", &[r"C:\bots\bot.exe", "-d", "3"])]
    #[case(r"\\server\share\bot.exe", &[r"\\server\share\bot.exe"])]
    #[case(r"python C:\Users\O'Brien\bot.py", &["python", r"C:\Users\O'Brien\bot.py"])]
    #[case(r#""\\server\my bots\bot.exe" "" # x"#, &[r"\\server\my bots\bot.exe", "", "#", "x"])]
    #[case(r#"bot "C:\my data\\" a\"b a\\\"b"#, &["bot", r"C:\my data\", "a\"b", r#"a\"b"#])]
    #[case(r#"bot "say ""hi""" "open end"#, &["bot", "say \"hi\"", "open end"])]
    fn windows_splits_by_its_own_rules(#[case] text: &str, #[case] words: &[&str]) {
        assert_eq!(split_as_windows(text), words);
        for &word in words {
            assert_eq!(split_as_windows(&quote_as_windows(word)), [word]);
        }
    }
}
