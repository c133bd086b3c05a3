//! The folder of stored games, while several copies of the program use it or die in it.

use std::fs;
use std::io::Write;

use crate::program::{Conversation, Home, files_in, json_lines};

#[test]
fn a_second_copy_follows_a_game_and_says_so() {
    let home = Home::empty();
    home.run("link4 --two-player", "4\n");
    let [mut first, mut second] = [(); 2].map(|()| {
        let mut copy = Conversation::of(home.command("continue"));
        copy.hear("Type a column");
        copy
    });

    first.say("1").say("help").hear("quit  ");
    second.say("7").hear("has gone on in another window");
    second.say("6").say("help").hear("quit  ");
    assert_eq!(home.moves(), ["416"]);
}

#[test]
fn an_export_has_every_game_while_another_copy_moves() {
    // A large folder takes several calls to list, between which a game can change its name.
    const GAMES: usize = 2000;
    let home = Home::empty();
    fs::create_dir(home.path("games")).unwrap();
    for number in 1..GAMES {
        let json = format!(
            r#"{{"format":"pegdrop-game","version":1,"updated":{number},"game":"link4",
                "board":"7x6","moves":"44","computer":null,"seed":{number},"move_time":1000}}"#
        );
        fs::write(home.path(format!("games/{number}.json")), json).unwrap();
    }
    home.run("link4 --two-player", "1\n");

    let mut player = home.command("continue").stdout(std::process::Stdio::null()).spawn().unwrap();
    let mut input = player.stdin.take().unwrap();
    let typist = std::thread::spawn(move || while input.write_all(b"2\nundo\n").is_ok() {});
    let counts: Vec<usize> =
        (0..10).map(|_| home.run("export", "").stdout.lines().count()).collect();
    player.kill().unwrap();
    player.wait().unwrap();
    typist.join().unwrap();

    assert_eq!(counts, [1 + GAMES; 10]);
}

#[test]
fn the_temporary_files_of_a_killed_copy_are_removed_and_no_others() {
    let home = Home::of_version_1();
    let stale =
        ["games/1-2.json.AbCdEf.new", "settings.json.AbCdEf.new"].map(|name| home.path(name));
    let own = home.path("notes.new");
    for path in stale.iter().chain([&own]) {
        fs::write(path, "{").unwrap();
    }

    assert_eq!(home.run("history", "").stderr, "");
    assert!(own.exists() && !stale.iter().any(|path| path.exists()));
}

#[test]
fn a_game_is_deleted_by_its_number_or_its_id() {
    let home = Home::empty();
    for moves in ["1\n", "1\n2\n", "1\n2\n3\n"] {
        home.run("link4 --two-player", moves);
    }
    let run = home.run("forget 2", "");
    assert_eq!(run.stdout, "Deleted: Link 4 for two players, left after 2 moves\n");
    home.run("forget 3", "").assert_fails_with("there is no game 3; the history has 2 games");

    let history = json_lines(&home.run("history --json", "").stdout);
    let id = history[1]["id"].as_str().unwrap();
    home.run(&format!("forget {id}"), "");
    home.run(&format!("forget {id}"), "").assert_fails_with("there is no game with the id");
    assert_eq!(home.moves(), ["123"]);
    assert_eq!(files_in(&home.path("games")).len(), 1);
}

#[test]
fn an_analysis_is_listed_and_opens_with_its_variations() {
    let home = Home::empty();
    let run = home.run("link4 explore 4453", "back\nback\n1\n2\nquit\n");
    assert_eq!(json_lines(&home.run("history --json", "").stdout)[0]["game"], "analysis");

    let advice = "Analysis of 4 moves, with 1 variation. Return to it with: pegdrop ";
    let command = run.stdout.lines().find_map(|line| line.strip_prefix(advice)).unwrap();
    let again = home.run(command, "").stdout;
    assert!(again.contains("Main line: 4 4 5 3 \nFrom move 3: 1 [2]"), "{again}");
}

#[test]
fn the_daily_puzzle_opens_as_it_was_left() {
    let home = Home::empty();
    let first = home.run("link4 puzzle --daily 2026-12-25", "solution\n").stdout;
    let solution = first.lines().find(|line| line.starts_with("The solution")).unwrap();
    let again = home.run("link4 puzzle --daily 2026-12-25", "").stdout;
    assert!(again.starts_with("Puzzle of the day") && again.contains(solution), "{again}");
}
