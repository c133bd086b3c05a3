//! How far a player has come in the course, and which missed positions are due in the trainer.

use core_board::{Variant, VariantGame};

use super::lessons::Lesson;
use super::tries::LessonTry;
use crate::day::Day;
use crate::stored::{Contents, Memory};

/// A missed position returns after the first number of days. Each time that the player then gets it
/// right, it returns after the next number. After the last, it is learned.
const DAYS_UNTIL_RETURN: [u32; 3] = [1, 3, 7];

/// A position in which the player has slipped in the trainer.
#[derive(Clone, Debug)]
struct MissedPosition {
    game: VariantGame,
    /// The day on which it was last missed or recalled.
    day: Day,
    /// How often it has been recalled since it was last missed.
    recalls: usize,
}

/// A player's progress through the course.
#[derive(Clone, Debug, Default)]
pub struct CourseProgress {
    finished: Vec<Lesson>,
    /// The latest try at each lesson, if that is unfinished.
    begun: Vec<LessonTry>,
    missed: Vec<MissedPosition>,
}

impl CourseProgress {
    /// Gathers the tries at lessons in `memory`.
    pub fn of(memory: &Memory) -> Self {
        let mut progress = Self::default();
        for contents in memory.counted_exercises() {
            if let Contents::Lesson(lesson_try) = contents {
                progress.add(lesson_try);
            }
        }
        progress
    }

    /// Returns the lessons that the player has finished, in the order of the course.
    pub fn finished(&self) -> Vec<Lesson> {
        Lesson::ALL.iter().copied().filter(|lesson| self.finished.contains(lesson)).collect()
    }

    /// Returns the first lesson that the player has not finished, or else the trainer.
    pub fn next_lesson(&self) -> Lesson {
        let unfinished = Lesson::ALL.iter().find(|lesson| !self.finished.contains(lesson));
        unfinished.copied().unwrap_or(Lesson::TRAINER)
    }

    /// Returns the latest try at `lesson`, if that is unfinished.
    pub(super) fn begun(&self, lesson: Lesson) -> Option<&LessonTry> {
        self.begun.iter().find(|begun| begun.lesson == lesson.name())
    }

    /// Returns the games at whose end the trainer is to ask again on `today`.
    pub(crate) fn due_positions(&self, today: Day) -> Vec<VariantGame> {
        let is_due = |position: &&MissedPosition| {
            let days = DAYS_UNTIL_RETURN.get(position.recalls);
            days.is_some_and(|days| position.day.number() + days <= today.number())
        };
        self.missed.iter().filter(is_due).map(|position| position.game.clone()).collect()
    }

    /// Takes in the next try. One at a lesson that this release lacks is skipped.
    pub(super) fn add(&mut self, lesson_try: &LessonTry) {
        let Ok(lesson) = lesson_try.lesson.parse::<Lesson>() else { return };
        self.begun.retain(|begun| begun.lesson != lesson_try.lesson);
        if !lesson_try.is_finished {
            self.begun.push(lesson_try.clone());
        } else if !self.finished.contains(&lesson) {
            self.finished.push(lesson);
        }

        let day = lesson_try.day;
        for position in &mut self.missed {
            // A try is taken in again when it is resumed, and must not count twice.
            if position.day != day && lesson_try.recalled.contains(&position.game) {
                position.recalls += 1;
                position.day = day;
            }
        }
        for game in &lesson_try.missed {
            // A damaged file could name a game that the trainer cannot ask about.
            if game.variant() == Variant::STANDARD && game.position().outcome().is_none() {
                self.missed.retain(|position| position.game.position() != game.position());
                self.missed.push(MissedPosition { game: game.clone(), day, recalls: 0 });
            }
        }
    }
}
