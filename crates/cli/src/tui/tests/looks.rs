//! Snapshots of every screen. They hold no colour, so each shows that the text carries every fact.

use ai::link4::{Level, Opponent};
use core_scoring::Preset;
use play::Record;
use play::app::Screen;
use play::puzzle::Source;
use rstest::rstest;

use super::driver::Driver;
use super::games::*;
use crate::system::memory;

#[rstest]
#[case("menu", None, ">>\t>")]
#[case("menu_continue", link4(Some(Opponent::default())), "44~")]
#[case("link4_hint", link4(Some(Opponent::default())), "444?<")]
#[case("link4_lost", link4(Some(Opponent::default())), "44411117")]
#[case("link4_full_column", link4(None), "1111111ur")]
#[case("link4_review", link4(Some(Opponent::default())), "44411117v_")]
#[case("link4_better_line", link4(Some(Opponent::default())), "44411117vbt")]
#[case("link4_threats", on_board("7x6", "4344355"), "t")]
#[case("course", None, "8_")]
#[case("course_wrong_move", None, "8__\n7")]
#[case("link4_played_on", link4(Some(Opponent::default())), "44411117v\n")]
#[case("menu_board", None, "\t\t>>>\t<<<\t>>")]
#[case("link4_largest", on_board("10x10", "aaaaaaaaaaeeffbdhhjjjjcbc"), "0?")]
#[case("link4_largest_review", on_board("10x10", "aaaaaaaaaaeeffdcg"), "v<")]
#[case("link4_tall", on_board("8x7 connect 5", "4455663"), "9?")]
#[case("link4_smallest", on_board("4x4 connect 3", "223"), "31")]
#[case("mastermind_editing", mastermind(4, 5, 10), "bogb\nrryy\nu>^ ??e")]
#[case("mastermind_names", in_symbols("red,light blue,black,blue,violet,cat"), "lvkb\n56")]
#[case("mastermind_daily", daily(), "rryy\nbogb\nyoor\n")]
#[case("mastermind_swapped", for_two(), "rybo\nrryy\nrybo\nngg")]
#[case("menu_mastermind", None, "j\t>")]
#[case("mastermind_lost", mastermind(4, 5, 2), "bogb\nrryy\n")]
#[case("mastermind_review", mastermind(4, 5, 2), "bogb\nrryy\nv")]
#[case("mastermind_notes", mastermind(4, 5, 10), "bogb\n-g-r-rry*")]
#[case("mastermind_deduction", mastermind(4, 5, 10), "bogb\nrryy\n??")]
#[case("mastermind_codes", mastermind(4, 5, 10), "bogb\nl")]
#[case("mastermind_explanation", mastermind(4, 5, 10), "bogb\nr*e")]
#[case("mastermind_largest", mastermind(8, 10, 30), "rybogpwc\nrryybbmk\nkmcwpgob\n?")]
#[case("crack_conflict", crack(Preset::Standard), "11\n00\n0 0\n")]
#[case("crack_cracked", crack(Preset::BullsAndCows), "11\nguess 4567\n1,0\n40\n")]
fn screens(#[case] name: &str, #[case] record: Option<Record>, #[case] keys: &str) {
    let mut driver = Driver::new(record);
    driver.press(keys);
    driver.assert_snapshot(name);
}

#[rstest]
#[case("explore_variations", analysis("4453623"), "uu12uuu7")]
#[case("explore_careful", analysis("4544333254"), "xx")]
#[case("explore_minimax", analysis("445"), "xxxx")]
#[case("explore_editor", analysis("44"), "sx>xx")]
#[case("puzzle_wrong", puzzles(Source::Seed(3)), "1")]
#[case("puzzle_given_up", puzzles(Source::Seed(3)), "?s")]
#[case("puzzle_none", puzzles(Source::Blunders), "")]
fn study_screens(#[case] name: &str, #[case] screen: Screen, #[case] keys: &str) {
    let mut driver = Driver::on(screen);
    driver.press(keys);
    driver.assert_snapshot(name);
}

#[rstest]
#[case("menu_next_level", "~")]
#[case("next_level", "+")]
#[case("history", "n44~6_")]
#[case("statistics", "n4441~7")]
fn screens_after_a_win(#[case] name: &str, #[case] keys: &str) {
    let mut driver = Driver::new(Some(against(Opponent::Level(Level::FIRST), "112233")));
    driver.press(&format!("4{keys}"));
    driver.assert_snapshot(name);
}

#[test]
fn every_board_screen_grows_with_the_window() {
    let review = Screen::from(against(Opponent::Perfect, "4453"));
    for (screen, keys) in
        [(review.clone(), ""), (review, "v"), (analysis("4"), ""), (puzzles(Source::Seed(1)), "")]
    {
        let mut driver = Driver::on(screen);
        driver.press(keys);
        driver.screen();
        let ink = [(80, 24), (120, 36), (200, 55)]
            .map(|(width, height)| driver.frame(width, height).matches('█').count());
        assert!(ink[0] < ink[1] && ink[1] < ink[2], "{ink:?}");
    }
}

#[test]
fn the_mastermind_board_grows_and_always_shows_the_current_row_and_the_hint() {
    let mut driver = Driver::new(played("BOGB"));
    let rings = [(80, 24), (120, 36), (200, 55)]
        .map(|(width, height)| driver.frame(width, height).matches('─').count());
    assert!(rings.is_sorted() && rings[1] < rings[2], "{rings:?}");
    for (pegs, colors, guesses, made) in
        [(1, 10, 1, 0), (2, 2, 1000, 25), (6, 4, 12, 11), (7, 3, 30, 19), (8, 3, 10, 3)]
    {
        let mut driver = Driver::new(mastermind(pegs, colors, guesses));
        // A repeated guess needs Enter twice.
        let row = "r".repeat(pegs);
        driver.press(&format!("{row}\n\n").repeat(made));
        driver.press(&format!("{row}?"));
        driver.screen();
        for (width, height) in [(80, 24), (81, 50), (200, 24), (300, 90)] {
            let view = driver.frame(width, height);
            assert!(
                view.contains(&format!("▶{:>3}", made + 1)) && view.contains("still fit"),
                "{view}"
            );
        }
    }
}

#[test]
fn any_window_size_is_drawn() {
    let mut driver = Driver::new(link4(None));
    for (width, height) in [(0, 0), (1, 1), (79, 24), (80, 23), (80, 24), (300, 90)] {
        let view = driver.frame(width, height);
        assert_eq!(view.contains("Link 4"), width >= 80 && height >= 24);
        assert_eq!(view.contains("too small"), [(79, 24), (80, 23)].contains(&(width, height)));
    }
}

#[test]
fn every_board_fits_with_its_hint_and_takes_a_click_on_each_number() {
    let sizes = core_board::Variant::all()
        .filter(|&variant| variant.connect() == 4 && variant != Default::default());
    for variant in sizes {
        let mut driver = Driver::new(on_board(&variant.to_string(), ""));
        driver.press("?");
        let view = driver.screen();
        assert_eq!(view.matches('·').count() as u32, variant.cell_count(), "{view}");
        assert_eq!(view.matches(" looks ").count() as u32, variant.width(), "{view}");
        let (row, numbers) = (0..).zip(view.lines()).find(|(_, line)| line.contains('▼')).unwrap();
        let padded = format!("{numbers} ");
        let (before_last, _) = padded.split_once(&format!(" {} ", variant.width())).unwrap();
        driver.click_at(before_last.chars().count() as u16 + 1, row);
        let symbol = variant.symbol(variant.columns().next_back().unwrap());
        assert!(driver.resume_commands()[0].ends_with(&format!("--moves {symbol}")), "{variant}");
    }
}

#[test]
fn a_disc_falls_row_by_row_and_lands_before_the_reply_falls() {
    let mut driver =
        Driver::with(memory::unstored(), Some(against(Opponent::default(), "").into()), true);
    driver.press("1");
    driver.finish_job();
    let mut rows = Vec::new();
    while driver.frame(80, 24).contains("thinking") {
        let has_disc_in_first_column = |line: &str| line.chars().take(8).any(|it| it == 'M');
        rows.push(driver.frame(80, 24).lines().position(has_disc_in_first_column).unwrap());
        driver.full_screen.tick().unwrap();
    }
    assert_eq!(rows, [4, 7, 10, 13, 16]);
    for _ in 0..5 {
        driver.full_screen.tick().unwrap();
    }
    assert_eq!(driver.full_screen.time_to_next_frame(), None);
}
