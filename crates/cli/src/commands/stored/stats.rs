//! `pegdrop stats` sums up the player's results in the stored games.

use play::statistics::{Codebreaking, Results, StatisticsSession, words};

use crate::commands::interface::job_runner;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::Result;
use crate::system::{clock, memory};

/// Prints the statistics, for a person or as JSON.
pub fn print_stats(console: &mut Console, as_json: bool) -> Result {
    let mut runner = job_runner()?;
    let memory = memory::load_and_print_warnings();
    // The session asks for reviews of the latest games, which give the accuracy, the blunders and
    // the skill.
    let session = runner.finish_jobs(StatisticsSession::of(&memory, clock::today()))?;

    if as_json {
        console.write_with(|output| json::write_line(output, &to_json(&session)))
    } else {
        console.print_lines(words::report(&session))
    }
}

fn to_json(session: &StatisticsSession) -> json::StatsOutput<'_> {
    let totals = session.totals();
    let progress = session.progress();
    json::StatsOutput {
        link4: json::Link4Stats {
            opponents: totals.link4.iter().map(opponent_stats).collect(),
            streak: totals.link4_streak.current,
            best_streak: totals.link4_streak.best,
            accuracy: session.accuracies().unwrap_or_default(),
        },
        mastermind: json::MastermindStats {
            rules: totals.mastermind.iter().map(rules_stats).collect(),
            streak: totals.mastermind_streak.current,
            best_streak: totals.mastermind_streak.best,
            skill: session.skills().unwrap_or_default(),
        },
        rating: progress.ratings.last().map(|rating| json::RatingStats {
            value: rating.value,
            margin: rating.margin,
            games: rating.games,
        }),
        puzzles: json::PuzzleStats {
            rating: progress.puzzles.rating(),
            solved: progress.puzzles.solved(),
            tried: progress.puzzles.tried(),
            streak: progress.puzzles.streak(),
        },
        lessons: progress.lessons.iter().map(|lesson| lesson.name()).collect(),
        blunders: session
            .blunders()
            .iter()
            .map(|(kind, count)| (kind.to_string(), *count))
            .collect(),
        daily_streaks: json::DailyStreaks {
            puzzle: progress.daily_puzzle_streak,
            code: progress.daily_code_streak,
        },
    }
}

fn opponent_stats(results: &Results) -> json::OpponentStats {
    json::OpponentStats {
        opponent: results.opponent.to_string(),
        wins: results.wins,
        draws: results.draws,
        losses: results.losses,
        board: json::BoardFields::unless_standard(results.variant),
    }
}

fn rules_stats(results: &Codebreaking) -> json::RulesStats<'_> {
    json::RulesStats {
        rules: results.rules,
        wins: results.wins.iter().sum(),
        losses: results.losses,
        average: results.average(),
        distribution: &results.wins,
    }
}
