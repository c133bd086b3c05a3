//! Checks the moves that a puzzle accepts against the solver's scores.

use ai::Limits;
use ai::link4::{Difficulty, Goal, Solver, Verdict};
use play::Worker;
use play::puzzle::{Command, PuzzleSession, Source, State};

use crate::support::{finish_jobs, handle_fully, solver};

/// Tries each legal move on a copy of `session`, and checks that it is accepted exactly if its
/// score reaches the goal. Returns the copies whose moves were accepted.
fn try_every_move(
    session: &PuzzleSession,
    solver: &Solver,
    worker: &mut Worker,
) -> Vec<PuzzleSession> {
    let position = session.game().position();
    let scores = solver.query(&Limits::default()).scores(position).unwrap();
    let best_score = *scores.iter().max().unwrap();

    let mut accepted = Vec::new();
    for column in position.legal_moves() {
        let score = scores[column.index()];
        let reaches_goal = match session.puzzle().unwrap().goal {
            Goal::Win => score == best_score,
            _ => score.unwrap().verdict() != Verdict::Loss,
        };

        let mut attempt = session.clone();
        handle_fully(&mut attempt, worker, Command::Try(column));
        let is_accepted = !matches!(attempt.state(), State::Wrong(_));
        assert_eq!(is_accepted, reaches_goal);
        if is_accepted {
            accepted.push(attempt);
        }
    }
    accepted
}

#[test]
fn at_every_turn_a_puzzle_accepts_exactly_the_moves_that_reach_its_goal() {
    let solver = solver();
    let mut worker = Worker::new(solver.clone());
    let mut has_seen_several_right_moves = false;

    for seed in 0..12 {
        let mut session = PuzzleSession::new(Source::Seed(seed), Difficulty::ALL[2], [].iter());
        finish_jobs(&mut session, &mut worker);
        while session.wants_move() {
            let mut accepted = try_every_move(&session, &solver, &mut worker);
            has_seen_several_right_moves |= accepted.len() > 1;
            session = accepted.pop().unwrap();
        }
        assert_eq!(session.state(), State::Solved);
        assert_eq!(session.slips(), 0);
    }
    assert!(has_seen_several_right_moves);
}
