//! A player's progress: their rating, puzzles that adapt, the daily streaks and their blunders.

use ai::link4::{Difficulty, Level, Reason};
use play::Day;
use play::app::{Action, MenuItem, Screen};
use play::link4::{self, Mistake};
use play::puzzle::{Command, PuzzleSession, Source, State};
use play::statistics::{Progress, StatisticsSession};
use rstest::rstest;

use crate::disk::Disk;
use crate::front_end::{
    TODAY, TestApp, game_against, link4, puzzles, run_jobs, to_link4, to_puzzles,
};

fn progress(disk: &Disk, today: Day) -> Progress {
    StatisticsSession::of(&disk.memory(), today).progress().clone()
}

fn open_puzzles(disk: &Disk, source: Source) -> TestApp {
    let mut app = disk.start_with(PuzzleSession::for_player(&disk.memory(), source, None, None));
    run_jobs(&mut app);
    app
}

fn solve(app: &mut TestApp) {
    let solution = puzzles(app).puzzle().unwrap().solution.clone();
    for column in solution.into_iter().step_by(2) {
        if puzzles(app).wants_move() {
            to_puzzles(app, Command::Try(column));
        }
    }
    assert_eq!(puzzles(app).state(), State::Solved);
}

/// Plays the leftmost free column against `level` to the end, after the `first` command.
fn play_blindly(disk: &Disk, level: &str, first: link4::Command) {
    let mut app = disk.start_with(game_against(level, ""));
    to_link4(&mut app, first);
    while let Some(column) = link4(&app).game().position().legal_moves().next() {
        to_link4(&mut app, link4::Command::Drop(column));
    }
}

#[test]
fn only_games_without_help_against_a_level_are_rated() {
    let disk = Disk::default();
    play_blindly(&disk, "level:8", link4::Command::ShowThreats(true));
    play_blindly(&disk, "level:8", link4::Command::Hint);
    play_blindly(&disk, "careful", link4::Command::ShowThreats(false));
    assert_eq!(progress(&disk, TODAY).ratings, []);

    for _ in 0..3 {
        play_blindly(&disk, "level:8", link4::Command::ShowThreats(false));
    }
    let ratings = progress(&disk, TODAY).ratings;
    assert_eq!(ratings.iter().map(|rating| rating.games).collect::<Vec<_>>(), [1, 2, 3]);

    // The most likely rating after three losses, by a plain search over all ratings.
    let opponent = f64::from(Level::new(8).unwrap().rating());
    let log_likelihood = |rating: i32| {
        let lead = f64::from(rating) - opponent;
        -3.0 * (1.0 + 10_f64.powf(lead / 400.0)).ln() - (lead / 400.0).powi(2) / 2.0
    };
    let best =
        (0..3000).max_by(|&one, &other| log_likelihood(one).total_cmp(&log_likelihood(other)));
    assert_eq!(Some(ratings[2].value), best);
    assert!(ratings[2].value < ratings[0].value && ratings[2].margin < ratings[0].margin);
}

#[test]
fn the_statistics_count_the_players_blunders_by_kind() {
    let disk = Disk::default();
    let mut app = disk.start_with(game_against("win-block", "414141"));
    to_link4(&mut app, link4::Command::Drop("2".parse().unwrap()));
    app.perform(Action::Choose(MenuItem::Statistics));
    run_jobs(&mut app);

    let Screen::Statistics(session) = &app.view().0 else { panic!() };
    assert_eq!(session.blunders(), [(Mistake::Simple(Reason::MissedWin), 1)]);
}

#[test]
fn puzzles_get_harder_with_success_and_a_failed_one_returns() {
    let disk = Disk::default();
    let mut app = open_puzzles(&disk, Source::Seed(1));
    to_puzzles(&mut app, Command::Hint);
    assert_eq!(puzzles(&app).state(), State::Nudged);

    let mut seeds = Vec::new();
    for _ in 0..10 {
        to_puzzles(&mut app, Command::Next);
        let Source::Seed(seed) = puzzles(&app).source() else { panic!() };
        seeds.push(seed);
        solve(&mut app);
    }
    assert_eq!(seeds[..6], [2, 3, 4, 1, 5, 6]);
    assert_eq!(puzzles(&app).difficulty(), Difficulty::ALL[1]);

    // The puzzle that has returned counts only as the failure that it first was.
    let other_disk = Disk::default();
    let history = progress(other_disk.importing(&[&disk.export()]), TODAY).puzzles;
    assert_eq!((history.tried(), history.solved(), history.streak()), (10, 9, 9));
    assert_eq!(
        puzzles(&open_puzzles(&other_disk, Source::Seed(99))).difficulty(),
        Difficulty::ALL[1]
    );
}

#[test]
fn the_menu_shows_that_the_daily_puzzle_is_done_and_the_next_is_not_tomorrows() {
    let disk = Disk::default();
    let mut app = open_puzzles(&disk, Source::Daily(TODAY));
    assert!(!MenuItem::DailyPuzzle.is_done(app.memory()));
    solve(&mut app);
    assert!(MenuItem::DailyPuzzle.is_done(app.memory()));
    assert!(!MenuItem::DailyCode.is_done(app.memory()));

    to_puzzles(&mut app, Command::Next);
    assert_eq!(puzzles(&app).source(), Source::Seed(100 * TODAY.seed()));
}

#[rstest]
#[case::over_the_new_year(&[(2026, 12, 31), (2027, 1, 1)], (2027, 1, 1), 2)]
#[case::while_today_is_open(&[(2027, 2, 28), (2027, 3, 1)], (2027, 3, 2), 2)]
#[case::without_the_leap_day(&[(2028, 2, 28), (2028, 3, 1)], (2028, 3, 1), 1)]
#[case::after_a_missed_day(&[(2027, 4, 30)], (2027, 5, 2), 0)]
fn a_daily_streak_counts_days_in_a_row(
    #[case] solved: &[(u16, u8, u8)],
    #[case] today: (u16, u8, u8),
    #[case] streak: usize,
) {
    let date = |(year, month, day)| Day { year, month, day };
    let disk = Disk::default();
    for &day in solved {
        solve(&mut open_puzzles(&disk, Source::Daily(date(day))));
    }
    assert_eq!(progress(&disk, date(today)).daily_puzzle_streak, streak);
}
