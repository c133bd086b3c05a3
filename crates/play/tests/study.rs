//! Puzzles, variations and stored games.

use std::time::Duration;

use ai::Limits;
use ai::link4::{Difficulty, Goal, Solver, SolverOptions, Verdict};
use core_board::{Column, Variant, VariantGame};
use play::explore::{self, ExploreSession, Go};
use play::link4::Link4Record;
use play::puzzle::{Command, PuzzleSession, Source, State};
use play::stored::{Settings, StoredError, StoredGame};
use play::{Record, Session, Watch, Worker};
use rstest::rstest;

fn solver() -> Solver {
    Solver::new(&SolverOptions::default()).unwrap()
}

fn settle(session: &mut impl Session, solver: &Solver) {
    while let Some(job) = session.job() {
        session.accept(Worker::new(solver.clone()).run(job, &Watch::default()).unwrap()).unwrap();
    }
}

#[test]
fn at_every_turn_of_a_puzzle_just_the_moves_that_do_as_well_count() {
    let (solver, mut alternatives) = (solver(), 0);
    for seed in 0..12 {
        let mut session =
            PuzzleSession::new(Source::Seed(seed), Difficulty::ALL[2], std::iter::empty());
        settle(&mut session, &solver);
        while session.wants_move() {
            let scores =
                solver.query(&Limits::default()).scores(session.game().position()).unwrap();
            let mut right = Vec::new();
            for column in session.game().position().legal_moves() {
                let (mut tried, score) = (session.clone(), scores[column.index()]);
                tried.handle(Command::Try(column)).unwrap();
                settle(&mut tried, &solver);
                let is_as_good = match session.puzzle().unwrap().goal {
                    Goal::Win => score == *scores.iter().max().unwrap(),
                    _ => score.unwrap().verdict() != Verdict::Loss,
                };
                assert_eq!(!matches!(tried.state(), State::Wrong(_)), is_as_good);
                right.extend(is_as_good.then_some(tried));
            }
            alternatives += right.len() - 1;
            session = right.pop().unwrap();
        }
        assert_eq!((session.state(), session.slips()), (State::Solved, 0));
    }
    assert!(alternatives > 0);
}

/// A digit is a move, `<` and `>` are steps, and `m`, `n` and `d` are main line, next line and delete.
#[rstest]
#[case("<<12", "4453 4412", "4412")]
#[case("<<12m", "4453 4412", "44")]
#[case("<<12<<5>", "4453 4412", "4453")]
#[case("<<12<3", "4453 4412 4413", "4413")]
#[case("<<1mn", "4453 441", "441")]
#[case("<<12d>", "4453", "445")]
#[case("67<<<<<<7", "445367 7", "7")]
fn variations_keep_the_main_line(#[case] keys: &str, #[case] lines: &str, #[case] place: &str) {
    let game = VariantGame::parse(Variant::STANDARD, "4453").unwrap();
    let mut session = ExploreSession::new(&game, usize::MAX, 1, Duration::ZERO);
    for key in keys.chars() {
        let command = match key {
            '<' => explore::Command::Go(Go::By(-1)),
            '>' => explore::Command::Go(Go::By(1)),
            'm' => explore::Command::Go(Go::MainLine),
            'n' => explore::Command::Go(Go::NextLine),
            'd' => explore::Command::DeleteVariation,
            digit => explore::Command::Play(Column::from_digit(digit).unwrap()),
        };
        session.handle(command).unwrap();
    }
    let written = |line: &Vec<Column>| line.iter().map(Column::to_string).collect::<String>();
    assert_eq!(
        session.variations().lines().iter().map(written).collect::<Vec<_>>().join(" "),
        lines
    );
    assert_eq!(session.variations().game().to_string(), place);
}

#[test]
fn a_stored_game_that_is_cut_or_changed_anywhere_is_refused_or_read_and_never_panics() {
    let settings = Settings::default();
    let game = VariantGame::parse(Variant::STANDARD, "7/7/7/7/7/rry4 y moves 45").unwrap();
    let Record::Link4(new) = settings.link4(0) else { unreachable!() };
    let link4 = Record::Link4(Link4Record::new(new.computer().cloned(), game, u64::MAX));
    for record in [link4, settings.mastermind(1), settings.crack(2)] {
        let stored = StoredGame { record, updated: 5 };
        let json = stored.to_json();
        assert_eq!(StoredGame::from_json(&json), Ok(stored));
        for place in 0..json.trim_end().len() {
            assert!(matches!(StoredGame::from_json(&json[..place]), Err(StoredError::Damaged(_))));
            for other in ["9", "0", "\"", "x", ""] {
                let changed = format!("{}{other}{}", &json[..place], &json[place + 1..]);
                StoredGame::from_json(&changed).iter().for_each(|game| drop(game.record.title()));
            }
        }
    }
}
