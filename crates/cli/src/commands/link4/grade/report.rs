//! A strategy's grades, as tables or as JSON.

use std::collections::BTreeMap;

use ai::link4::arena::{Grades, Marks, Mistake};
use core_board::Variant;
use play::text::{Styled, Tone, count};

use crate::engines::split_fault;
use crate::formats::{board, json, position, resume};

/// A row of the table is for this many numbers of discs.
const BAND: u32 = 4;
/// The blunders that are listed for each reason.
const EXAMPLES: usize = 3;

pub struct Report {
    pub name: String,
    pub grades: Grades,
    pub variant: Variant,
    pub seed: u64,
    pub is_complete: bool,
}

impl Report {
    pub fn lines(&self) -> Vec<Styled> {
        let Self { name, grades, seed, .. } = self;
        let (positions, place) = (
            count(grades.total.positions, "position"),
            board::suffix_unless_standard(self.variant),
        );
        let cut = if self.is_complete { "" } else { "Ended early: " };
        let mut lines =
            vec![format!("{cut}{name} in {positions}{place}, seed {seed}").into(), "".into()];
        lines.push(Styled::new(Tone::Strong, "Discs  Positions    Best  Slower  Blunders"));
        let mut bands = BTreeMap::<u32, Marks>::new();
        for (discs, &marks) in &grades.by_discs {
            *bands.entry(discs / BAND * BAND).or_default() += marks;
        }
        let band = |(least, marks)| row(&format!("{least}-{}", least + BAND - 1), marks).into();
        lines.extend(bands.into_iter().map(band));
        lines.push(Styled::new(Tone::Strong, row("all", grades.total)));

        if grades.total.unproved > 0 {
            let unproved = count(grades.total.unproved, "move");
            let remark =
                format!("The shares leave out {unproved} with no proof in time; see --move-time.");
            lines.extend(["".into(), Styled::new(Tone::Fair, remark)]);
        }
        if let Some(failure) = self.failure() {
            lines.push("".into());
            lines.extend(failure.lines().map(|line| Styled::new(Tone::Fair, line)));
        }
        lines.extend(self.blunder_lines().into_iter().map(Styled::from));
        lines
    }

    pub fn failure(&self) -> Option<String> {
        let (game, fault) = self.grades.first_failure.as_ref()?;
        let ((reason, stderr), failed) =
            (split_fault(fault), count(self.grades.total.failed, "position"));
        let heading = format!(
            "It made no legal move in {failed}. In the first, {}, {reason}",
            position::to_text(game)
        );
        Some(stderr.fold(heading, |text, line| format!("{text}\n  {line}")))
    }

    fn blunder_lines(&self) -> Vec<String> {
        let (mut lines, by_reason) = (Vec::new(), self.grades.by_reason());
        for (&reason, &total) in &by_reason {
            lines.extend([String::new(), format!("{reason}: {}", count(total, "blunder"))]);
            let mistakes = self.grades.mistakes.iter().filter(|mistake| mistake.reason == reason);
            lines.extend(mistakes.take(EXAMPLES).map(
                |Mistake { game, column, better, .. }| {
                    format!(
                        "  {}  # it played {column}; {better} was better",
                        resume::explore_command(game)
                    )
                },
            ));
        }
        if by_reason.values().any(|&total| total > EXAMPLES) {
            lines.extend([String::new(), "--json lists every blunder.".into()]);
        }
        lines
    }

    pub fn json(&self) -> json::Graded {
        let grades = &self.grades;
        let mistake = |mistake: &Mistake| json::Mistake {
            position: position::to_text(&mistake.game),
            column: mistake.column.number(),
            better: mistake.better.number(),
            reason: mistake.reason.to_string(),
        };
        let by_reason = grades.by_reason().into_iter();
        json::Graded {
            strategy: self.name.clone(),
            seed: self.seed,
            complete: self.is_complete,
            marks: marks_json(grades.total),
            accuracy: grades.total.accuracy(),
            by_discs: grades
                .by_discs
                .iter()
                .map(|(&discs, &marks)| (discs, marks_json(marks)))
                .collect(),
            by_reason: by_reason.map(|(reason, total)| (reason.to_string(), total)).collect(),
            mistakes: grades.mistakes.iter().map(mistake).collect(),
            board: json::BoardFields::unless_standard(self.variant),
        }
    }
}

fn row(label: &str, marks: Marks) -> String {
    let Marks { positions, slower, blunders, .. } = marks;
    let best = marks.accuracy().map_or("-".into(), |share| format!("{:.1}%", 100.0 * share));
    format!("{label:<5}{positions:>11}{best:>8}{slower:>8}{blunders:>10}")
}

fn marks_json(marks: Marks) -> json::Marks {
    let Marks { positions, best, slower, blunders, failed, unproved, .. } = marks;
    json::Marks { positions, best, slower, blunders, failed, unproved }
}
