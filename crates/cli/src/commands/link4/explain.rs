//! `pegdrop link4 explain` shows which move a built-in strategy chooses in a position, and why.

use ai::link4::{Explanation, Rule, Value};
use core_board::forms::Reading;
use play::Session;
use play::explore::{Command, ExploreSession};
use play::link4::explain_words;

use crate::args::explore::ExplainArgs;
use crate::commands::interface::job_runner;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

pub fn run(console: &mut Console, args: &ExplainArgs) -> Result {
    let reading = args.notation.read_game(&args.position)?;
    let seed = args.seed.given_or_random();

    // The analysis board can explain a strategy, so it is opened after the last move and asked.
    let move_count = reading.game.moves().len();
    let mut session =
        ExploreSession::new(&reading.game, move_count, seed, args.move_time.duration());
    session.handle(Command::Explain(Some(args.strategy))).map_err(Failure::data)?;
    let session = job_runner()?.finish_jobs(session)?;
    let explanation = session.explanation().ready().ok_or(Failure::data("the game is over"))?;

    if args.json {
        let explained = to_json(&reading, args, seed, explanation);
        return console.write_text(&json::to_line_with_id(&explained, reading.id.as_deref()));
    }
    console.print_lines(explain_words::report(
        args.strategy,
        reading.game.position(),
        explanation,
    ))?;
    console.print_line(format_args!("It plays so in a game with --seed {seed}."))
}

fn to_json(
    reading: &Reading,
    args: &ExplainArgs,
    seed: u64,
    explanation: &Explanation,
) -> json::ExplainOutput {
    let depth = if let Rule::LookAhead(depth) = explanation.rule { Some(depth) } else { None };
    json::ExplainOutput {
        position: reading.name(),
        strategy: args.strategy.to_string(),
        seed,
        column: explanation.play.number(),
        rule: explanation.rule.name(),
        depth,
        candidates: json::column_numbers(&explanation.candidates),
        avoided: json::column_numbers(&explanation.avoided),
        values: explanation.values.iter().map(|value| value.map(value_to_json)).collect(),
        visits: explanation.visits.clone(),
        board: json::BoardFields::unless_standard(reading.game.variant()),
    }
}

fn value_to_json(value: Value) -> json::ColumnValue {
    match value {
        Value::Exact(score) => json::ColumnValue::Score(score.value()),
        Value::Weak(verdict) => json::ColumnValue::Result(verdict.to_string()),
        Value::Estimate(estimate) => json::ColumnValue::Estimate(estimate),
    }
}
