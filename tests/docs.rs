//! The samples in the README and the docs, against the program and the example files.

use std::fs;

use crate::program::{path, run};

/// The ends of prompts. In a sample, what follows one was typed.
const PROMPTS: [&str; 5] = [" of 10: ", "(1-7): ", "non-exact): ", "wrong clue: ", "(y or n) "];

/// The text of every fenced block with this language.
fn blocks(language: &str) -> Vec<String> {
    let pages = fs::read_dir(path("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([path("README.md")]);
    let pages = pages.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    let text: String = pages.map(|page| fs::read_to_string(page).unwrap()).collect();
    let fenced = text.split("```").skip(1).step_by(2);
    let blocks: Vec<_> = fenced
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .map(String::from)
        .collect();
    assert!(!blocks.is_empty(), "the docs have no {language} block");
    blocks
}

/// A line `...` stands for any lines, and `...` at the end of a line for the rest of that line.
fn matches(sample: &[&str], output: &[&str]) -> bool {
    match (sample, output) {
        (["...", rest @ ..], _) => {
            (0..=output.len()).any(|skipped| matches(rest, &output[skipped..]))
        }
        ([wanted, sample @ ..], [found, output @ ..]) => {
            let fits = wanted
                .strip_suffix("...")
                .map_or(wanted.trim_end() == found.trim_end(), |start| found.starts_with(start));
            fits && matches(sample, output)
        }
        _ => sample.is_empty() && output.is_empty(),
    }
}

#[test]
fn console_samples_are_real_output() {
    for block in blocks("console") {
        for sample in block.split("$ pegdrop ").skip(1) {
            let (arguments, sample) = sample.split_once('\n').unwrap();
            let typed = |line: &str| {
                PROMPTS.iter().find_map(|prompt| Some(format!("{}\n", line.split_once(prompt)?.1)))
            };
            let run = run(arguments, sample.lines().filter_map(typed).collect::<String>());
            let output = run.stdout + &run.stderr;
            let [sample_lines, output_lines] =
                [sample.trim_end(), &output].map(|text| text.lines().collect::<Vec<_>>());
            assert!(
                matches(&sample_lines, &output_lines),
                "the docs show\n{sample}but `pegdrop {arguments}` prints\n{output}"
            );
        }
    }
}

#[test]
fn rust_samples_are_parts_of_the_runnable_example() {
    let source = fs::read_to_string(path("crates/ai/examples/own_strategy.rs")).unwrap();
    for block in blocks("rust") {
        assert!(source.contains(&block), "the example does not contain\n{block}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_python_oracle_prints_exact_scores() {
    let folder = std::path::Path::new(crate::program::BINARY).parent().unwrap().to_owned();
    let others = std::env::var_os("PATH").unwrap_or_default();
    let search_path =
        std::env::join_paths([folder].into_iter().chain(std::env::split_paths(&others))).unwrap();
    let output = std::process::Command::new("python3")
        .arg(path("examples/oracle.py"))
        .env("PATH", search_path)
        .output()
        .unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "[-2, -1, 0, 1, 0, -1, -2]\n[-5, -5, -2, -3, -4, -2, -2]\n"
    );
}
