//! The command that resumes a game opens that same game, under any rules and symbols.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::program::{Home, json_lines};

/// Lists of symbols that are hard to tell from an alphabet, or hard to quote.
const SYMBOLS: [&str; 12] = [
    "01",
    "012345",
    "0123456789",
    "123456",
    "RYB",
    "RYBOGP",
    "YRB",
    "abcdef",
    "αβγδ",
    "red,green,blue,black",
    "light blue,dark blue,it's red",
    "zero,one,two,three",
];

/// The flags of a game of Mastermind, and any input that follows its first move.
fn mastermind_game() -> impl Strategy<Value = (String, String)> {
    let colors = prop_oneof![
        Just(String::new()),
        (2..=10).prop_map(|colors| format!("--colors {colors}")),
        select(&SYMBOLS[..]).prop_map(|list| format!("--symbols \"{list}\"")),
        select(&SYMBOLS[..]).prop_map(|list| format!("--symbols \"{list}\"")),
    ];
    let preset = select(&["standard", "classic", "super", "bulls-and-cows"][..]);
    let rules = (preset, 1..=3, colors, 2..=12, select(&["", "--hard", "--no-repeats"][..]))
        .prop_map(|(preset, pegs, colors, guesses, repeats)| {
            format!("--preset {preset} --pegs {pegs} {colors} --guesses {guesses} {repeats}")
        });
    let kind = select(
        &[
            "mastermind --seed 5",
            "mastermind --daily 2026-12-25",
            "mastermind --two-player",
            "mastermind crack --strategy knuth",
            "mastermind crack --strategy random --seed 5",
        ][..],
    );
    let ending = select(&["", "", "give up\n"][..]);
    (kind, rules, ending)
        .prop_map(|(kind, rules, ending)| (format!("{kind} {rules}"), ending.into()))
}

/// The flags of a game of Link 4, and its input. Some of the moves may be refused.
fn link4_game() -> impl Strategy<Value = (String, String)> {
    let players = select(
        &[
            "--two-player",
            "--strategy random",
            "--strategy level:2 --first computer",
            "--strategy minimax:2 --move-time 250",
        ][..],
    );
    let columns = prop::collection::vec(1..=4, 1..12);
    (4..=10, 4..=10, 3..=4, players, columns).prop_map(
        |(width, height, connect, players, columns)| {
            let input = columns.iter().map(|column| format!("{column}\n")).collect();
            (format!("link4 --size {width}x{height} --connect {connect} {players}"), input)
        },
    )
}

/// Returns lines that make a first move in the game with these `arguments`, or `None` if its rules
/// are impossible. The computer's own first guess is a legal code under any rules.
fn opening_lines(arguments: &str) -> Option<String> {
    let Some((_, rules)) = arguments.split_once("--preset") else { return Some(String::new()) };
    let run = Home::empty().run(&format!("mastermind crack --strategy knuth --preset{rules}"), "");
    let code = run.stdout.lines().find_map(|line| line.strip_prefix("Guess 1: "))?;
    Some(if arguments.contains("crack") { "0 0\n".into() } else { format!("{code}\n") })
}

/// Returns the only game in `home` as it is exported, without what depends on how it was opened.
fn stored_game(home: &Home) -> Value {
    let mut lines = json_lines(&home.run("export", "").stdout);
    assert_eq!(lines.len(), 2, "the settings and one game: {lines:?}");
    let mut game = lines.pop().unwrap();
    let fields = game.as_object_mut().unwrap();
    for name in ["id", "updated", "assistance"] {
        fields.remove(name);
    }
    // These choose nothing in this game, so the command leaves them out.
    if fields.get("computer").is_some_and(Value::is_null)
        || fields.get("strategy").is_some_and(|name| name == "knuth")
    {
        fields.remove("seed");
    }
    if let Some(Value::Object(computer)) = fields.get_mut("computer") {
        computer.remove("starts");
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_resume_command_of_any_game_opens_that_game(
        (arguments, input) in prop_oneof![3 => mastermind_game(), 1 => link4_game()],
    ) {
        let opening = opening_lines(&arguments);
        prop_assume!(opening.is_some());
        let home = Home::empty();
        home.run(&arguments, opening.unwrap() + &input);
        let history = home.run("history --json", "").stdout;
        prop_assume!(!history.is_empty());

        // Where the game is stored, the command opens it and adds none.
        let line = &json_lines(&history)[0];
        let command = line["command"].as_str().unwrap().strip_prefix("pegdrop ").unwrap();
        let run = home.run(command, "");
        prop_assert!(!run.stdout.is_empty() && !run.stdout.contains("practice"), "{:?}", run);
        prop_assert_eq!(home.run("history --json", "").stdout, history);

        // Elsewhere it sets up the same game, unless it can only name the stored one.
        if line["over"] == false && !command.starts_with("continue") {
            let elsewhere = Home::empty();
            elsewhere.run(command, "");
            prop_assert_eq!(stored_game(&elsewhere), stored_game(&home));
        }
    }
}
