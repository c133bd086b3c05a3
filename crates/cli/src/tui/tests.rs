//! Snapshots of every screen. They hold no colour, so each shows that the text carries every fact.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ai::link4::{Opponent, Solver, SolverOptions};
use ai::mastermind::Codebreaker;
use core_scoring::{Preset, Rules};
use play::crack::CrackRecord;
use play::link4::{self, Computer, Link4Record};
use play::mastermind::MastermindRecord;
use play::{Record, Worker};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;
use rstest::rstest;

use super::app::{App, Options};
use super::runner::{Outcome, Runner};
use crate::formats::resume;

struct Player {
    app: App,
    outcomes: Receiver<Outcome>,
}

impl Player {
    fn new(record: Option<Record>, animation: bool) -> Self {
        let (sender, outcomes) = mpsc::channel();
        let worker = Worker::new(Solver::new(&SolverOptions::default()).unwrap());
        let runner = Runner::new(worker, move |outcome| drop(sender.send(outcome)));
        Self { app: App::new(Options { color: false, animation }, runner, record), outcomes }
    }

    fn take_in_a_job(&mut self) {
        self.app.start_job();
        self.app.accept(self.outcomes.recv_timeout(Duration::from_secs(60)).unwrap()).unwrap();
    }

    fn paste(&mut self, text: &str) {
        self.settled_view();
        self.app.handle(Event::Paste(text.into())).unwrap();
    }

    fn commands(&self) -> Vec<String> {
        self.app.records().map(|record| resume::command(&record)).collect()
    }

    fn view(&mut self, width: u16, height: u16) -> String {
        self.app.start_job();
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

    /// `<`, `>` and `^` are arrows, and `~` is Escape.
    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.settled_view();
            let code = match key {
                '\n' => KeyCode::Enter,
                '<' => KeyCode::Left,
                '>' => KeyCode::Right,
                '^' => KeyCode::Up,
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
    let computer = |opponent| {
        let mut computer = Computer::default();
        computer.opponent = link4::Opponent::BuiltIn(opponent);
        computer
    };
    Some(Record::Link4(Link4Record::new(
        opponent.map(computer),
        core_board::VariantGame::default(),
        1,
    )))
}

/// Two players with no time for a proof, so that hints and reviews are the same on any machine.
fn on_board(variant: &str, moves: &str) -> Option<Record> {
    let game = core_board::VariantGame::parse(variant.parse().unwrap(), moves).unwrap();
    Some(Record::Link4(Link4Record::new(None, game, 1).with_move_time(Duration::ZERO)))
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
#[case("menu", None, ">>sj<")]
#[case("menu_continue", link4(Some(Opponent::default())), "44~2rryy\n~<")]
#[case("link4_hint", link4(Some(Opponent::default())), "444?<")]
#[case("link4_lost", link4(Some(Opponent::default())), "44411117")]
#[case("link4_full_column", link4(None), "1111111ur")]
#[case("link4_review", link4(Some(Opponent::default())), "44411117v<")]
#[case("link4_played_on", link4(Some(Opponent::default())), "44411117v\n")]
#[case("menu_board", None, "cccrrrrnn")]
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
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, player.settled_view());
    });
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
        let numbers: String =
            view.lines().find(|line| line.contains('▼')).unwrap().chars().take(51).collect();
        let last = numbers.trim_end().chars().count() as u16 - 1;
        let kind = MouseEventKind::Down(MouseButton::Left);
        player
            .app
            .handle(Event::Mouse(MouseEvent {
                kind,
                column: last,
                row: 3,
                modifiers: KeyModifiers::NONE,
            }))
            .unwrap();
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
        rows.extend(player.view(80, 24).lines().position(|line| line.starts_with("  █")));
        player.app.next_frame().unwrap();
    }
    assert_eq!(rows, [4, 7, 10, 13, 16]);
    (0..5).for_each(|_| player.app.next_frame().unwrap());
    assert_eq!(player.app.time_to_next_frame(), None);
}

#[rstest]
#[case::escape_and_enter("4~\n5", &["45"])]
#[case::escape_twice("4~~5", &["45"])]
#[case::after_another_game("4~j<<<<\n7~<\n5", &["7", "45"])]
#[case::rematch("1212121n4", &["1212121", "4"])]
#[case::playing_on("4444v<\n1~<\n5", &["441", "44445"])]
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
    "--size 4x4 --two-player --move-time 0 --moves '4/4/4/r3 y 1 moves 1'"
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
#[case(None, "", "Start a game first")]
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
