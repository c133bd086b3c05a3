//! Snapshots of every screen. They hold no colour, so each shows that the text carries every fact.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ai::link4::Opponent;
use ai::mastermind::Codebreaker;
use core_scoring::{Preset, Rules};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::Rect;
use rstest::rstest;

use super::Options;
use super::app::App;
use super::job::Workshop;
use crate::args::link4::{DEFAULT_MOVE_TIME, Starter};
use crate::opponent::OpponentSpec;
use crate::session::Session;
use crate::session::crack::CrackSession;
use crate::session::link4::{Computer, Link4Session};
use crate::session::mastermind::MastermindSession;

/// What a screen says while a search runs.
const BUSY: [&str; 3] = ["thinking", "Working out", "Working it out"];

struct Player {
    app: App,
    wakes: Receiver<()>,
}

impl Player {
    fn new(session: Option<Session>, animation: bool) -> Self {
        let (sender, wakes) = mpsc::channel();
        let workshop = Workshop::new(move || sender.send(()).unwrap_or_default());
        Self {
            app: App::new(Options { color: false, animation }, workshop, session).unwrap(),
            wakes,
        }
    }

    fn view(&mut self, width: u16, height: u16) -> String {
        self.app.update().unwrap();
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
            if !BUSY.iter().any(|text| view.contains(text)) {
                return view;
            }
            self.wakes.recv_timeout(Duration::from_secs(60)).unwrap();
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
                    .handle(&Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
                    .unwrap();
            }
        }
    }
}

fn link4(opponent: Option<Opponent>) -> Option<Session> {
    let computer = |opponent| Computer {
        spec: OpponentSpec::BuiltIn(opponent),
        move_time: DEFAULT_MOVE_TIME,
        starter: Starter::Human,
    };
    Some(Session::Link4(Link4Session::new(opponent.map(computer), core_board::Game::default(), 1)))
}

fn mastermind(pegs: usize, colors: usize, guesses: usize) -> Option<Session> {
    let rules =
        Rules::default().change().pegs(pegs).colors(colors).guesses(guesses).build().unwrap();
    Some(Session::Mastermind(MastermindSession::from_seed(rules, 1)))
}

fn crack(preset: Preset) -> Option<Session> {
    Some(Session::Crack(CrackSession::new(preset.rules(), Codebreaker::Optimal, 1)))
}

#[rstest]
#[case("menu", None, ">>sj<")]
#[case("link4_hint", link4(Some(Opponent::default())), "444?<")]
#[case("link4_lost", link4(Some(Opponent::default())), "44411117")]
#[case("link4_full_column", link4(None), "1111111ur")]
#[case("link4_review", link4(Some(Opponent::default())), "44411117v<")]
#[case("link4_played_on", link4(Some(Opponent::default())), "44411117v\n")]
#[case("mastermind_editing", mastermind(4, 5, 10), "bogb\nrryy\nu>^?x")]
#[case("mastermind_lost", mastermind(4, 5, 2), "bogb\nrryy\n")]
#[case("mastermind_review", mastermind(4, 5, 2), "bogb\nrryy\nv")]
#[case("mastermind_largest", mastermind(8, 10, 30), "rybogpwc\nrryybbmk\nkmcwpgob\n?")]
#[case("crack_conflict", crack(Preset::Standard), "11\n00\n0 0\n")]
#[case("crack_cracked", crack(Preset::BullsAndCows), "11\nguess 4567\n1,0\n40\n")]
fn screens(#[case] name: &str, #[case] session: Option<Session>, #[case] keys: &str) {
    let mut player = Player::new(session, false);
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
fn a_disc_falls_row_by_row_and_then_the_screen_rests() {
    let mut player = Player::new(link4(None), true);
    player.press("1");
    let mut rows = Vec::new();
    while player.app.is_animating() {
        rows.extend(player.view(80, 24).lines().position(|line| line.starts_with("  █")));
        player.app.next_frame();
    }
    assert_eq!(rows, [4, 7, 10, 13, 16]);
}

#[test]
fn a_game_left_for_the_menu_is_not_lost() {
    let mut player = Player::new(link4(None), false);
    player.press("4~~5~2");
    assert_eq!(player.app.resume_commands()[0], "pegdrop link4 --two-player --moves 45");
}
