//! The results of a match, as a table or as JSON.

use std::collections::{BTreeMap, HashSet};

use ai::link4::arena::{self, Entrant, GameRecord, MatchOptions, Standing};
use core_board::{Outcome, Player};
use serde_json::{Value, json};

use crate::styled::{Styled, Tone, count, printable};

/// The table lists this many blunders of each entrant. JSON has them all.
const BLUNDERS_SHOWN: usize = 5;

pub struct Report<'a> {
    entrants: &'a [Entrant],
    games: &'a [GameRecord],
    /// Each entrant's name and results, strongest first.
    ranking: Vec<(&'a str, Standing)>,
    seed: u64,
    scheduled: usize,
    judged: bool,
}

impl<'a> Report<'a> {
    pub fn new(
        entrants: &'a [Entrant],
        games: &'a [GameRecord],
        options: &MatchOptions,
        scheduled: usize,
    ) -> Self {
        let mut ranking: Vec<_> = entrants
            .iter()
            .map(Entrant::name)
            .zip(arena::standings(entrants.len(), games))
            .collect();
        ranking.sort_by(|(_, a), (_, b)| b.elo.total_cmp(&a.elo));
        Self {
            entrants,
            games,
            ranking,
            seed: options.seed,
            scheduled,
            judged: options.judge.is_some(),
        }
    }

    fn name(&self, record: &GameRecord, player: Player) -> &'a str {
        self.entrants[record.entrants[player.index()]].name()
    }

    /// How often each entrant forfeited for each reason.
    fn forfeits(&self) -> BTreeMap<(&'a str, &'a str), usize> {
        let mut forfeits = BTreeMap::new();
        for record in self.games {
            if let (Some(reason), Outcome::Win(winner)) = (&record.forfeit, record.outcome) {
                *forfeits
                    .entry((self.name(record, winner.opponent()), reason.as_str()))
                    .or_default() += 1;
            }
        }
        forfeits
    }

    pub fn lines(&self) -> Vec<Styled> {
        let played = match self.games.len() {
            all if all == self.scheduled => count(all, "game"),
            some => format!("Interrupted after {some} of {} games", self.scheduled),
        };
        let width = self
            .ranking
            .iter()
            .map(|(name, _)| printable(name).chars().count())
            .fold(7, usize::max);
        let accuracy = if self.judged { "  Perfect" } else { "" };
        let heading =
            format!("{:<width$}    Won  Drawn   Lost    Elo    95%   ms/move{accuracy}", "Entrant");
        let mut lines = vec![
            format!("{played}, seed {}", self.seed).into(),
            "".into(),
            Styled::new(Tone::Strong, heading),
        ];
        for (name, standing) in &self.ranking {
            let Standing { wins, draws, losses, .. } = standing;
            let (elo, margin) =
                (standing.elo.round() as i64, format!("±{:.0}", standing.elo_margin));
            let time = milliseconds(standing).map_or("-".into(), |time| format!("{time:.3}"));
            let share = self
                .perfect_share(standing)
                .map(|share| format!("{:>8.1}%", 100.0 * share))
                .unwrap_or_default();
            lines.push(
                format!(
                    "{:<width$}{wins:>7}{draws:>7}{losses:>7}{elo:>+7}{margin:>7}{time:>10}{share}",
                    printable(name)
                )
                .into(),
            );
        }
        for ((name, reason), games) in self.forfeits() {
            lines.push(Styled::new(
                Tone::Fair,
                format_args!("{name} forfeited {}: {reason}", count(games, "game")),
            ));
        }
        for (name, Standing { blunders, .. }) in
            self.ranking.iter().filter(|(_, standing)| !standing.blunders.is_empty())
        {
            lines.extend(
                [
                    String::new(),
                    format!(
                        "{name} made {}, each the last move of its list:",
                        count(blunders.len(), "blunder")
                    ),
                ]
                .map(Styled::from),
            );
            let mut seen = HashSet::new();
            let shown =
                blunders.iter().filter(|blunder| seen.insert(&blunder.game)).take(BLUNDERS_SHOWN);
            lines.extend(shown.map(|blunder| {
                format!("  pegdrop link4 review {}  # {} was better", blunder.game, blunder.better)
                    .into()
            }));
            lines.extend(
                (blunders.len() > BLUNDERS_SHOWN).then(|| "  ... --json lists them all".into()),
            );
        }
        lines
    }

    fn perfect_share(&self, standing: &Standing) -> Option<f64> {
        (self.judged && standing.moves > 0)
            .then(|| standing.best_moves as f64 / standing.moves as f64)
    }

    pub fn json(&self) -> Value {
        let forfeits = self.forfeits();
        let entrant = |(name, standing): &(&str, Standing)| {
            let own_forfeits = forfeits.iter().filter(|((loser, _), _)| loser == name);
            let blunders = standing.blunders.iter().map(|blunder| json!({ "moves": blunder.game.to_string(), "better": blunder.better.number() }));
            // Tenths are far finer than the interval, and hide the last bits of the arithmetic.
            let tenths = |elo: f64| (10.0 * elo).round() / 10.0 + 0.0;
            json!({
                "name": name,
                "wins": standing.wins,
                "draws": standing.draws,
                "losses": standing.losses,
                "elo": tenths(standing.elo),
                "elo_margin": tenths(standing.elo_margin),
                "ms_per_move": milliseconds(standing),
                "forfeits": own_forfeits.map(|((_, reason), games)| json!({ "reason": reason, "games": games })).collect::<Vec<_>>(),
                "accuracy": self.perfect_share(standing),
                "blunders": self.judged.then(|| blunders.collect::<Vec<_>>()),
            })
        };
        json!({
            "seed": self.seed,
            "games": self.games.len(),
            "complete": self.games.len() == self.scheduled,
            "entrants": self.ranking.iter().map(entrant).collect::<Vec<_>>(),
        })
    }

    pub fn game_json(&self, record: &GameRecord) -> Value {
        json!({
            "first": self.name(record, Player::First),
            "second": self.name(record, Player::Second),
            "moves": record.game.to_string(),
            "opening_moves": record.opening_moves,
            "result": crate::ugi::result_word(Some(record.outcome)),
            "forfeit": record.forfeit,
        })
    }
}

fn milliseconds(standing: &Standing) -> Option<f64> {
    (standing.moves > 0).then(|| 1000.0 * standing.thinking.as_secs_f64() / standing.moves as f64)
}
