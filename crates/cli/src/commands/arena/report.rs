//! The results of a match, as a table or as JSON.

use ai::link4::arena::{Entrant, MatchOptions, Standing};
use core_board::Variant;
use play::text::{Styled, Tone, count, printable};

use super::blunders::{Blunders, List};
use super::results::{Faults, Results};
use crate::engines::seems_zero_based;
use crate::formats::{json, resume};
use crate::system::glyphs;

pub struct Report<'a> {
    variant: Variant,
    /// Strongest first.
    rows: Vec<Row<'a>>,
    seed: u64,
    games: usize,
    scheduled: usize,
    is_judged: bool,
}

struct Row<'a> {
    name: &'a str,
    standing: Standing,
    faults: &'a Faults,
    /// The share of its moves that were best, if there was a judge.
    accuracy: Option<f64>,
    /// The moves that the judge has a proof for, unless that is all of them.
    proved_moves: Option<usize>,
}

impl<'a> Report<'a> {
    pub fn new(
        variant: Variant,
        entrants: &'a [Entrant],
        results: &'a Results,
        options: &MatchOptions,
        scheduled: usize,
    ) -> Self {
        let is_judged = options.judge.is_some();
        let row = |((entrant, faults), standing): ((&'a Entrant, _), Standing)| {
            let accuracy = (standing.judged_moves > 0)
                .then(|| standing.best_moves as f64 / standing.judged_moves as f64);
            let proved_moves =
                Some(standing.judged_moves).filter(|&proved| is_judged && proved < standing.moves);
            Row { name: entrant.name(), standing, faults, accuracy, proved_moves }
        };
        let mut rows: Vec<_> = entrants
            .iter()
            .zip(&results.faults)
            .zip(results.scoreboard.standings())
            .map(row)
            .collect();
        rows.sort_by(|a, b| b.standing.elo.total_cmp(&a.standing.elo));
        Self { variant, rows, seed: options.seed, games: results.games, scheduled, is_judged }
    }

    pub fn lines(&self) -> Vec<Styled> {
        let played = match self.games {
            all if all == self.scheduled => count(all, "game"),
            some => format!("Interrupted after {some} of {} games", self.scheduled),
        };
        let width =
            self.rows.iter().map(|row| printable(row.name).chars().count()).fold(7, usize::max);
        let accuracy = if self.is_judged { "  Perfect" } else { "" };
        let heading =
            format!("{:<width$}    Won  Drawn   Lost    Elo    95%   ms/move{accuracy}", "Entrant");
        let board = if self.variant == Variant::STANDARD {
            String::new()
        } else {
            format!(" on {}", self.variant)
        };
        let mut lines = vec![
            format!("{played}{board}, seed {}", self.seed).into(),
            "".into(),
            Styled::new(Tone::Strong, heading),
        ];
        lines.extend(self.rows.iter().map(|row| row.figures(width).into()));
        lines.extend(self.rows.iter().flat_map(Row::forfeit_lines));
        lines.extend(self.advice().map(|advice| Styled::new(Tone::Fair, advice)));
        lines.extend(self.rows.iter().flat_map(Row::blunder_lines).map(Styled::from));
        lines
    }

    /// What the entrants' forfeits suggest.
    pub fn advice(&self) -> impl Iterator<Item = String> {
        let fits = |row: &&Row<'_>| {
            seems_zero_based(row.faults.forfeits.keys().map(String::as_str), self.variant)
        };
        let width = self.variant.width();
        self.rows.iter().filter(fits).map(move |Row { name, .. }| {
            format!(
                "{name} seems to count columns from 0; it must answer 1 to {width}, or a letter"
            )
        })
    }

    pub fn json(&self) -> json::Arena<'a, &'a List> {
        json::Arena {
            seed: self.seed,
            games: self.games,
            complete: self.games == self.scheduled,
            entrants: self.rows.iter().map(Row::json).collect(),
            board: json::Board::of(self.variant),
        }
    }
}

impl<'a> Row<'a> {
    fn milliseconds(&self) -> Option<f64> {
        let Standing { moves, thinking, .. } = self.standing;
        (moves > 0).then(|| 1000.0 * thinking.as_secs_f64() / moves as f64)
    }

    fn figures(&self, width: usize) -> String {
        let Standing { wins, draws, losses, elo, elo_margin, .. } = self.standing;
        let (name, elo) = (printable(self.name), elo.round() as i64);
        let margin = format!("{}{elo_margin:.0}", glyphs::fitted("±"));
        let time = self.milliseconds().map_or("-".into(), |time| format!("{time:.3}"));
        let share =
            self.accuracy.map(|share| format!("{:>8.1}%", 100.0 * share)).unwrap_or_default();
        let basis =
            self.proved_moves.map(|proved| format!(" of {proved} proved")).unwrap_or_default();
        format!(
            "{name:<width$}{wins:>7}{draws:>7}{losses:>7}{elo:>+7}{margin:>7}{time:>10}{share}{basis}"
        )
    }

    fn forfeit_lines(&self) -> Vec<Styled> {
        let mut lines = Vec::new();
        for (reason, forfeits) in &self.faults.forfeits {
            let games = count(forfeits.games, "game");
            lines.push(Styled::new(
                Tone::Fair,
                format_args!("{} forfeited {games}: {reason}", self.name),
            ));
            lines
                .extend(forfeits.stderr.first().map(|_| "  Its standard error ended with:".into()));
            lines.extend(forfeits.stderr.iter().map(|line| format!("    {line}").into()));
        }
        lines
    }

    fn blunder_lines(&self) -> Vec<String> {
        let Blunders { count: total, examples, .. } = &self.faults.blunders;
        if examples.is_empty() {
            return Vec::new();
        }
        let heading = format!(
            "{} made {}, each the last move of its list:",
            self.name,
            count(*total, "blunder")
        );
        let commands = examples.iter().map(|blunder| {
            format!("  {}  # {} was better", resume::review(&blunder.game), blunder.better)
        });
        let more = (*total > examples.len()).then(|| "  ... --json lists them all".into());
        [String::new(), heading].into_iter().chain(commands).chain(more).collect()
    }

    fn json(&self) -> json::Entrant<'a, &'a List> {
        let Standing { wins, draws, losses, elo, elo_margin, .. } = self.standing;
        // Tenths are far finer than the interval, and hide the last bits of the arithmetic.
        let tenths = |elo: f64| (10.0 * elo).round() / 10.0 + 0.0;
        let forfeits = self.faults.forfeits.iter();
        json::Entrant {
            name: self.name,
            wins,
            draws,
            losses,
            elo: tenths(elo),
            elo_margin: tenths(elo_margin),
            ms_per_move: self.milliseconds(),
            forfeits: forfeits
                .map(|(reason, forfeits)| json::Forfeits {
                    reason,
                    games: forfeits.games,
                    stderr: &forfeits.stderr,
                })
                .collect(),
            accuracy: self.accuracy,
            proved_moves: self.proved_moves,
            blunders: self.faults.blunders.list(),
        }
    }
}
