//! One answer of `link4 solve` or `link4 analyze`, in each of its formats.

use ai::link4::{Score, Solver, Verdict};
use core_board::{Column, Position};
use serde_json::json;

use crate::failure::Result;
use crate::interrupt;
use crate::position_text::NamedPosition;
use crate::session::link4::Seats;
use crate::styled::Styled;
use crate::view::link4 as view;

#[derive(Clone, Copy)]
pub enum Question {
    Score,
    Verdict,
    Columns,
}

#[derive(Clone, Copy)]
pub enum Format {
    Fields,
    Json,
    /// A board and sentences, for a terminal.
    Words,
}

impl Format {
    /// What stands in place of the answer to a bad line.
    pub fn error(self, cause: &str) -> Option<String> {
        match self {
            Self::Fields => Some("error".into()),
            Self::Json => Some(json!({ "error": cause }).to_string()),
            Self::Words => None,
        }
    }
}

pub fn answer(
    solver: &Solver,
    question: Question,
    format: Format,
    named: &NamedPosition,
) -> Result<Vec<Styled>> {
    let (&NamedPosition { position, ref name, .. }, limits) = (named, &interrupt::limits());
    let line = match question {
        Question::Verdict => {
            let verdict = solver.verdict(position, limits)?;
            match format {
                Format::Fields => format!("{name} {}", verdict as i32),
                Format::Json => {
                    json!({ "position": name, "score": verdict as i32, "result": noun(verdict) })
                        .to_string()
                }
                Format::Words => return Ok(in_words(position, verdict, view::verb(verdict), [])),
            }
        }
        Question::Score => {
            let score = solver.solve(position, limits)?;
            match format {
                Format::Fields => format!("{name} {score}"),
                Format::Json => json!({
                    "position": name,
                    "score": score.value(),
                    "result": noun(score.verdict()),
                    "moves_to_win": score.moves_to_win(position),
                })
                .to_string(),
                Format::Words => {
                    let line: String =
                        solver.best_line(position, limits)?.iter().map(Column::to_string).collect();
                    let claim = format!("{} (score {score})", view::prospect(score, position));
                    return Ok(in_words(
                        position,
                        score.verdict(),
                        &claim,
                        [format!("Best line: {line}").into()],
                    ));
                }
            }
        }
        Question::Columns => return Ok(columns(format, named, &solver.analyze(position, limits)?)),
    };
    Ok(vec![line.into()])
}

fn columns(format: Format, named: &NamedPosition, scores: &[Option<Score>; 7]) -> Vec<Styled> {
    let (&NamedPosition { position, ref name, .. }, best) =
        (named, scores.iter().flatten().max().copied());
    let line = match (format, best) {
        (Format::Words, Some(best)) => {
            return in_words(
                position,
                best.verdict(),
                &view::prospect(best, position),
                view::hint(position, scores),
            );
        }
        (Format::Json, _) => {
            let best_columns =
                Column::ALL.into_iter().filter(|column| scores[column.index()] == best);
            let best_columns: Vec<_> = best_columns.map(Column::number).collect();
            json!({ "position": name, "scores": scores.map(|score| score.map(Score::value)), "best": best_columns }).to_string()
        }
        _ => format!(
            "{name} {}",
            scores.map(|score| score.map_or("-".into(), |score| score.to_string())).join(" ")
        ),
    };
    vec![line.into()]
}

fn noun(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win => "win",
        Verdict::Draw => "draw",
        Verdict::Loss => "loss",
    }
}

fn in_words(
    position: Position,
    verdict: Verdict,
    claim: &str,
    details: impl IntoIterator<Item = Styled>,
) -> Vec<Styled> {
    let mover = Seats::Neutral.name(position.mover());
    let headline = Styled::from(format_args!("With perfect play, {mover} is to move and "))
        .with(view::tone(verdict), claim)
        .plain(".");
    let board = view::board(position, Seats::Neutral, None).into_iter();
    board.chain(["".into(), headline]).chain(details).chain(["".into()]).collect()
}
