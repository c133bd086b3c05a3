//! Tests of `ai::link4::arena`: matches, their statistics, and the grading of a strategy.

use std::cmp::Ordering;
use std::marker::PhantomData;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use ai::link4::arena::{self, Blunder, Entrant, Fixture, GameRecord, GradeError, GradeOptions};
use ai::link4::arena::{Grades, HeadToHead, Hypothesis, Marks, MatchOptions, Opening};
use ai::link4::arena::{OpeningError, Openings, Scoreboard, Sprt, SprtError, VariantRecord};
use ai::link4::{Opponent, Reason, SolveError, VariantLink4, VariantReview};
use ai::{Choice, Context, Strategy, StrategyError};
use core_board::{Column, MoveOrderError, Outcome, Player, Variant, VariantGame};

use crate::support::{AMPLE_TIME, assert_has_words, column, game, solver, variant};

/// A user's strategy that plays the leftmost column, and says that each move took a minute.
struct Leftmost;

impl Strategy<VariantLink4> for Leftmost {
    fn choose(
        &mut self,
        game: &VariantGame,
        context: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        context.time_taken = Some(Duration::from_secs(60));
        let column = game.position().legal_moves().next().ok_or(StrategyError::NoMove)?;
        Ok(Choice::estimated(column))
    }
}

/// A user's strategy that never moves.
struct Failing;

impl Strategy<VariantLink4> for Failing {
    fn choose(
        &mut self,
        _: &VariantGame,
        _: &mut Context,
    ) -> Result<Choice<Column>, StrategyError> {
        Err(StrategyError::Failed("no idea".to_owned()))
    }
}

/// Returns an entrant that plays [`Leftmost`]. Its closure is `Sync` and not `Send`, so the
/// library cannot come to require `Send`.
fn leftmost() -> Entrant {
    let not_send = PhantomData::<MutexGuard<'static, ()>>;
    Entrant::for_any_variant("leftmost", move || {
        let _captured = &not_send;
        Box::new(Leftmost)
    })
}

fn built_in(opponent: Opponent) -> Entrant {
    let solver = solver();
    Entrant::for_any_variant(opponent.to_string(), move || {
        opponent.variant_strategy(&solver, AMPLE_TIME)
    })
}

/// Returns the options of a seeded match with this many `openings` from `source`.
fn options(source: Openings, openings: usize) -> MatchOptions {
    let mut options = MatchOptions::default();
    options.source = source;
    options.openings = openings;
    options.seed = 7;
    options
}

/// Returns the fixtures of a match between two entrants on the standard board.
fn fixtures(options: &MatchOptions) -> Vec<Fixture> {
    arena::schedule(Variant::STANDARD, 2, options).collect()
}

/// Returns each opening of a match between two entrants once.
fn openings(options: &MatchOptions) -> Vec<String> {
    fixtures(options).iter().step_by(2).map(|fixture| fixture.opening.to_string()).collect()
}

/// Plays `fixtures`, and returns their records in order.
fn play(
    fixtures: impl Iterator<Item = Fixture> + Send,
    entrants: &[Entrant],
    options: &MatchOptions,
) -> Vec<VariantRecord> {
    let finished = Mutex::new(Vec::new());
    let on_game = |index: usize, _: &GameRecord<VariantGame, VariantReview>| {
        finished.lock().unwrap().push(index);
    };

    let mut records = Vec::new();
    arena::stream(fixtures, entrants, options, on_game, |index: usize, record: VariantRecord| {
        assert!(finished.lock().unwrap().contains(&index));
        records.push(record);
        ControlFlow::Continue(())
    });
    records
}

/// Plays a match between two entrants on the standard board, and counts its games.
fn scoreboard(entrants: &[Entrant], options: &MatchOptions) -> Scoreboard {
    let mut scoreboard = Scoreboard::new(entrants.len(), options);
    let records = play(fixtures(options).into_iter(), entrants, options);
    for (index, record) in records.iter().enumerate() {
        scoreboard.add(index, record);
    }
    scoreboard
}

/// Returns the results of 200 games between `careful` and `win-block`, as seen by `careful`.
fn careful_against_win_block() -> HeadToHead {
    let entrants = [Opponent::Careful, Opponent::WinBlock].map(built_in);
    scoreboard(&entrants, &options(Openings::Random, 100)).pairs().next().unwrap().clone()
}

/// Grades the move of `entrant` after each of `games`.
fn grade(entrant: &Entrant, games: &[&str]) -> Result<Grades, GradeError> {
    let games = games.iter().map(|moves| game(moves));
    let mut graded = 0;
    arena::grade(entrant, games, &solver(), &GradeOptions::default(), |marks: &Marks| {
        assert!(marks.positions >= graded);
        graded = marks.positions;
    })
}

#[test]
fn a_gauntlet_pairs_only_the_first_entrant_with_the_others() {
    let mut options = MatchOptions::default();
    assert!(matches!(options.source, Openings::Random) && options.clock.is_none());
    assert_eq!(options.pairs(3), [[0, 1], [0, 2], [1, 2]]);

    options.gauntlet = true;
    assert_eq!(options.pairs(3), [[0, 1], [0, 2]]);
}

#[test]
fn each_opening_is_played_with_both_colors() {
    let fixtures = fixtures(&options(Openings::Start, 1));
    assert_eq!(fixtures.len(), 2);
    assert_eq!([fixtures[0].index, fixtures[1].index], [0, 1]);
    assert_eq!([fixtures[0].entrants, fixtures[1].entrants], [[0, 1], [1, 0]]);
    assert_eq!(fixtures[1].opening, game(""));
}

#[test]
fn a_seed_fixes_the_openings() {
    assert_eq!(openings(&options(Openings::Random, 3)), ["4133", "325", "5532"]);
    assert_eq!(openings(&options(Openings::Balanced(solver()), 3)), ["142177", "3713", "1176"]);
    assert_eq!(Openings::Random.usual_count(None), 50);
    assert_eq!(Openings::Random.usual_count(Sprt::new(0.0, 10.0).ok()), 20_000);
}

#[test]
fn given_openings_start_again_when_they_run_out() {
    let given = ["44", "35"].map(|moves| Opening::new(game(moves), Variant::STANDARD).unwrap());
    let source = Openings::Given(given.to_vec());
    assert_eq!(source.usual_count(None), 2);
    assert_eq!(openings(&options(source, 3)), ["44", "35", "44"]);
}

#[test]
fn bad_openings_are_refused() {
    let won = OpeningError::GameOver(Outcome::Win(Player::First));
    assert_eq!(Opening::new(game("1122334"), Variant::STANDARD), Err(won));

    let other_board = OpeningError::OtherBoard(Variant::STANDARD, variant("8x7"));
    assert_eq!(Opening::new(game("44"), variant("8x7")), Err(other_board));

    let unreachable = OpeningError::NoMoves(MoveOrderError::Unreachable);
    assert_eq!(Opening::new(game("7/7/7/7/3r3/3y3 r"), Variant::STANDARD), Err(unreachable));
}

#[test]
fn a_seed_fixes_the_games_at_any_number_of_threads() {
    let entrants = [leftmost(), built_in(Opponent::Careful)];
    for threads in [1, 2] {
        let mut options = options(Openings::Random, 1);
        options.threads = NonZeroUsize::new(threads).unwrap();
        let records = play(arena::schedule(variant("8x7"), 2, &options), &entrants, &options);
        let games: Vec<String> = records.iter().map(|record| record.game.to_string()).collect();
        assert_eq!(games, ["413418131117172526", "413411215"]);
    }
}

#[test]
fn a_match_can_be_ended_early() {
    let options = options(Openings::Random, 50);
    let schedule = arena::schedule(Variant::STANDARD, 2, &options);
    let mut indices = Vec::new();
    let stop_at_once = |index: usize, _: VariantRecord| {
        indices.push(index);
        ControlFlow::Break(())
    };
    arena::stream(schedule, &[leftmost(), leftmost()], &options, |_, _| {}, stop_at_once);
    assert_eq!(indices, [0]);
}

#[test]
fn a_side_that_runs_out_of_time_forfeits() {
    let mut options = options(Openings::Start, 1);
    options.clock = Some("90".parse().unwrap());
    let record =
        play(fixtures(&options).into_iter(), &[leftmost(), leftmost()], &options).remove(0);
    assert_eq!(record.game, game("11"));
    assert_eq!(record.outcome, Outcome::Win(Player::Second));
    assert_eq!(record.forfeit_of(Player::First), Some(arena::OUT_OF_TIME));
    assert_eq!(record.forfeit_of(Player::Second), None);
}

#[test]
fn a_game_of_an_earlier_run_is_not_played_again() {
    let mut options = options(Openings::Start, 1);
    options.judge = Some(solver());
    let mut fixture = fixtures(&options).remove(0);
    assert_eq!(fixture.settle(game("4141"), None), None);
    assert_eq!(fixture.settle(game("41414121"), None), Some(Outcome::Win(Player::Second)));

    let record = play([fixture].into_iter(), &[leftmost(), leftmost()], &options).remove(0);
    assert!(record.is_earlier && record.review.is_some());
    assert_eq!(record.game, game("41414121"));

    let blunders: Vec<Blunder<VariantGame>> = record.blunders(Player::First).collect();
    assert_eq!(blunders.len(), 1);
    assert_eq!(blunders[0].game, game("4141412"));
    assert_eq!(blunders[0].better, column(4));
}

#[test]
fn a_scoreboard_counts_moves_and_repeated_games() {
    let mut options = options(Openings::Start, 2);
    options.judge = Some(solver());
    let scoreboard = scoreboard(&[leftmost(), leftmost()], &options);
    assert_eq!(scoreboard.repeats(), 2);

    let standing = scoreboard.standings().remove(0);
    assert_eq!([standing.wins, standing.draws, standing.losses], [2, 0, 2]);
    assert_eq!([standing.moves, standing.timed_moves, standing.judged_moves], [38; 3]);
    assert_eq!(standing.move_time(), Some(Duration::from_secs(60)));
}

#[test]
fn two_entrants_get_an_elo_difference() {
    let results = careful_against_win_block();
    assert_eq!(results.entrants, [0, 1]);
    assert_eq!([results.wins, results.draws, results.losses], [104, 16, 80]);
    assert_eq!(results.trials, [10, 8, 52, 8, 22]);
    assert_eq!([results.elo(), results.elo_margin()].map(f64::round), [42.0, 41.0]);
    assert_eq!(results.verdict(), Some(Ordering::Greater));
    assert_eq!(HeadToHead::default().verdict(), None);
}

#[test]
fn a_sequential_test_is_made_from_two_differences() {
    let test = Sprt::new(0.0, 20.0).unwrap();
    assert_eq!(test.elos(), [0.0, 20.0]);
    assert_eq!(test.to_string(), "0,20");
    assert_eq!("0,20".parse::<Sprt>(), Ok(test));
    assert_eq!(test.bounds().map(|bound| format!("{bound:.3}")), ["-2.944", "2.944"]);
    assert!(matches!(Sprt::new(20.0, 0.0), Err(SprtError { .. })));
}

#[test]
fn a_sequential_test_accepts_a_hypothesis() {
    let results = careful_against_win_block();
    let undecided = Sprt::new(0.0, 50.0).unwrap();
    assert_eq!(format!("{:.2}", undecided.llr(&results)), "1.93");
    assert_eq!(undecided.result(&results), None);
    assert!(!undecided.is_over(&results));

    let too_low = Sprt::new(-100.0, 0.0).unwrap();
    assert_eq!(too_low.result(&results), Some(Hypothesis::H1));
    assert!(too_low.is_over(&results));
    assert_has_words(too_low.conclusion(&results, ["careful", "win-block"]));

    let too_high = Sprt::new(100.0, 200.0).unwrap();
    assert_eq!(too_high.result(&results), Some(Hypothesis::H0));
    assert_eq!([Hypothesis::H0, Hypothesis::H1].map(|answer| answer.to_string()), ["H0", "H1"]);
}

#[test]
fn grading_marks_the_move_in_each_position() {
    let grades = grade(&leftmost(), &["121212", "454545", "4453", "414141"]).unwrap();
    let Marks { positions, best, slower, blunders, failed, unproved, .. } = grades.total;
    assert_eq!([positions, best, slower, blunders, failed, unproved], [4, 1, 2, 1, 0, 0]);
    assert_eq!(grades.total.accuracy(), Some(0.25));
    assert_eq!(grades.first_failure, None);
    assert_eq!(Vec::from_iter(grades.by_reason()), [(Reason::MissedWin, 1)]);

    let mistake = &grades.mistakes[0];
    assert_eq!(mistake.game, game("454545"));
    assert_eq!([mistake.column, mistake.better], [column(1), column(4)]);
    assert_eq!(mistake.reason, Reason::MissedWin);

    let mut sum = grades.by_discs[&4];
    sum += grades.by_discs[&6];
    assert_eq!(sum, grades.total);
}

#[test]
fn grading_needs_moves_and_unfinished_positions() {
    let failing = Entrant::for_any_variant("failing", || Box::new(Failing));
    assert!(matches!(grade(&failing, &["44"]), Err(GradeError::Broken(_))));

    let won = SolveError::GameOver(Outcome::Win(Player::First));
    assert_eq!(grade(&leftmost(), &["1122334"]), Err(GradeError::Judge(won)));
}
