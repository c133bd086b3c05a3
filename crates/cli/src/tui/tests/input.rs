//! Keys, clicks and pastes.

use ai::link4::{Level, Opponent};
use core_scoring::Preset;
use play::Record;
use play::link4::{self, Computer, Link4Record};
use rstest::rstest;

use super::games::*;
use super::player::Player;
use crate::system::memory;

#[rstest]
#[case(None, &[">"], "level 2")]
#[case(None, &["<"], "a friend")]
#[case(None, &["Statistics"], "your results appear here")]
#[case(None, &["[ Start ]"], "against level:1")]
#[case(Some(against(Opponent::Perfect, "4453")), &["review", "2.  C"], "Move 2,")]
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
    let mut player = Player::new(record, false);
    assert!(!player.settled_view().contains(shown));
    clicks.iter().for_each(|text| player.click(text));
    assert!(player.settled_view().contains(shown), "{}", player.settled_view());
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
    for pressed in 0..=keys.len() {
        let start = || {
            let mut player = Player::new(record.clone(), false);
            player.press(&keys[..pressed]);
            player
        };
        let view = start().settled_view();
        let footer = view.lines().skip(22).flat_map(|line| line.trim().split("   "));
        for key in footer
            .filter_map(|entry| entry.split_once(' '))
            .map(|(key, _)| key)
            .filter(|key| key.len() == 1 && *key != "q")
        {
            let mut player = start();
            player.press(key);
            let after = player.settled_view();
            // A refusal changes only the status line, as does a question.
            if after.contains("again to give up") {
                continue;
            }
            let mut rows = after.lines().zip(view.lines()).enumerate();
            assert!(rows.any(|(row, (new, old))| row != 21 && new != old), "{key} in\n{view}");
        }
    }
}

#[test]
fn a_stored_game_runs_no_program_without_a_yes() {
    let mut computer = Computer::default();
    computer.opponent = link4::Opponent::Outside(link4::Program::Engine("./bot".into()));
    let mut memory = memory::unstored();
    memory.add(Record::Link4(Link4Record::new(Some(computer), game("44"), 1)));
    let mut player = Player::with(memory, None, false);
    player.press("\n\n");
    player.assert_snapshot("consent");
    player.press("n6\n");
    assert!(player.settled_view().contains("Run a program?"));
    player.press("y");
    assert!(player.settled_view().contains("against engine:./bot"));
}

#[rstest]
#[case::escape_and_enter("4~\n5", &["45"])]
#[case::escape_twice("4~~5", &["45"])]
#[case::after_another_game("4~j<\n7~6_\n5", &["7", "45"])]
#[case::an_older_game("4~j<\n7~6_\n~\n5", &["7", "45"])]
#[case::rematch("1212121n4", &["1212121", "4"])]
#[case::playing_on("4444v<\n1~6_\n5", &["441", "44445"])]
fn no_game_is_lost_and_each_can_be_continued(#[case] keys: &str, #[case] games: &[&str]) {
    let mut player = Player::new(link4(None), false);
    player.press(keys);
    let commands: Vec<_> =
        games.iter().map(|moves| format!("pegdrop link4 --two-player --moves {moves}")).collect();
    assert_eq!(player.commands(), commands);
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
    let mut player = Player::new(record, false);
    player.paste(text);
    player.press(keys);
    assert!(
        matches!(&player.commands()[..], [only] if only.ends_with(ending)),
        "{:?}",
        player.commands()
    );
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
    let mut player = Player::new(record, false);
    player.press(keys);
    let before = player.commands();
    player.paste("1 1\ru\rrybo\rq\r\x1b[2Jecho hello\r");
    assert!(player.settled_view().contains(shown), "{}", player.settled_view());
    assert_eq!(player.commands(), before);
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
    let mut player = Player::new(record, false);
    player.press(keys);
    assert!(
        matches!(&player.commands()[..], [only] if only.ends_with(ending)),
        "{:?}",
        player.commands()
    );
}

#[test]
fn a_players_code_is_seen_only_on_request_until_it_is_broken() {
    let mut player = Player::new(for_two(), false);
    let shows_it =
        |player: &mut Player| player.settled_view().replace([' ', '['], "").contains("GGOG");
    for (keys, is_shown) in [
        ("ggog", false),
        ("\t", true),
        ("\n", false),
        ("rryy\n", false),
        ("xx", true),
        ("nggog", false),
    ] {
        player.press(keys);
        assert_eq!(shows_it(&mut player), is_shown, "{keys:?}\n{}", player.settled_view());
    }
    assert!(player.commands().iter().all(|command| !command.contains("GGOG")));
}

#[rstest]
#[case("j\t\t>\t>>\t>\t>\t<\n", "--pegs 5 --symbols 1234567 --guesses 9 --no-repeats")]
#[case("j\t<\t\t<\n", "--preset bulls-and-cows --colors 9")]
#[case("j>\n", "--daily 20")]
#[case("j<\n", "--two-player")]
fn the_menu_sets_any_rules(#[case] keys: &str, #[case] flags: &str) {
    let mut player = Player::new(None, false);
    player.press(keys);
    assert!(player.commands()[0].contains(flags), "{:?}", player.commands());
}
