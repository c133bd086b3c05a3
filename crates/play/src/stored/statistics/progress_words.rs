//! A player's ratings, streaks, lessons and commonest mistake as text.

use ai::link4::{Ending, Reason};

use super::progress::Progress;
use super::rating::Rating;
use crate::course::Lesson;
use crate::link4::Mistake;
use crate::text::count;

/// Returns a sentence on the latest of the `ratings`, or one on how to get a rating.
pub fn rating(ratings: &[Rating]) -> String {
    match ratings.last() {
        Some(&latest @ Rating { value, margin, games }) => format!(
            "Rating: {value}, give or take {margin}, from {}, nearest to level {}",
            count(games, "game"),
            latest.nearest_level().get()
        ),
        None => "Rating: none yet; finish a game against a level without help".into(),
    }
}

/// Returns each of the `ratings` as a share from 0 to 1 of their range, to draw as bars, and a
/// caption. It is `None` unless there are several.
pub fn rating_trend(ratings: &[Rating]) -> Option<(Vec<f64>, String)> {
    let [first, .., last] = ratings else { return None };
    let [bottom, top] = rating_scale(ratings)?;
    let share = |rating: &Rating| f64::from(rating.value - bottom) / f64::from(top - bottom);
    let shares = ratings.iter().map(share).collect();
    let games = count(ratings.len(), "rated game");
    Some((shares, format!("From {} to {} in your latest {games}", first.value, last.value)))
}

/// Returns the ratings at the bottom and at the top of the [`rating_trend`], if there are any.
pub fn rating_scale(ratings: &[Rating]) -> Option<[i32; 2]> {
    let values = ratings.iter().map(|rating| rating.value);
    let lowest = values.clone().min()?;
    let top = values.max()?;
    // The scale starts under the lowest rating, so that it has a bar too.
    Some([lowest - 1 - (top - lowest) / 3, top])
}

/// Returns a line each on the puzzles, the daily streaks and the course, as far as the player has
/// tried them.
pub fn practice(progress: &Progress) -> Vec<String> {
    let mut lines = Vec::new();
    let puzzles = &progress.puzzles;
    if puzzles.tried() > 0 {
        lines.push(format!(
            "Puzzles: rating {}, {} of {} solved without a slip, {} in a row",
            puzzles.rating(),
            puzzles.solved(),
            puzzles.tried(),
            puzzles.streak()
        ));
    }
    for (name, days) in
        [("puzzle", progress.daily_puzzle_streak), ("code", progress.daily_code_streak)]
    {
        if days > 0 {
            lines.push(format!("Daily {name}: {} in a row", count(days, "day")));
        }
    }
    if !progress.lessons.is_empty() {
        lines.push(format!(
            "Course: {} of {} lessons done",
            progress.lessons.len(),
            Lesson::ALL.len()
        ));
    }
    lines
}

/// Returns a sentence on the commonest of the `blunders`, and the lesson that deals with it. It is
/// `None` if there are none.
pub fn commonest_mistake(blunders: &[(Mistake, usize)]) -> Option<(String, Lesson)> {
    let &(mistake, number) = blunders.iter().max_by_key(|(_, number)| number)?;
    let (phrase, lesson) = match mistake {
        Mistake::Simple(Reason::MissedWin) => ("missing a win", Lesson::RULES),
        Mistake::Simple(Reason::MissedBlock) => ("missing a block", Lesson::BLOCKING),
        Mistake::Simple(Reason::EnablesWin) => ("playing under a threat", Lesson::BLOCKING),
        Mistake::Simple(_) => ("allowing two threats at once", Lesson::DOUBLE_THREAT),
        Mistake::Deep(Ending::Zugzwang) => ("misjudging who runs out of moves", Lesson::ZUGZWANG),
        Mistake::Deep(Ending::StackedThreat) => {
            ("overlooking stacked threats", Lesson::STACKED_THREAT)
        }
        Mistake::Deep(_) => ("overlooking the way to a double threat", Lesson::FORCING_MOVES),
    };
    let total: usize = blunders.iter().map(|(_, number)| number).sum();
    Some((format!("Commonest blunder: {phrase} ({number} of {total})"), lesson))
}
