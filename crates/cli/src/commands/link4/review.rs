//! `pegdrop link4 review` judges every move of a game against the best move in its position.

use std::time::Duration;

use ai::link4::{JudgedMove, MoveCoaching, Plan, Score, Solver, VariantReview};
use core_board::{Player, Variant, VariantGame};
use play::link4::{Seats, ShownMove, plan_words, review_words, words};
use play::text::{Styled, Tone};

use super::{input, stated_score};
use crate::args::positions::ReviewArgs;
use crate::commands::solver;
use crate::formats::{json, resume};
use crate::system::console::Console;
use crate::system::failure::{Result, print_diagnostic};
use crate::system::{progress, signals};

/// Reviews each game of the input. After a bad one the command goes on, and fails at its end.
pub fn run(console: &mut Console, args: &ReviewArgs) -> Result {
    let items = match &args.file {
        Some(path) => input::read_file(path, args.notation.options()?),
        None => input::read_argument(&args.words.join(" "), args.notation.for_one_game()?),
    };
    let mut items = items.peekable();
    let solver = solver::for_games()?;
    let move_time = args.move_time.duration();

    let mut outcome = Ok(());
    let mut needs_headings = false;
    while let Some(item) = items.next() {
        let item = item?;
        // JSON output must not look ahead: a program may wait for its answer before it sends more.
        if !args.json && items.peek().is_some() {
            needs_headings = true;
        }
        item.print_notes();

        let reading = match item.reading {
            Ok(reading) => reading,
            Err(rejection) => {
                outcome = Err(rejection.report());
                if args.json && args.file.is_some() {
                    console.write_text(&rejection.to_json_line())?;
                }
                continue;
            }
        };
        if let Some(note) = stated_score::solve_and_check(&reading, &solver, move_time) {
            print_diagnostic("note", &item.place.prepend_to(note));
        }

        if needs_headings {
            console.print_line(Styled::new(Tone::Strong, item.place.prepend_to(reading.name())))?;
        }
        let reviewed = ReviewedGame::new(&reading.game, &solver, move_time)?;
        if args.json {
            let answer = reviewed.to_json(reading.name())?;
            console.write_text(&json::to_line_with_id(&answer, reading.id.as_deref()))?;
        } else {
            reviewed.print(console)?;
        }
        if needs_headings {
            console.print_line("")?;
        }
    }
    outcome
}

/// A game with its review, and the solver that finds the lines and the plans of its moves.
struct ReviewedGame<'a> {
    game: &'a VariantGame,
    review: VariantReview,
    solver: &'a Solver,
    /// The time for each search on a board other than the standard one.
    move_time: Duration,
}

impl<'a> ReviewedGame<'a> {
    /// Reviews `game` under a progress display. Prints a note if it is a board without moves.
    fn new(game: &'a VariantGame, solver: &'a Solver, move_time: Duration) -> Result<Self> {
        let review = progress::show_nodes_during(solver, || {
            solver.review_variant(game, move_time, &signals::limits())
        })?;
        if game.moves().is_empty() && game.position().disc_count() > 0 {
            let note = "a board has no moves to review; link4 analyze scores its columns";
            print_diagnostic("note", note);
        }
        Ok(Self { game, review, solver, move_time })
    }

    /// Finds the lines and the plans of the move at `index`.
    fn coach(&self, index: usize) -> Result<MoveCoaching> {
        Ok(self.solver.coach(&self.review.moves[index], self.move_time, &signals::limits())?)
    }

    /// Explains the move that decided the game, and then prints the judgement of each move.
    fn print(&self, console: &mut Console) -> Result {
        self.print_deciding_move(console)?;
        console.print_line("")?;
        console.print_lines(review_words::report(&self.review, Seats::Neutral))?;
        // The turning point is the game's last proved blunder.
        if let Some(index) = self.review.turning_point() {
            let command = resume::perfect_opponent_command(&self.game.truncated(index));
            console.print_line(format_args!("Play on from there with: {command}"))?;
        }
        Ok(())
    }

    /// Draws the board at the turning point and explains that move, or else draws the last
    /// position.
    fn print_deciding_move(&self, console: &mut Console) -> Result {
        let Some(index) = self.review.turning_point() else {
            return console.print_lines(words::board(self.game.position(), Seats::Neutral, None));
        };
        let coaching = progress::show_nodes_during(self.solver, || self.coach(index))?;
        let shown = ShownMove::coached(self.game, &self.review, index, &coaching);
        console.print_paragraphs(
            shown.iter().flat_map(|shown| review_words::lesson(shown, Seats::Neutral)),
        )
    }

    /// Returns the JSON answer for the game, which is called `name`. That takes a search for each
    /// move.
    fn to_json(&self, name: String) -> Result<json::ReviewOutput> {
        // The moves are searched from last to first, so that each search finds the results for the
        // later positions in the solver's table.
        let coach_all = || -> Result<Vec<MoveCoaching>> {
            (0..self.review.moves.len()).rev().map(|index| self.coach(index)).collect()
        };
        let mut coachings = progress::show_nodes_during(self.solver, coach_all)?;
        coachings.reverse();

        let mut moves = Vec::new();
        for (index, judged) in self.review.moves.iter().enumerate() {
            moves.push(move_to_json(index + 1, judged, &coachings[index]));
        }
        Ok(json::ReviewOutput {
            game: name,
            moves,
            accuracy: Player::ALL.map(|player| self.review.accuracy(player)),
            turning_point: self.review.turning_point().map(|index| index + 1),
            board: json::BoardFields::unless_standard(self.game.variant()),
        })
    }
}

fn move_to_json(number: usize, judged: &JudgedMove, coaching: &MoveCoaching) -> json::MoveOutput {
    let best_score = judged.proved_best_score();
    let is_standard = judged.position.variant() == Variant::STANDARD;
    json::MoveOutput {
        number,
        player: judged.position.mover().index() + 1,
        column: judged.column.number(),
        quality: judged.quality().to_string(),
        score: judged.value.score().map(Score::value),
        best: judged.best.number(),
        best_score: best_score.map(Score::value),
        proved: if is_standard { None } else { Some(judged.is_proved()) },
        reason: judged.lesson().map(|lesson| lesson.reason.to_string()),
        line: json::column_numbers(&coaching.line),
        best_line: json::column_numbers(&coaching.best_line),
        plan: coaching.plan.as_ref().map(plan_to_json),
        missed_plan: coaching.missed_plan.as_ref().map(plan_to_json),
    }
}

fn plan_to_json(plan: &Plan) -> json::PlanOutput {
    json::PlanOutput {
        line: json::column_numbers(&plan.line),
        cell: plan_words::cell_name(plan.cell),
        ending: plan.ending.to_string(),
        rule_from: plan.rule_from,
    }
}
