//! `link4 explain`.

use ai::link4::{Explanation, Rule, Value};
use core_board::forms::Reading;
use play::Session;
use play::explore::{Command, ExploreSession};
use play::link4::explain_words;

use crate::args::study::ExplainArgs;
use crate::commands::play::searcher;
use crate::formats::json;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

pub fn run(console: &mut Console, args: &ExplainArgs) -> Result {
    let (reading, seed) = (args.notation.read_game(&args.position)?, args.seed.get());
    let mut session = ExploreSession::new(&reading.game, usize::MAX, seed, args.move_time.get());
    session.handle(Command::Explain(Some(args.strategy))).map_err(Failure::data)?;
    let session = searcher()?.settle(session)?;
    let explanation = session.explanation().ready().ok_or(Failure::data("the game is over"))?;
    if args.json {
        let line =
            json::line_with_id(&to_json(&reading, args, seed, explanation), reading.id.as_deref());
        return console.stream(|output| output.write_all(line.as_bytes()));
    }
    console.say_all(explain_words::report(args.strategy, reading.game.position(), explanation))?;
    console.say(format_args!("It plays so in a game with --seed {seed}."))
}

fn to_json(
    reading: &Reading,
    args: &ExplainArgs,
    seed: u64,
    explanation: &Explanation,
) -> json::Explained {
    let (rule, depth) = match explanation.rule {
        Rule::Win => ("win", None),
        Rule::Block => ("block", None),
        Rule::Safe => ("safe", None),
        Rule::LookAhead(depth) => ("look-ahead", Some(depth)),
        Rule::Solve => ("solve", None),
        _ => ("chance", None),
    };
    let value = |value| match value {
        Value::Exact(score) => json::ColumnValue::Score(score.value()),
        Value::Weak(verdict) => json::ColumnValue::Result(verdict.to_string()),
        Value::Estimate(estimate) => json::ColumnValue::Estimate(estimate),
    };
    json::Explained {
        position: reading.name(),
        strategy: args.strategy.to_string(),
        seed,
        column: explanation.play.number(),
        rule,
        depth,
        candidates: json::numbers(&explanation.candidates),
        avoided: json::numbers(&explanation.avoided),
        values: explanation.values.iter().map(|each| each.map(value)).collect(),
        board: json::Board::of(reading.game.variant()),
    }
}
