//! The results of a match, as a table or as JSON.

use ai::link4::arena::{Entrant, Openings, Standing};
use play::text::{Styled, Tone, count, printable};

use super::blunders::{Blunders, List};
use super::pairs::{FIGURES, Pairs, figures, tenths};
use super::results::{Faults, Results};
use super::setup::Match;
use crate::engines::seems_zero_based;
use crate::formats::{board, json, resume};

pub struct Report<'a> {
    setup: &'a Match,
    results: &'a Results,
    /// Strongest first.
    rows: Vec<Row<'a>>,
    pairs: Pairs<'a>,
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
    pub fn new(setup: &'a Match, results: &'a Results) -> Self {
        let is_judged = setup.options.judge.is_some();
        let row = |((entrant, faults), standing): ((&'a Entrant, _), Standing)| {
            let accuracy = (standing.judged_moves > 0)
                .then(|| standing.best_moves as f64 / standing.judged_moves as f64);
            let proved_moves =
                Some(standing.judged_moves).filter(|&proved| is_judged && proved < standing.moves);
            Row { name: entrant.name(), standing, faults, accuracy, proved_moves }
        };
        let mut rows: Vec<_> = setup
            .entrants
            .iter()
            .zip(&results.faults)
            .zip(results.scoreboard.standings())
            .map(row)
            .collect();
        rows.sort_by(|a, b| b.standing.elo.total_cmp(&a.standing.elo));
        Self { setup, results, rows, pairs: Pairs { setup, scoreboard: &results.scoreboard } }
    }

    fn is_complete(&self) -> bool {
        self.results.games == self.setup.games || self.results.decided_at.is_some()
    }

    pub fn lines(&self) -> Vec<Styled> {
        let Match { variant, options, games: scheduled, .. } = self.setup;
        let played = match self.results.games {
            all if self.is_complete() => count(all, "game"),
            some => format!("Interrupted after {some} of {scheduled} games"),
        };
        let width =
            self.rows.iter().map(|row| printable(row.name).chars().count()).fold(7, usize::max);
        let accuracy = if options.judge.is_some() { "  Perfect" } else { "" };
        let mut lines = vec![
            format!("{played}{}, seed {}", board::suffix_unless_standard(*variant), options.seed)
                .into(),
            "".into(),
            Styled::new(
                Tone::Strong,
                format!("{:<width$}{FIGURES}   ms/move{accuracy}", "Entrant"),
            ),
        ];
        lines.extend(self.rows.iter().map(|row| row.figures(width).into()));
        lines.extend(self.pairs.lines());
        lines.extend(self.rows.iter().any(|row| row.standing.forfeits > 0).then(|| "".into()));
        lines.extend(self.rows.iter().flat_map(Row::forfeit_lines));
        lines.extend(self.advice().map(|advice| Styled::new(Tone::Fair, advice)));
        lines.extend(self.rows.iter().flat_map(Row::blunder_lines).map(Styled::from));
        lines
    }

    pub fn repeats(&self) -> Option<String> {
        let (repeats, games) = (self.results.scoreboard.repeats(), self.results.games);
        let remedy = match self.setup.options.source {
            Openings::Balanced(_) => "",
            _ => "; --openings balanced gives many different openings",
        };
        (repeats > 0).then(|| {
            format!(
                "{repeats} of {games} games repeat earlier ones, and narrow no interval{remedy}"
            )
        })
    }

    /// What the entrants' forfeits suggest.
    pub fn advice(&self) -> impl Iterator<Item = String> {
        let fits = |row: &&Row<'_>| {
            seems_zero_based(row.faults.forfeits.keys().map(String::as_str), self.setup.variant)
        };
        let width = self.setup.variant.width();
        self.rows.iter().filter(fits).map(move |Row { name, .. }| {
            format!(
                "{name} seems to count columns from 0; it must answer 1 to {width}, or a letter"
            )
        })
    }

    pub fn json(&self) -> json::Arena<'a, &'a List> {
        json::Arena {
            seed: self.setup.options.seed,
            games: self.results.games,
            complete: self.is_complete(),
            entrants: self.rows.iter().map(Row::json).collect(),
            pairs: self.pairs.json(),
            sprt: self.pairs.sprt_json(),
            repeated_games: self.results.scoreboard.repeats(),
            board: json::BoardFields::unless_standard(self.setup.variant),
        }
    }
}

impl<'a> Row<'a> {
    fn milliseconds(&self) -> Option<f64> {
        self.standing.move_time().map(|time| 1000.0 * time.as_secs_f64())
    }

    fn figures(&self, width: usize) -> String {
        let Standing { wins, draws, losses, elo, elo_margin, .. } = self.standing;
        let (name, figures) =
            (printable(self.name), figures([wins, draws, losses], elo, elo_margin));
        let time = self.milliseconds().map_or("-".into(), |time| format!("{time:.3}"));
        let share =
            self.accuracy.map(|share| format!("{:>8.1}%", 100.0 * share)).unwrap_or_default();
        let basis =
            self.proved_moves.map(|proved| format!(" of {proved} proved")).unwrap_or_default();
        format!("{name:<width$}{figures}{time:>10}{share}{basis}")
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
            format!("  {}  # {} was better", resume::review_command(&blunder.game), blunder.better)
        });
        let more = (*total > examples.len()).then(|| "  ... --json lists them all".into());
        [String::new(), heading].into_iter().chain(commands).chain(more).collect()
    }

    fn json(&self) -> json::Entrant<'a, &'a List> {
        let Standing { wins, draws, losses, elo, elo_margin, .. } = self.standing;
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
