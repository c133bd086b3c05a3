//! What keys, clicks and pastes do. [`Driver::press`] says how the keys are written.

use ai::link4::{Level, Opponent};
use core_scoring::Preset;
use play::Record;
use play::link4::{self, Computer, Link4Record};
use rstest::rstest;

use super::driver::Driver;
use super::games::*;
use crate::system::memory;

/// Checks that one game was played, and that its resume command has this `ending`.
#[track_caller]
fn assert_only_game_ends_with(driver: &Driver, ending: &str) {
    let commands = driver.resume_commands();
    let ending = if cfg!(windows) { &ending.replace('\'', "\"") } else { ending };
    assert!(matches!(&commands[..], [only] if only.ends_with(ending)), "{commands:?}");
}

#[rstest]
#[case(None, &[">"], "level 2")]
#[case(None, &["<"], "perfect")]
#[case(None, &["Statistics"], "your results appear here")]
#[case(None, &["[ Start ]"], "against level 1")]
#[case(Some(against(Opponent::Perfect, "4453")), &["review", "←", "←", "2.  C"], "Move 2,")]
#[case(Some(against(Opponent::Perfect, "4453")), &["review", "┼", "←", "↓"], "[")]
#[case(Some(against(Opponent::Perfect, "4453")), &["analyse", "5 [3]"], "[5]")]
#[case(mastermind(4, 5, 10), &["R    Y    B", "Y    B    O", "B    O    G", "O    G", "[ OK ]"], "9 guesses left")]
#[case::an_earlier_peg(played("BOGB"), &["G    B"], "·    ·    G   [·]")]
#[case(played("BOGB"), &["x give up", "x give up"], "You gave up")]
#[case(crack(Preset::Standard), &["[4]", "[0]", "send"], "1 guess")]
fn the_mouse_works_everywhere(
    #[case] record: Option<Record>,
    #[case] clicks: &[&str],
    #[case] shown: &str,
) {
    let mut driver = Driver::new(record);
    assert!(!driver.screen().contains(shown));
    for text in clicks {
        driver.click(text);
    }
    driver.assert_shows(shown);
}

/// Each game is walked through, and at every step each letter of its footer is tried on a copy.
#[rstest]
#[case(link4(None), "121u2121v<_~")]
#[case(Some(against(Opponent::Level(Level::FIRST), "112233")), "4e1u2s")]
#[case(mastermind(4, 5, 2), "bogb\nuzrryy\nv")]
#[case(for_two(), "rybo\nrybo\nnrr")]
#[case(in_symbols("quvxzh"), "quvx\n")]
#[case(crack(Preset::Standard), "11\nuz40\n")]
fn a_footer_offers_only_keys_that_work(#[case] record: Option<Record>, #[case] keys: &str) {
    const STATUS_ROW: usize = 21;
    for pressed in 0..=keys.len() {
        let start = || {
            let mut driver = Driver::new(record.clone());
            driver.press(&keys[..pressed]);
            driver
        };
        let before = start().screen();
        let footer = before.lines().skip(STATUS_ROW + 1);
        for entry in footer.flat_map(|line| line.trim().split("   ")) {
            let Some((key, _)) = entry.split_once(' ') else { continue };
            if key.len() != 1 || key == "q" {
                continue;
            }
            let mut driver = start();
            driver.press(key);
            let after = driver.screen();

            // A refusal changes only the status line. So does the question before giving up.
            let mut rows = after.lines().zip(before.lines()).enumerate();
            let has_effect = rows.any(|(row, (new, old))| row != STATUS_ROW && new != old);
            assert!(has_effect || after.contains("again to give up"), "{key} in\n{before}");
        }
    }
}

#[test]
fn a_stored_game_runs_no_program_without_a_yes() {
    let mut computer = Computer::default();
    computer.opponent = link4::Opponent::Outside(link4::Program::Engine("./bot".into()));
    let mut memory = memory::unstored();
    memory.add(Record::Link4(Link4Record::new(Some(computer), game("44"), 1)));
    let mut driver = Driver::with(memory, None, false);
    driver.press("\n\n");
    driver.assert_snapshot("consent");
    driver.press("n6\n");
    driver.assert_shows("Run a program?");
    driver.press("y");
    driver.assert_shows("against engine:./bot");
}

#[rstest]
#[case::escape_and_enter("4~\n5", &["45"])]
#[case::escape_twice("4~~5", &["45"])]
#[case::after_another_game("4~f7~6_\n5", &["7", "45"])]
#[case::an_older_game("4~f7~6_\n~\n5", &["7", "45"])]
#[case::rematch("1212121n4", &["1212121", "4"])]
#[case::playing_on("4444v>>\n1~6_\n5", &["441", "44445"])]
fn no_game_is_lost_and_each_can_be_continued(#[case] keys: &str, #[case] games: &[&str]) {
    let mut driver = Driver::new(link4(None));
    driver.press(keys);
    let commands: Vec<_> =
        games.iter().map(|moves| format!("pegdrop link4 --two-player --moves {moves}")).collect();
    assert_eq!(driver.resume_commands(), commands);
}

#[rstest]
#[case(link4(None), "5\n", "", "--moves 5")]
#[case(link4(None), "4 4 5 3", "", "--moves 4453")]
#[case(link4(None), "4453 -2\r", "", "--moves 4453")]
#[case(link4(None), "7/7/7/7/7/rry4 y 2", "4", "--moves '7/7/7/7/7/rry4 y 2 moves 4'")]
#[case(on_board("10x6", ""), "10", "0", "--size 10x6 --two-player --move-time 0 --moves jj")]
#[case(
    on_board("10x6", ""),
    "4/4/4/r3 y 1",
    "\n",
    "--size 4x4 --two-player --move-time 0 --moves '4/4/4/r3 y 1 moves 2'"
)]
#[case(link4(None), "....\r....\r....\rX...\r", "1", "--moves '4/4/4/r3 y 1 moves 1'")]
#[case(mastermind(4, 5, 10), "yellow orange blue red\n", "\n", "--played YOBR")]
#[case(crack(Preset::Standard), "guess YOBR 1 2\n", "\n", "--clues YOBR=12")]
fn a_paste_is_a_move_a_game_or_a_code(
    #[case] record: Option<Record>,
    #[case] text: &str,
    #[case] keys: &str,
    #[case] ending: &str,
) {
    let mut driver = Driver::new(record);
    driver.paste(text);
    driver.press(keys);
    assert_only_game_ends_with(&driver, ending);
}

#[rstest]
#[case(None, "", "Start a game or")]
#[case(link4(None), "4", "Line 2: move 1")]
#[case(link4(None), "4v", "Review")]
#[case(mastermind(4, 5, 10), "rryy\n", "That is not a code")]
#[case(mastermind(4, 5, 10), "rryy\nv", "Review")]
#[case(crack(Preset::Standard), "11\n", "Give one short line")]
fn any_other_paste_changes_nothing(
    #[case] record: Option<Record>,
    #[case] keys: &str,
    #[case] shown: &str,
) {
    let mut driver = Driver::new(record);
    driver.press(keys);
    let before = driver.resume_commands();
    driver.paste("1 1\ru\rrybo\rq\r\x1b[2Jecho hello\r");
    driver.assert_shows(shown);
    assert_eq!(driver.resume_commands(), before);
}

#[rstest]
#[case::number_keys(mastermind(4, 5, 10), "1254\n", "--played RYGO")]
#[case::held_pegs(mastermind(4, 5, 10), "r y bo\ngg\n< bbb\n", "--played RYBO,RYGG,RBBB")]
#[case::a_repeat_waits(mastermind(4, 5, 10), "rybo\nrybo\n", "--played RYBO")]
#[case::a_repeat_goes_the_second_time(mastermind(4, 5, 10), "rybo\nrybo\n\n", "--played RYBO,RYBO")]
#[case::digits_are_pegs(in_symbols("654321"), "1254\n", "--played 1254")]
#[case::letters_that_are_commands(in_symbols("quvxzh"), "quvx\nzhqq\n", "--played QUVX,ZHQQ")]
#[case::one_x_is_not_enough(mastermind(4, 5, 10), "xrxybo\n", "--played RYBO")]
#[case::black_and_white(crack(Preset::Standard), "bw\n1a0b\n", "=10")]
fn keys_make_these_guesses(
    #[case] record: Option<Record>,
    #[case] keys: &str,
    #[case] ending: &str,
) {
    let mut driver = Driver::new(record);
    driver.press(keys);
    assert_only_game_ends_with(&driver, ending);
}

#[test]
fn a_players_code_is_seen_only_on_request_until_it_is_broken() {
    let mut driver = Driver::new(for_two());
    let shows_it = |driver: &mut Driver| driver.screen().replace([' ', '['], "").contains("GGOG");
    for (keys, is_shown) in [
        ("ggog", false),
        ("\t", true),
        ("\n", false),
        ("rryy\n", false),
        ("xx", true),
        ("nggog", false),
    ] {
        driver.press(keys);
        assert_eq!(shows_it(&mut driver), is_shown, "{keys:?}\n{}", driver.screen());
    }
    assert!(driver.resume_commands().iter().all(|command| !command.contains("GGOG")));
}

#[rstest]
#[case("j\t>\t>>\t>\t>\t<\n", "--pegs 5 --symbols 1234567 --guesses 9 --no-repeats")]
#[case("j<\t\t<\n", "--preset bulls-and-cows --colors 9")]
#[case("d", "--daily 20")]
#[case("t", "--two-player")]
fn the_menu_sets_any_rules(#[case] keys: &str, #[case] flags: &str) {
    let mut driver = Driver::new(None);
    driver.press(keys);
    assert!(driver.resume_commands()[0].contains(flags), "{:?}", driver.resume_commands());
}
