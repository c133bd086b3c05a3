//! The text of the course around its lessons: the list, the headings, and the answer to each move.

use ai::link4::Verdict;

use super::judging::Judgement;
use super::lessons::{Goal, Lesson, RECALL};
use super::session::{CourseSession, State};
use crate::jobs::request::Request;
use crate::link4::plan_words::describe;
use crate::link4::players::Seats;
use crate::link4::words::letter;
use crate::text::{Styled, Tone, count};

/// The introduction to the course.
pub const INTRODUCTION: &str =
    "Short lessons on the board take you from the rules to beating the perfect opponent.";

/// Returns each lesson with a remark on the player's progress in it, which may be empty.
pub fn list(session: &CourseSession) -> Vec<(Lesson, String)> {
    let progress = &session.progress;
    let finished = progress.finished();
    let due = progress.due_positions(session.today()).len();
    let remark = |lesson: Lesson| match progress.begun(lesson).map_or(0, |begun| begun.done) {
        _ if lesson == Lesson::TRAINER && due > 0 => {
            format!("{} to recall", count(due, "position"))
        }
        _ if finished.contains(&lesson) => "done".into(),
        0 => String::new(),
        done => format!("{done} of {}", lesson.exercises.len()),
    };
    Lesson::ALL.iter().map(|&lesson| (lesson, remark(lesson))).collect()
}

/// Returns the heading of the screen, such as `Lesson 3: Two threats at once, 1 of 3`.
pub fn heading(session: &CourseSession) -> String {
    let Some(lesson) = session.lesson() else { return "Learn Link 4".into() };
    let heading = format!("Lesson {}: {}", lesson.number(), lesson.title());
    let exercises = lesson.exercises.len();
    if exercises == 1 {
        return heading;
    }
    // An exercise that is done stays on the board, but is counted in `done` already.
    let number =
        session.lesson_try.done.saturating_add(usize::from(!session.is_done())).min(exercises);
    format!("{heading}, {number} of {exercises}")
}

/// Returns the text of the current exercise.
pub fn task(session: &CourseSession) -> &'static str {
    session.exercise.text
}

/// Returns what has last happened in the exercise, or `None` while it waits for its first move.
pub fn news(session: &CourseSession) -> Option<Styled> {
    let opponent = letter(session.game().position().mover().opponent(), Seats::Neutral);
    let line = match &session.state {
        State::Posed => return None,
        State::Checking(_) => Styled::new(Tone::Faint, "Checking..."),
        State::Answered { reply, rules_suffice } => {
            let line =
                Styled::new(Tone::Good, "Right.").plain(format_args!(" {opponent} plays {reply}."));
            let is_in_trainer = session.lesson() == Some(Lesson::TRAINER);
            if *rules_suffice && is_in_trainer {
                line.plain(" The seven rules now win by themselves.")
            } else {
                line
            }
        }
        State::Wrong(judgement) => {
            Styled::new(Tone::Bad, "No:").plain(" ").plain(flaw(judgement, session.exercise.goal))
        }
        State::Nudged => session.exercise.nudge.into(),
        State::Done => {
            let is_lesson_done = session.lesson_try.is_finished && session.exercise != RECALL;
            let praise = if is_lesson_done { "Lesson done!" } else { "Right!" };
            Styled::new(Tone::Good, praise).plain(" ").plain(session.exercise.moral)
        }
    };
    Some(match session.advice {
        Request::Off => line,
        Request::Waiting => line.with(Tone::Faint, " Finding the simplest move..."),
        Request::Ready(column) => line.with(Tone::Strong, format_args!(" Play column {column}.")),
    })
}

/// Says what is wrong with a move.
fn flaw(judgement: &Judgement, goal: Goal) -> String {
    let column = judgement.judged.column;
    let opponent = letter(judgement.judged.position.mover().opponent(), Seats::Neutral);
    // The lessons on tactics come before those that a long plan would need.
    let is_tactic = goal == Goal::WinFastest;
    let refutation = judgement.refutation.as_ref().filter(|plan| !is_tactic || plan.is_forcing());

    match (judgement.judged.value.leaning(), refutation, judgement.reply) {
        (Verdict::Win, ..) => format!("column {column} wins too, but there is a faster way."),
        (_, Some(plan), _) => format!("column {column} loses. {}", describe(plan, Seats::Neutral)),
        (_, None, Some(reply)) if is_tactic => {
            format!("after column {column}, {opponent} plays {reply}, and your win is gone.")
        }
        (Verdict::Draw, ..) => format!("column {column} only draws."),
        (Verdict::Loss, ..) => format!("column {column} loses against perfect play."),
    }
}
