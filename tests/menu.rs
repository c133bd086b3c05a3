//! The menu at a prompt, compared with the one that the full screen and the site show too.

use play::app::MenuItem;
use serde_json::Value;

use crate::program::Home;
use crate::pty::Terminal;

fn shared_menu() -> Value {
    serde_json::from_str(include_str!("data/menu.json")).unwrap()
}

/// Starts the menu at a prompt, in a window that is large enough to keep all that it prints.
fn plain_menu(home: &Home) -> Terminal {
    let folder = home.0.path().to_str().unwrap();
    let mut terminal = Terminal::start("--plain", &[("PEGDROP_HOME", folder)]);
    terminal.see("Which one?").resize(200, 100);
    terminal
}

#[test]
fn a_new_player_sees_the_shared_items() {
    let screen = plain_menu(&Home::empty()).screen().contents();
    // A line has a key, a name, and perhaps a summary in brackets.
    let names: Vec<&str> = screen
        .lines()
        .take_while(|line| !line.contains("Settings"))
        .map(|line| line[5..].split(" (").next().unwrap().trim_end())
        .collect();
    assert_eq!(Value::from(names), shared_menu()["items"]);
}

#[test]
fn each_shared_setting_starts_at_its_default_and_offers_its_choices() {
    for (number, setting) in (1..).zip(shared_menu()["settings"].as_array().unwrap()) {
        let label = setting["label"].as_str().unwrap();
        let default = setting["value"].as_str().unwrap();
        let mut terminal = plain_menu(&Home::empty());
        terminal.press("s\r").see(&format!("{number:>3}  {label:<12}{default}\n"));
        terminal.see("Which setting?").press(&format!("{number}\r")).see(&format!("{label}:"));

        // The choices are one sentence, or a line each with a detail after the label.
        let screen = terminal.screen().contents();
        let (_, listing) = screen.split_once(&format!("or done) {number}\n")).unwrap();
        let choices: Vec<&str> = match listing.strip_prefix("Choose from ") {
            Some(sentence) => sentence.split_once(".\n").unwrap().0.split(", ").collect(),
            None => {
                let rows = listing.lines().filter_map(|line| line.strip_prefix("  "));
                rows.map(|row| row[..12].trim_end()).collect()
            }
        };
        assert_eq!(Value::from(choices), setting["choices"], "{label}");
    }
}

#[test]
fn a_changed_setting_is_stored_and_starts_the_next_game() {
    let home = Home::empty();
    let mut terminal = plain_menu(&home);
    terminal.press("s\rcolumns\r3\r").see("4 to 10").press("9\r").see("Columns     9");
    terminal.press("opponent\r5\r").see("Opponent    level 5").press("done\r");
    terminal.see("(on 9x6 against level 5)").press("q\r").assert_ends_restored(0);

    plain_menu(&home).press("1\r").see("Link 4 on 9x6 against level 5.");
}

#[test]
fn each_item_opens_a_screen_by_its_key() {
    for item in MenuItem::ALL {
        let home = Home::empty();
        home.run("link4 --two-player", "4\n");
        let mut terminal = plain_menu(&home);
        terminal.press(&format!("{}\rquit\r", item.key())).assert_ends_restored(0);
        let screen = terminal.screen().contents();
        assert!(!screen.contains("one of the numbers or letters"), "{item:?}\n{screen}");
    }
}

#[test]
fn leaving_a_screen_returns_to_the_menu() {
    let mut terminal = plain_menu(&Home::empty());
    terminal.press("f\r1\r2\r1\r2\r1\r2\r1\r").see("Play again?");
    terminal.press("n\r").see("Your blunders").press("6\r").see("over after 7 moves");
    terminal.press("done\rq\r").assert_ends_restored(0);
}
