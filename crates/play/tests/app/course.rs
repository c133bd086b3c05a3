//! The course: its exercises against the solver and their texts, its progress, and the trainer.

use ai::link4::Threat;
use core_board::{Column, Outcome, Player};
use play::course::{Command, CourseProgress, CourseSession, Lesson, words};
use play::link4::plan_words::cell_name;
use play::{Day, Refusal, Session};

use crate::disk::Disk;
use crate::front_end::{TODAY, TestApp, course, to_course};

fn open(disk: &Disk, lesson: &str, day: u8) -> TestApp {
    disk.start_with(CourseSession::new(
        &disk.memory(),
        lesson.parse().ok(),
        Day { day, ..TODAY },
        1,
    ))
}

fn news(app: &TestApp) -> String {
    let line = words::news(course(app)).unwrap_or_default();
    line.spans().iter().map(|(_, text)| text.as_str()).collect()
}

fn try_column(app: &mut TestApp, number: &str) {
    to_course(app, Command::Try(number.parse().unwrap()));
}

/// Asks for hints until one tells a move.
fn advice(app: &mut TestApp) -> Column {
    while course(app).marked().is_empty() {
        to_course(app, Command::Hint);
    }
    course(app).marked()[0].column
}

/// Does the current exercise by its hints, and returns the number of the player's moves.
fn follow_hints(app: &mut TestApp) -> usize {
    let mut moves = 0;
    while !course(app).is_done() {
        let column = advice(app);
        to_course(app, Command::Try(column));
        assert!(!news(app).starts_with("No"), "{}", words::heading(course(app)));
        moves += 1;
    }
    moves
}

/// Returns whether the solver rejects some move in the current exercise.
fn has_wrong_move(app: &TestApp) -> bool {
    course(app).game().position().legal_moves().any(|column| {
        let mut trial = Disk::default().start_with(CourseSession::clone(course(app)));
        to_course(&mut trial, Command::Try(column));
        news(&trial).starts_with("No")
    })
}

#[test]
fn every_exercise_can_be_done_and_failed_and_its_text_fits_its_board() {
    let disk = Disk::default();
    let mut app = open(&disk, "1", 1);
    let trainer = *Lesson::ALL.last().unwrap();
    while course(&app).lesson() != Some(trainer) {
        let heading = words::heading(course(&app));
        let text = words::task(course(&app));
        let board = course(&app).game().position();
        assert!(has_wrong_move(&app), "{heading}");

        let wrong_side = if board.mover() == Player::First { "ou are O" } else { "ou are X" };
        assert!(!text.contains(wrong_side), "{heading}");
        let threats: Vec<String> =
            Threat::all(board).iter().map(|threat| cell_name(threat.cell)).collect();
        for phrase in ["threat on ", "threats on "] {
            for rest in text.split(phrase).skip(1) {
                assert!(
                    threats.iter().any(|cell| rest.starts_with(cell)),
                    "{heading}: {threats:?}"
                );
            }
        }

        let moves = follow_hints(&mut app);
        for (number, word) in [(2, "two"), (3, "three"), (4, "four")] {
            assert!(!text.contains(&format!("Win in {word}")) || moves == number, "{heading}");
        }
        to_course(&mut app, Command::Next);
    }

    let progress = CourseProgress::of(&disk.memory());
    assert_eq!(progress.finished(), Lesson::ALL[..Lesson::ALL.len() - 1]);
    assert_eq!(progress.next_lesson(), trainer);
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_travels_in_an_export() {
    let disk = Disk::default();
    let mut app = open(&disk, "forcing-moves", 1);
    assert_eq!(
        CourseSession::clone(course(&app)).handle(Command::Next),
        Err(Refusal::ExerciseNotDone)
    );
    follow_hints(&mut app);
    to_course(&mut app, Command::Next);
    let column = advice(&mut app);
    to_course(&mut app, Command::Try(column));

    let other_disk = Disk::default();
    other_disk.importing(&[&disk.export()]);
    let mut reopened = open(&other_disk, "forcing-moves", 2);
    assert_eq!(course(&reopened).game(), course(&app).game());
    assert_eq!(follow_hints(&mut reopened), 3);
    assert_eq!(CourseProgress::of(&other_disk.memory()).finished(), [Lesson::ALL[4]]);
    assert!(other_disk.titles().is_empty());
}

#[test]
fn the_trainer_leads_to_a_win_against_perfect_play() {
    let mut app = open(&Disk::default(), "trainer", 1);
    follow_hints(&mut app);
    assert_eq!(course(&app).game().position().outcome(), Some(Outcome::Win(Player::First)));
}

#[test]
fn the_trainer_corrects_a_slip_and_brings_it_back_after_one_three_and_seven_days() {
    let disk = Disk::default();
    let mut app = open(&disk, "trainer", 1);
    try_column(&mut app, "3");
    assert_eq!(news(&app), "No: column 3 only draws. Play column 4.");
    try_column(&mut app, "4");

    let mut days_asked = Vec::new();
    for day in 1..=28 {
        let mut app = open(&disk, "trainer", day);
        if course(&app).game().moves().is_empty() {
            days_asked.push(day);
            try_column(&mut app, "4");
            to_course(&mut app, Command::Next);
        }
        assert_eq!(course(&app).game().moves().len(), 2);
    }
    assert_eq!(days_asked, [2, 5, 12]);
}
