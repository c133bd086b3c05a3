//! The `pegdrop` command, as scripts and other programs see it.

mod pipes;
mod script;

use std::path::Path;
use std::process::{Command, Stdio};

/// `pegdrop` with `arguments`, which are split as a shell does, at work in `folder`.
pub fn pegdrop(arguments: &str, folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegdrop"));
    command.args(shlex::split(arguments).unwrap()).current_dir(folder);
    for setting in ["CLICOLOR_FORCE", "PEGDROP_HOME", "RUST_LOG"] {
        command.env_remove(setting);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// A test for each script, with the lines of output that it compares.
macro_rules! scripts {
    ($($(#[$only:meta])* $name:ident: $promised:ident,)*) => {$(
        #[test]
        $(#[$only])*
        fn $name() {
            let text = include_str!(concat!("../scripts/", stringify!($name), ".txt"));
            script::check(text, $promised);
        }
    )*};
}

scripts! {
    solve: every_line,
    review: every_line,
    arena: every_line,
    codebreaking: every_line,
    engine: engine_line,
    #[cfg(unix)]
    bots: game_line,
    link4_games: game_line,
    mastermind_games: game_line,
    crack_games: game_line,
    resume_commands: game_line,
    code_files: game_line,
    flags: no_line,
    failures: no_line,
}

fn every_line(line: &str) -> Option<&str> {
    Some(line)
}

fn no_line(_: &str) -> Option<&str> {
    None
}

/// The events of a game, and JSON. The rest of a transcript is for people.
fn game_line(line: &str) -> Option<&str> {
    let starts = ["Computer plays ", "Moves: ", "Exact: ", "Non-exact: ", "Resume with: ", "{"];
    let guess = line.strip_prefix("Guess ").and_then(|rest| rest.split_once(": "));
    let is_guess = guess.is_some_and(|(number, _)| number.parse::<u32>().is_ok());
    (is_guess || starts.iter().any(|start| line.starts_with(start))).then_some(line)
}

/// Answers, and the names of the released options.
fn engine_line(line: &str) -> Option<&str> {
    let options = ["option name Strategy ", "option name Hash ", "option name Threads "];
    let option = options.into_iter().find(|option| line.starts_with(option));
    let answers = ["bestmove ", "response ", "readyok", "ugiok"];
    option.map(str::trim_end).or(answers.iter().any(|word| line.starts_with(word)).then_some(line))
}
