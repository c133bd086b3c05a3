//! Reads and checks a script: a list of cases with a blank line between them. Each case is one
//! command with the release's answer, and runs in a sandbox of its own.
//!
//! ```text
//! # A comment
//! $ pegdrop ARGUMENTS
//! < LINE | LINE     lines of standard input
//! << FILE           a stored file as standard input
//! > LINE            the next promised line of standard output
//! @ FILE            the `>` lines that follow are those of this file, as the command left it
//! ? CODE            the exit code
//! ```

use std::fs;

use crate::output::{Promised, line_matches};
use crate::sandbox::{Sandbox, suite_path};

/// Runs each case of `scripts/NAME.txt` in a sandbox from `new_sandbox`, and panics at the first
/// answer that differs from the release's.
pub fn check(name: &str, promised: Promised, new_sandbox: impl Fn() -> Sandbox) {
    let script = fs::read_to_string(suite_path(&format!("scripts/{name}.txt"))).unwrap();
    for text in script.replace("\r\n", "\n").split("\n\n") {
        Case::parse(text).check(promised, &new_sandbox());
    }
}

/// One command, and what the release answered.
#[derive(Default)]
struct Case<'a> {
    /// The case as the script has it, for the message of a failure.
    text: &'a str,
    arguments: &'a str,
    input: Vec<u8>,
    output_lines: Vec<&'a str>,
    files: Vec<ExpectedFile<'a>>,
    exit_code: Option<i32>,
}

/// A file as the release's command left it.
struct ExpectedFile<'a> {
    name: &'a str,
    lines: Vec<&'a str>,
}

impl<'a> Case<'a> {
    fn parse(text: &'a str) -> Self {
        let mut case = Self { text, ..Self::default() };
        for line in text.lines() {
            let (marker, rest) = line.split_once(' ').unwrap_or((line, ""));
            match marker {
                "#" => {}
                "$" => case.arguments = rest.strip_prefix("pegdrop").expect(line),
                "<" => {
                    case.input.extend(rest.replace(" | ", "\n").bytes());
                    case.input.push(b'\n');
                }
                "<<" => case.input.extend(fs::read(suite_path("stored").join(rest)).expect(line)),
                ">" => match case.files.last_mut() {
                    Some(file) => file.lines.push(rest),
                    None => case.output_lines.push(rest),
                },
                "@" => case.files.push(ExpectedFile { name: rest, lines: Vec::new() }),
                "?" => case.exit_code = Some(rest.parse().expect(line)),
                _ => panic!("{line:?} is no line of a script"),
            }
        }
        assert!(case.exit_code.is_some(), "this case has no exit code:\n{text}");
        case
    }

    fn check(&self, promised: Promised, sandbox: &Sandbox) {
        let output = sandbox.run(self.arguments, &self.input);
        let stdout = String::from_utf8_lossy(&output.stdout);
        let stderr = String::from_utf8_lossy(&output.stderr);
        let context = format!("in the case\n{}\n\nwhich prints\n{stdout}{stderr}", self.text);

        assert_eq!(output.status.code(), self.exit_code, "the exit code {context}");

        let found: Vec<_> = stdout.lines().filter_map(|line| promised.part_of(line)).collect();
        assert_lines_match(&self.output_lines, &found, &context);

        for file in &self.files {
            let contents = fs::read_to_string(sandbox.path(file.name)).expect(&context);
            let found: Vec<_> = contents.lines().collect();
            assert_lines_match(&file.lines, &found, &context);
        }
    }
}

fn assert_lines_match(released: &[&str], found: &[&str], context: &str) {
    for (released, found) in released.iter().zip(found) {
        assert!(line_matches(released, found), "{released}\nhas become\n{found}\n{context}");
    }
    assert_eq!(found.len(), released.len(), "the number of lines {context}");
}
