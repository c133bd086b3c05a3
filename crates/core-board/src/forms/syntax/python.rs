//! Translates a dictionary or a list, as Python prints it, into JSON.

/// Each constant that Python prints, with the JSON that stands in for it.
const CONSTANTS: [(&str, &str); 6] = [
    ("True", "true"),
    ("False", "false"),
    ("None", "null"),
    ("NaN", "null"),
    ("nan", "null"),
    // JSON has no infinity, so a number beyond the range of `f64` stands in for it.
    ("Infinity", "1e999"),
];

/// Replaces Python's constants and single-quoted strings in `text` with those of JSON. Everything
/// else is copied, so the result may still be malformed.
pub(crate) fn to_json(text: &str) -> String {
    let mut json = String::new();
    let mut open_quote = None;
    let mut characters = text.chars();
    loop {
        let rest = characters.as_str();
        if open_quote.is_none()
            && let Some((python, translation)) =
                CONSTANTS.iter().find(|(python, _)| rest.starts_with(python))
        {
            json.push_str(translation);
            characters = rest[python.len()..].chars();
            continue;
        }

        let Some(character) = characters.next() else { return json };
        match (open_quote, character) {
            (None, '"' | '\'') => {
                open_quote = Some(character);
                json.push('"');
            }
            (Some(quote), _) if character == quote => {
                open_quote = None;
                json.push('"');
            }
            // A double quote needs no escape between single quotes, but it does in JSON.
            (Some(_), '"') => json.push_str("\\\""),
            (Some(_), '\\') => match characters.next() {
                // JSON has no escape for a single quote.
                Some('\'') => json.push('\''),
                Some(escaped) => json.extend(['\\', escaped]),
                None => json.push('\\'),
            },
            _ => json.push(character),
        }
    }
}
