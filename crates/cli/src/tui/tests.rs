//! Snapshots of every screen. They hold no colour, so each shows that the text carries every fact.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ai::link4::{Difficulty, Level, Opponent, Solver, SolverOptions};
use ai::mastermind::Codebreaker;
use core_scoring::{Preset, Rules};
use play::crack::CrackRecord;
use play::explore::ExploreSession;
use play::link4::{self, Computer, Link4Record};
use play::mastermind::MastermindRecord;
use play::puzzle::{PuzzleSession, Source};
use play::{Activity, Record, Worker};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;
use rstest::rstest;

use super::app::{App, Options};
use super::runner::{Outcome, Runner};
use crate::formats::resume;
use crate::system::memory::Memory;

struct Player {
    app: App,
    outcomes: Receiver<Outcome>,
}

impl Player {
    fn new(record: Option<Record>, animation: bool) -> Self {
        Self::with(Memory::default(), record.map(Activity::Game), animation)
    }

    fn with(memory: Memory, activity: Option<Activity>, animation: bool) -> Self {
        let (sender, outcomes) = mpsc::channel();
        let worker = Worker::new(Solver::new(&SolverOptions::default()).unwrap());
        let runner = Runner::new(worker, move |outcome| drop(sender.send(outcome)));
        Self {
            app: App::new(Options { color: false, animation }, runner, memory, activity),
            outcomes,
        }
    }

    fn take_in_a_job(&mut self) {
        self.app.settle();
        self.app.accept(self.outcomes.recv_timeout(Duration::from_secs(60)).unwrap()).unwrap();
    }

    fn paste(&mut self, text: &str) {
        self.settled_view();
        self.app.handle(Event::Paste(text.into())).unwrap();
    }

    fn commands(&mut self) -> Vec<String> {
        self.app.records().into_iter().map(resume::command).collect()
    }

    fn view(&mut self, width: u16, height: u16) -> String {
        self.app.settle();
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.draw(&mut buffer);
        let row = |y| {
            (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>().trim_end().to_owned()
                + "\n"
        };
        (0..height).map(row).collect()
    }

    fn settled_view(&mut self) -> String {
        loop {
            let view = self.view(80, 24);
            match self.app.time_to_next_frame() {
                None => return view,
                Some(_) => self.take_in_a_job(),
            }
        }
    }

    /// Clicks the first place that shows `text`.
    fn click(&mut self, text: &str) {
        let view = self.settled_view();
        let place = (0..)
            .zip(view.lines())
            .find_map(|(row, line)| Some((line[..line.find(text)?].chars().count(), row)));
        let (column, row) = place.unwrap_or_else(|| panic!("{text} is not in\n{view}"));
        self.click_at(column as u16, row);
    }

    fn click_at(&mut self, column: u16, row: u16) {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.app
            .handle(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
            .unwrap();
    }

    fn assert_snapshot(&mut self, name: &str) {
        // A list of games has today's date.
        let undated = |line: &str| match line
            .find(" 20")
            .filter(|&start| line.get(start + 14..=start + 14) == Some(":"))
        {
            Some(start) => format!("{} YYYY-MM-DD HH:MM{}\n", &line[..start], &line[start + 17..]),
            None => format!("{line}\n"),
        };
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, self.settled_view().lines().map(undated).collect::<String>());
        });
    }

    /// `<`, `>`, `^` and `_` are arrows, and `~` is Escape.
    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.settled_view();
            let code = match key {
                '\n' => KeyCode::Enter,
                '<' => KeyCode::Left,
                '>' => KeyCode::Right,
                '^' => KeyCode::Up,
                '_' => KeyCode::Down,
                '\t' => KeyCode::Tab,
                '~' => KeyCode::Esc,
                _ => KeyCode::Char(key),
            };
            // As on Windows, which reports both.
            for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                self.app
                    .handle(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
                    .unwrap();
            }
        }
    }
}

fn link4(opponent: Option<Opponent>) -> Option<Record> {
    let two_players = Record::Link4(Link4Record::new(None, game(""), 1));
    Some(opponent.map_or(two_players, |opponent| against(opponent, "")))
}

/// Two players with no time for a proof, so that hints and reviews are the same on any machine.
fn on_board(variant: &str, moves: &str) -> Option<Record> {
    let game = core_board::VariantGame::parse(variant.parse().unwrap(), moves).unwrap();
    Some(Record::Link4(Link4Record::new(None, game, 1).with_move_time(Duration::ZERO)))
}

fn game(moves: &str) -> core_board::VariantGame {
    core_board::VariantGame::parse(Default::default(), moves).unwrap()
}

fn against(opponent: Opponent, moves: &str) -> Record {
    let mut computer = Computer::default();
    computer.opponent = link4::Opponent::BuiltIn(opponent);
    Record::Link4(Link4Record::new(Some(computer), game(moves), 1))
}

fn analysis(moves: &str) -> Activity {
    Activity::Explore(ExploreSession::new(&game(moves), usize::MAX, 1, Duration::ZERO))
}

fn puzzles(source: Source) -> Activity {
    Activity::Puzzles(PuzzleSession::new(source, Difficulty::ALL[1], std::iter::empty()))
}

fn mastermind(pegs: usize, colors: usize, guesses: usize) -> Option<Record> {
    let rules =
        Rules::default().change().pegs(pegs).colors(colors).guesses(guesses).build().unwrap();
    Some(Record::Mastermind(MastermindRecord::from_seed(rules, 1)))
}

fn crack(preset: Preset) -> Option<Record> {
    Some(Record::Crack(CrackRecord::new(preset.rules(), Codebreaker::Optimal, 1)))
}

#[rstest]
#[case("menu", None, ">>\t>")]
#[case("menu_continue", link4(Some(Opponent::default())), "44~")]
#[case("link4_hint", link4(Some(Opponent::default())), "444?<")]
#[case("link4_lost", link4(Some(Opponent::default())), "44411117")]
#[case("link4_full_column", link4(None), "1111111ur")]
#[case("link4_review", link4(Some(Opponent::default())), "44411117v_")]
#[case("link4_played_on", link4(Some(Opponent::default())), "44411117v\n")]
#[case("menu_board", None, "\t\t>>>\t<<<\t>>")]
#[case("link4_largest", on_board("10x10", "aaaaaaaaaaeeffbdhhjjjjcbc"), "0?")]
#[case("link4_largest_review", on_board("10x10", "aaaaaaaaaaeeffdcg"), "v<")]
#[case("link4_tall", on_board("8x7 connect 5", "4455663"), "9?")]
#[case("link4_smallest", on_board("4x4 connect 3", "223"), "31")]
#[case("mastermind_editing", mastermind(4, 5, 10), "bogb\nrryy\nu>^?x")]
#[case("mastermind_lost", mastermind(4, 5, 2), "bogb\nrryy\n")]
#[case("mastermind_review", mastermind(4, 5, 2), "bogb\nrryy\nv")]
#[case("mastermind_largest", mastermind(8, 10, 30), "rybogpwc\nrryybbmk\nkmcwpgob\n?")]
#[case("crack_conflict", crack(Preset::Standard), "11\n00\n0 0\n")]
#[case("crack_cracked", crack(Preset::BullsAndCows), "11\nguess 4567\n1,0\n40\n")]
fn screens(#[case] name: &str, #[case] record: Option<Record>, #[case] keys: &str) {
    let mut player = Player::new(record, false);
    player.press(keys);
    player.assert_snapshot(name);
}

#[rstest]
#[case("explore_variations", analysis("4453623"), "uu12uuu7")]
#[case("explore_careful", analysis("4544333254"), "xx")]
#[case("explore_minimax", analysis("445"), "xxx")]
#[case("explore_editor", analysis("44"), "sx>xx")]
#[case("puzzle_wrong", puzzles(Source::Seed(3)), "1")]
#[case("puzzle_given_up", puzzles(Source::Seed(3)), "?s")]
#[case("puzzle_none", puzzles(Source::Blunders), "")]
fn study_screens(#[case] name: &str, #[case] activity: Activity, #[case] keys: &str) {
    let mut player = Player::with(Memory::default(), Some(activity), false);
    player.press(keys);
    player.assert_snapshot(name);
}

#[rstest]
#[case("menu_next_level", "~")]
#[case("next_level", "+")]
#[case("history", "n44~6_")]
#[case("statistics", "n4441~7")]
fn screens_after_a_win(#[case] name: &str, #[case] keys: &str) {
    let mut player = Player::new(Some(against(Opponent::Level(Level::FIRST), "112233")), false);
    player.press(&format!("4{keys}"));
    player.assert_snapshot(name);
}

#[rstest]
#[case(None, &[">"], "level 2")]
#[case(None, &["<"], "a friend")]
#[case(None, &["Statistics"], "your results appear here")]
#[case(None, &["[ Start ]"], "against level:1")]
#[case(Some(against(Opponent::Perfect, "4453")), &["review", "2.  C"], "Move 2,")]
#[case(Some(against(Opponent::Perfect, "4453")), &["review", "┼", "←", "↓"], "[")]
#[case(Some(against(Opponent::Perfect, "4453")), &["analyse", "5 [3]"], "[5]")]
#[case(mastermind(4, 5, 10), &["R   Y   B", "Y   B   O", "B   O   G", "O   G", "guess   "], "9 guesses left")]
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
            // A refusal changes only the status line.
            let mut rows = after.lines().zip(view.lines()).enumerate();
            assert!(rows.any(|(row, (new, old))| row != 21 && new != old), "{key} in\n{view}");
        }
    }
}

#[test]
fn a_stored_game_runs_no_program_without_a_yes() {
    let mut computer = Computer::default();
    computer.opponent = link4::Opponent::Outside("./bot".into());
    let mut memory = Memory::default();
    memory.add(Record::Link4(Link4Record::new(Some(computer), game("44"), 1)));
    let mut player = Player::with(memory, None, false);
    player.press("\n\n");
    player.assert_snapshot("consent");
    player.press("n6\n");
    assert!(player.settled_view().contains("Run a program?"));
    player.press("y");
    assert!(player.settled_view().contains("against engine:./bot"));
}

#[test]
fn every_board_screen_grows_with_the_window() {
    let review = Activity::Game(against(Opponent::Perfect, "4453"));
    for (activity, keys) in
        [(review.clone(), ""), (review, "v"), (analysis("4"), ""), (puzzles(Source::Seed(1)), "")]
    {
        let mut player = Player::with(Memory::default(), Some(activity), false);
        player.press(keys);
        player.settled_view();
        let ink = [(80, 24), (120, 36), (200, 55)]
            .map(|(width, height)| player.view(width, height).matches('█').count());
        assert!(ink[0] < ink[1] && ink[1] < ink[2], "{ink:?}");
    }
}

#[test]
fn any_window_size_is_drawn() {
    let mut player = Player::new(link4(None), false);
    for (width, height) in [(0, 0), (1, 1), (79, 24), (80, 23), (80, 24), (300, 90)] {
        let view = player.view(width, height);
        assert_eq!(view.contains("Link 4"), width >= 80 && height >= 24);
        assert_eq!(view.contains("too small"), [(79, 24), (80, 23)].contains(&(width, height)));
    }
}

#[test]
fn every_board_fits_with_its_hint_and_takes_a_click_on_each_number() {
    let sizes = core_board::Variant::all()
        .filter(|&variant| variant.connect() == 4 && variant != Default::default());
    for variant in sizes {
        let mut player = Player::new(on_board(&variant.to_string(), ""), false);
        player.press("?");
        let view = player.settled_view();
        assert_eq!(view.matches('·').count() as u32, variant.cell_count(), "{view}");
        assert_eq!(view.matches(" looks ").count() as u32, variant.width(), "{view}");
        let (row, numbers) = (0..).zip(view.lines()).find(|(_, line)| line.contains('▼')).unwrap();
        let last = format!(" {} ", variant.width());
        player.click_at(
            numbers[..(numbers.to_owned() + " ").find(&last).unwrap()].chars().count() as u16 + 1,
            row,
        );
        let symbol = variant.symbol(variant.columns().next_back().unwrap());
        assert!(player.commands()[0].ends_with(&format!("--moves {symbol}")), "{variant}");
    }
}

#[test]
fn a_disc_falls_row_by_row_and_lands_before_the_reply_falls() {
    let mut player = Player::new(link4(Some(Opponent::default())), true);
    player.press("1");
    player.take_in_a_job();
    let mut rows = Vec::new();
    while player.view(80, 24).contains("thinking") {
        rows.extend(
            player
                .view(80, 24)
                .lines()
                .position(|line| line.chars().take(8).any(|symbol| symbol == 'M')),
        );
        player.app.next_frame().unwrap();
    }
    assert_eq!(rows, [4, 7, 10, 13, 16]);
    (0..5).for_each(|_| player.app.next_frame().unwrap());
    assert_eq!(player.app.time_to_next_frame(), None);
}

#[rstest]
#[case::escape_and_enter("4~\n5", &["45"])]
#[case::escape_twice("4~~5", &["45"])]
#[case::after_another_game("4~j<\n7~6_\n5", &["7", "45"])]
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
