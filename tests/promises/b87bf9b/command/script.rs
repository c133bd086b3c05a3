//! Runs a script: cases with a blank line between them, each in a fresh copy of `stored/`.
//!
//! ```text
//! # A comment
//! $ pegdrop ARGUMENTS
//! < LINE | LINE     lines of standard input
//! << FILE           a stored file as standard input
//! > LINE            the next promised line of standard output
//! @ FILE            the `>` lines that follow are those of this file, which the command wrote
//! ? CODE            the exit code
//! ```

use std::fs;
use std::io::{Seek, Write};

use serde_json::Value;

use crate::stored;

/// Runs every case. `promised` gives what counts of a line of standard output.
pub fn check(script: &str, promised: fn(&str) -> Option<&str>) {
    script.replace("\r\n", "\n").split("\n\n").for_each(|case| check_case(case, promised));
}

fn check_case(case: &str, promised: fn(&str) -> Option<&str>) {
    let (folder, mut input) = (stored::folder(), tempfile::tempfile().unwrap());
    let (mut arguments, mut code, mut outputs) = (None, None, vec![(None, Vec::new())]);
    for line in case.lines() {
        match line.split_once(' ') {
            Some(("#", _)) => {}
            Some(("$", command)) => arguments = command.strip_prefix("pegdrop"),
            Some(("<", lines)) => writeln!(input, "{}", lines.replace(" | ", "\n")).unwrap(),
            Some(("<<", name)) => input.write_all(stored::bytes(name)).unwrap(),
            Some((">", line)) => outputs.last_mut().unwrap().1.push(line),
            Some(("@", name)) => outputs.push((Some(name), Vec::new())),
            Some(("?", number)) => code = number.parse().ok(),
            _ => panic!("{line:?} is no line of a script"),
        }
    }
    input.rewind().unwrap();
    let run = super::pegdrop(arguments.unwrap(), folder.path()).stdin(input).output().unwrap();
    let [stdout, stderr] = [&run.stdout, &run.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let story = format!("in the case\n{case}\n\nwhich now prints\n{stdout}{stderr}");
    assert_eq!(run.status.code(), Some(code.unwrap()), "the exit code {story}");
    for (file, released) in outputs {
        let written = file.map(|name| fs::read_to_string(folder.path().join(name)).expect(&story));
        let found: Vec<&str> = match &written {
            Some(text) => text.lines().collect(),
            None => stdout.lines().filter_map(promised).collect(),
        };
        for (released, found) in released.iter().zip(&found) {
            assert!(line_holds(released, found), "{released}\nhas become\n{found}\n{story}");
        }
        assert_eq!(found.len(), released.len(), "the number of lines {story}");
    }
}

fn line_holds(released: &str, found: &str) -> bool {
    if !released.starts_with('{') {
        return released == found;
    }
    let released = serde_json::from_str(released).unwrap();
    serde_json::from_str(found).is_ok_and(|found| value_holds("", &released, &found))
}

/// Whether the released value of `field` is still there. Objects may gain fields.
fn value_holds(field: &str, released: &Value, found: &Value) -> bool {
    match (field, released, found) {
        ("error" | "forfeit" | "reason", Value::String(_), _) => found.is_string(),
        ("ms_per_move", Value::Number(_), _) => found.is_number(),
        // The keys of these two are data.
        ("distribution" | "next", Value::Object(old), Value::Object(new))
            if old.len() != new.len() =>
        {
            false
        }
        (_, Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| value_holds(key, old, new)))
        }
        (_, Value::Array(old), Value::Array(new)) => {
            old.len() == new.len()
                && old.iter().zip(new).all(|(old, new)| value_holds("", old, new))
        }
        _ => released == found,
    }
}
