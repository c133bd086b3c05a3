//! Checks the samples in the README and the docs against the program and the example files.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::program::{BINARY, files_in, path, run};

/// The ends of the program's prompts. In a sample, the rest of such a line is what the user typed.
const PROMPTS: [&str; 5] = [" of 10: ", "(1-7): ", "non-exact): ", "wrong clue: ", "(y or n) "];

/// Returns the text of every fenced code block in `language`, from the docs and the README.
fn code_blocks(language: &str) -> Vec<String> {
    let mut pages = files_in(&path("docs"));
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));
    pages.push(path("README.md"));

    let first_line = format!("{language}\n");
    let mut blocks = Vec::new();
    for page in pages {
        let text = fs::read_to_string(page).unwrap();
        // Every second piece lies between an opening and a closing fence.
        for fenced in text.split("```").skip(1).step_by(2) {
            if let Some(block) = fenced.strip_prefix(&first_line) {
                blocks.push(block.to_owned());
            }
        }
    }
    assert!(!blocks.is_empty(), "the docs have no {language} block");
    blocks
}

/// Returns the input that `sample` shows being typed at prompts.
fn typed_input(sample: &str) -> String {
    let mut input = String::new();
    for line in sample.lines() {
        if let Some((_, typed)) = PROMPTS.iter().find_map(|prompt| line.split_once(prompt)) {
            input += typed;
            input += "\n";
        }
    }
    input
}

/// Returns whether the lines of `sample` match those of `output`.
///
/// A line `...` stands for any lines, and `...` at the end of a line for the rest of that line.
fn sample_matches(sample: &[&str], output: &[&str]) -> bool {
    match (sample, output) {
        (["...", rest_of_sample @ ..], _) => {
            (0..=output.len()).any(|skipped| sample_matches(rest_of_sample, &output[skipped..]))
        }
        ([wanted, rest_of_sample @ ..], [found, rest_of_output @ ..]) => {
            let line_matches = match wanted.strip_suffix("...") {
                Some(start) => found.starts_with(start),
                None => wanted.trim_end() == found.trim_end(),
            };
            line_matches && sample_matches(rest_of_sample, rest_of_output)
        }
        _ => sample.is_empty() && output.is_empty(),
    }
}

#[test]
fn console_samples_are_real_output() {
    for block in code_blocks("console") {
        for command_and_sample in block.split("$ pegdrop ").skip(1) {
            let (arguments, sample) = command_and_sample.split_once('\n').unwrap();
            let run = run(arguments, typed_input(sample));
            let output = run.stdout + &run.stderr;

            let sample_lines: Vec<_> = sample.trim_end().lines().collect();
            let output_lines: Vec<_> = output.lines().collect();
            assert!(
                sample_matches(&sample_lines, &output_lines),
                "the docs show\n{sample}but `pegdrop {arguments}` prints\n{output}"
            );
        }
    }
}

#[test]
fn rust_samples_are_parts_of_the_runnable_examples() {
    let examples = files_in(&path("crates/ai/examples"));
    let source: String = examples.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    for block in code_blocks("rust") {
        assert!(source.contains(&block), "no example contains\n{block}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_python_oracle_prints_exact_scores() {
    // The example looks for `pegdrop` on the search path, so the binary's folder goes first.
    let mut folders = vec![Path::new(BINARY).parent().unwrap().to_owned()];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    let search_path = env::join_paths(folders).unwrap();

    let output = Command::new("python3")
        .arg(path("examples/oracle.py"))
        .env("PATH", search_path)
        .output()
        .unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "[-2, -1, 0, 1, 0, -1, -2]\n[-5, -5, -2, -3, -4, -2, -2]\n"
    );
}
