//! A strategy's grades, as a table with notes or as JSON.

use std::collections::BTreeMap;

use ai::link4::arena::{Grades, Marks, Mistake};
use core_board::Variant;
use play::text::{Styled, Tone, count};

use crate::formats::json::{self, GradeOutput, MarksOutput, MistakeOutput};
use crate::formats::{board, position, resume};

/// The table groups the positions by their number of discs, and a row covers this many numbers.
const DISC_COUNTS_PER_ROW: u32 = 4;
/// The text lists this many blunders for each reason.
const EXAMPLES_PER_REASON: usize = 3;

/// A strategy's grades, and the run that gave them.
pub struct GradeReport {
    /// The strategy's name.
    pub name: String,
    pub grades: Grades,
    pub variant: Variant,
    pub seed: u64,
    /// Whether the run went through all its positions.
    pub is_complete: bool,
}

impl GradeReport {
    /// The report for people.
    pub fn lines(&self) -> Vec<Styled> {
        let mut lines = vec![self.title().into(), "".into()];
        lines.extend(self.table());

        if self.grades.total.unproved > 0 {
            let unproved = count(self.grades.total.unproved, "move");
            let note =
                format!("The shares leave out {unproved} with no proof in time; see --move-time.");
            lines.push("".into());
            lines.push(Styled::new(Tone::Fair, note));
        }
        if let Some(note) = self.failure_note() {
            lines.push("".into());
            lines.extend(note.lines().map(|line| Styled::new(Tone::Fair, line)));
        }
        lines.extend(self.blunder_lines());
        lines
    }

    /// A note on the positions in which the strategy made no legal move, if there were any. It has
    /// more lines if a program wrote to its standard error.
    pub fn failure_note(&self) -> Option<String> {
        let (game, reason) = self.grades.first_failure.as_ref()?;
        let failed = count(self.grades.total.failed, "position");
        let position = position::to_text(game);
        Some(format!("It made no legal move in {failed}. In the first, {position}, {reason}"))
    }

    /// The report for `--json`.
    pub fn json(&self) -> GradeOutput {
        let grades = &self.grades;
        let by_discs = grades.by_discs.iter();
        let by_reason = grades.by_reason().into_iter();
        GradeOutput {
            strategy: self.name.clone(),
            seed: self.seed,
            complete: self.is_complete,
            marks: marks_output(grades.total),
            accuracy: grades.total.accuracy(),
            by_discs: by_discs.map(|(&discs, &marks)| (discs, marks_output(marks))).collect(),
            by_reason: by_reason.map(|(reason, total)| (reason.to_string(), total)).collect(),
            mistakes: grades.mistakes.iter().map(mistake_output).collect(),
            board: json::BoardFields::unless_standard(self.variant),
        }
    }

    fn title(&self) -> String {
        let prefix = if self.is_complete { "" } else { "Ended early: " };
        let positions = count(self.grades.total.positions, "position");
        let board = board::suffix_unless_standard(self.variant);
        format!("{prefix}{} in {positions}{board}, seed {}", self.name, self.seed)
    }

    fn table(&self) -> Vec<Styled> {
        let mut marks_by_fewest_discs = BTreeMap::<u32, Marks>::new();
        for (discs, &marks) in &self.grades.by_discs {
            let fewest_discs = discs - discs % DISC_COUNTS_PER_ROW;
            *marks_by_fewest_discs.entry(fewest_discs).or_default() += marks;
        }

        let mut lines =
            vec![Styled::new(Tone::Strong, "Discs  Positions    Best  Slower  Blunders")];
        for (fewest_discs, marks) in marks_by_fewest_discs {
            let most_discs = fewest_discs + DISC_COUNTS_PER_ROW - 1;
            lines.push(table_row(&format!("{fewest_discs}-{most_discs}"), marks).into());
        }
        lines.push(Styled::new(Tone::Strong, table_row("all", self.grades.total)));
        lines
    }

    /// A few blunders of each reason, each as a command that opens its position.
    fn blunder_lines(&self) -> Vec<Styled> {
        let by_reason = self.grades.by_reason();
        let mut lines = Vec::new();
        for (&reason, &total) in &by_reason {
            lines.push("".into());
            lines.push(format!("{reason}: {}", count(total, "blunder")).into());

            let mistakes = self.grades.mistakes.iter().filter(|mistake| mistake.reason == reason);
            for Mistake { game, column, better, .. } in mistakes.take(EXAMPLES_PER_REASON) {
                let command = resume::explore_command(game);
                let line = format!("  {command}  # it played {column}; {better} was better");
                lines.push(line.into());
            }
        }

        if by_reason.values().any(|&total| total > EXAMPLES_PER_REASON) {
            lines.push("".into());
            lines.push("--json lists every blunder.".into());
        }
        lines
    }
}

fn table_row(label: &str, marks: Marks) -> String {
    let Marks { positions, slower, blunders, .. } = marks;
    let best = match marks.accuracy() {
        Some(share) => format!("{:.1}%", 100.0 * share),
        None => "-".into(),
    };
    format!("{label:<5}{positions:>11}{best:>8}{slower:>8}{blunders:>10}")
}

fn marks_output(marks: Marks) -> MarksOutput {
    let Marks { positions, best, slower, blunders, failed, unproved, .. } = marks;
    MarksOutput { positions, best, slower, blunders, failed, unproved }
}

fn mistake_output(mistake: &Mistake) -> MistakeOutput {
    MistakeOutput {
        position: position::to_text(&mistake.game),
        column: mistake.column.number(),
        better: mistake.better.number(),
        reason: mistake.reason.to_string(),
    }
}
