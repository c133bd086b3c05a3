//! Checks that the games and settings that the release stored open whole.
//!
//! `stored/home` is a folder in which the release stored every kind of game, and
//! `stored/export.jsonl` is its export. A later release may migrate them to a format of its own, so
//! these tests look only at what commands print, and never at the files that they write.

use crate::output::Promised;
use crate::sandbox::Sandbox;
use crate::script;

/// Runs a command that must succeed, and returns its standard output.
fn run_successfully(sandbox: &Sandbox, arguments: &str, input: &str) -> String {
    let output = sandbox.run(arguments, input.as_bytes());
    assert!(output.status.success(), "pegdrop {arguments}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn released_folder() -> Sandbox {
    Sandbox::new().with_home("home")
}

/// Returns an empty folder after an import of the text `export`.
fn folder_filled_from(export: &str) -> Sandbox {
    let sandbox = Sandbox::new().with_home("new-home");
    run_successfully(&sandbox, "import -", export);
    sandbox
}

/// Checks the history, the statistics and the settings of the folders from `new_sandbox`, and that
/// each unfinished game in them goes on as it did in the release.
fn assert_opens_whole(new_sandbox: impl Fn() -> Sandbox) {
    script::check("history_and_stats", Promised::EveryLine, &new_sandbox);
    script::check("continue", Promised::GameEvents, &new_sandbox);
    if cfg!(unix) {
        script::check("continue_against_engine", Promised::GameEvents, &new_sandbox);
    }

    // Only a menu shows the settings, but an export holds them. No game has these names.
    let export = run_successfully(&new_sandbox(), "export", "");
    for setting in ["level:9", "8x7", "moon"] {
        assert!(export.contains(setting), "the setting {setting} is missing from\n{export}");
    }
}

#[test]
fn the_released_folder_opens_whole() {
    assert_opens_whole(released_folder);
}

#[test]
fn the_released_export_imports_whole() {
    assert_opens_whole(|| folder_filled_from(include_str!("../stored/export.jsonl")));
}

#[test]
fn a_new_export_of_the_released_folder_imports_whole() {
    let export = run_successfully(&released_folder(), "export", "");
    assert_opens_whole(|| folder_filled_from(&export));
}

#[test]
fn importing_the_released_export_into_its_own_folder_adds_nothing() {
    script::check("history_and_stats", Promised::EveryLine, || {
        let sandbox = released_folder();
        run_successfully(&sandbox, "import export.jsonl", "");
        sandbox
    });
}

#[test]
fn the_commands_for_stored_games_keep_their_exit_codes() {
    script::check("stored_exit_codes", Promised::NoLine, released_folder);
}

#[test]
fn a_blunder_in_a_stored_game_becomes_a_puzzle() {
    let game = include_str!("../stored/blunder.json");
    script::check("own_blunders", Promised::EveryLine, || folder_filled_from(game));
}
