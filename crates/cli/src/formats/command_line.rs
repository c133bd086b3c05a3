//! Command lines as words, and words as a shell reads them back.

use std::ffi::OsStr;

use play::text::is_control;

/// The program and the arguments in `text`, by this system's rules for quotes.
pub fn split(text: &str) -> Result<(String, Vec<String>), &'static str> {
    let words = if cfg!(windows) { Some(split_as_windows(text)) } else { shlex::split(text) };
    let mut words = words.ok_or("the engine's command has an unclosed quote")?.into_iter();
    let program = words.next().ok_or("engine: needs a command, as in 'engine:python3 bot.py'")?;
    Ok((program, words.collect()))
}

/// Only double quotes group. A backslash is itself, unless a run of them comes before a quote:
/// then each two are one, and an odd one makes the quote a plain character. So do two quotes
/// inside quotes.
fn split_as_windows(text: &str) -> Vec<String> {
    let (mut words, mut word, mut is_quoted) = (Vec::new(), None::<String>, false);
    let mut symbols = text.chars().peekable();
    while let Some(symbol) = symbols.next() {
        if matches!(symbol, ' ' | '\t') && !is_quoted {
            words.extend(word.take());
            continue;
        }
        let word = word.get_or_insert_default();
        match symbol {
            '\\' => {
                let run = 1 + std::iter::from_fn(|| symbols.next_if_eq(&'\\')).count();
                let escapes = symbols.peek() == Some(&'"');
                word.push_str(&"\\".repeat(if escapes { run / 2 } else { run }));
                word.extend(symbols.next_if(|_| escapes && run % 2 == 1));
            }
            '"' if is_quoted && symbols.next_if_eq(&'"').is_some() => word.push('"'),
            '"' => is_quoted = !is_quoted,
            _ => word.push(symbol),
        }
    }
    words.into_iter().chain(word).collect()
}

/// `word` as this system's shell reads it back, in printable text.
pub fn quoted(word: &OsStr) -> String {
    let is_safe = |symbol: char| symbol.is_alphanumeric() || "_-.,:=/+".contains(symbol);
    match word.to_str() {
        Some(word) if word.chars().all(is_safe) => word.to_owned(),
        _ if cfg!(windows) => format!("\"{}\"", word.to_string_lossy().replace('"', "\\\"")),
        Some(word) if !word.contains(is_control) => format!("'{}'", word.replace('\'', r"'\''")),
        _ => {
            let bytes = word.as_encoded_bytes().iter();
            format!("$'{}'", bytes.map(|byte| format!("\\x{byte:02x}")).collect::<String>())
        }
    }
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
    }
}
