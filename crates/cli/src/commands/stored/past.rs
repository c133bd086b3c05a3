//! `continue`, `history` and `stats`.

use std::num::NonZeroUsize;

use play::statistics::{Codebreaking, Results, StatisticsSession, words};
use play::stored::Memory;
use play::stored::StoredGame;
use play::{Activity, Record};

use crate::commands::play::{Interface, searcher};
use crate::formats::{json, resume};
use crate::line::past;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};
use crate::system::machine;
use crate::system::memory;

pub fn load() -> Memory {
    let mut memory = memory::load();
    memory::print_troubles(&mut memory);
    memory
}

pub fn open(console: &mut Console, interface: Interface, number: Option<NonZeroUsize>) -> Result {
    let memory = load();
    let record = past::find(&memory, number).map_err(Failure::data)?.clone();
    if !past::may_open(console, &record)? {
        return Ok(());
    }
    // Only what would be stored anyway is.
    let memory =
        if memory::is_wanted(console.is_interactive()) { memory } else { memory::unstored() };
    interface.open(console, memory, Some(Activity::Game(record)))
}

pub fn history(console: &mut Console, is_json: bool) -> Result {
    let memory = load();
    let games = (1..).zip(memory.history().into_iter().rev());
    if is_json {
        return console.stream(|output| {
            games.map(past_game).try_for_each(|game| json::write_line(&mut *output, &game))
        });
    }
    console.say_all(past::list(&memory, usize::MAX))?;
    console.say_all(memory.records().next().map(|_| "Open one with: pegdrop continue NUMBER"))
}

fn past_game((number, StoredGame { record, updated }): (usize, &StoredGame)) -> json::PastGame {
    let (game, opponent, moves, board) = match record {
        Record::Link4(game) => (
            "link4",
            game.computer().map(|computer| computer.opponent.to_string()),
            format!("{:#}", game.game()),
            json::Board::of(game.game().variant()),
        ),
        Record::Mastermind(game) => ("mastermind", None, game.guess_list(), None),
        Record::Crack(game) => {
            ("crack", Some(game.breaker().name().into()), game.clue_list(), None)
        }
    };
    json::PastGame {
        number,
        updated: machine::local_time(*updated).timestamp().to_string(),
        game,
        opponent,
        moves,
        over: record.is_over(),
        result: record.verdict().map(|verdict| verdict.to_string()),
        command: resume::command(record),
        board,
    }
}

pub fn stats(console: &mut Console, is_json: bool) -> Result {
    let session = searcher()?.settle(StatisticsSession::new(load().records()))?;
    if !is_json {
        return console.say_all(words::report(&session));
    }
    let totals = session.totals();
    let stats = json::Stats {
        link4: json::Link4Stats {
            opponents: totals.link4.iter().map(against).collect(),
            streak: totals.link4_streak.current,
            best_streak: totals.link4_streak.best,
            accuracy: session.accuracies().unwrap_or_default(),
        },
        mastermind: json::MastermindStats {
            rules: totals.mastermind.iter().map(under).collect(),
            streak: totals.mastermind_streak.current,
            best_streak: totals.mastermind_streak.best,
        },
    };
    console.stream(|output| json::write_line(output, &stats))
}

fn against(results: &Results) -> json::OpponentStats {
    let Results { wins, draws, losses, .. } = *results;
    json::OpponentStats {
        opponent: results.opponent.to_string(),
        wins,
        draws,
        losses,
        board: json::Board::of(results.variant),
    }
}

fn under(results: &Codebreaking) -> json::RulesStats<'_> {
    json::RulesStats {
        rules: results.rules,
        wins: results.wins.iter().sum(),
        losses: results.losses,
        average: results.average(),
        distribution: &results.wins,
    }
}
