//! The results of each pair and of the test, as lines or as JSON.

use std::cmp::Ordering;

use ai::link4::arena::{HeadToHead, Scoreboard};
use play::text::{Styled, Tone, printable};

use super::setup::Match;
use crate::formats::json;
use crate::system::glyphs;

pub struct Pairs<'a> {
    pub setup: &'a Match,
    pub scoreboard: &'a Scoreboard,
}

impl<'a> Pairs<'a> {
    pub fn lines(&self) -> Vec<Styled> {
        let label = |pair: &HeadToHead| printable(&self.setup.names(pair.entrants).join(" vs "));
        let width =
            self.scoreboard.pairs().map(|pair| label(pair).chars().count()).fold(4, usize::max);
        let row = |pair: &HeadToHead| {
            let counts = [pair.wins, pair.draws, pair.losses];
            let verdict = match pair.verdict() {
                // An interval does not hold for a match that ends when its result looks clear.
                _ if self.setup.sprt.is_some() => "",
                Some(Ordering::Greater) => "  stronger",
                Some(_) => "  weaker",
                None => "  unclear",
            };
            format!(
                "{:<width$}{}{verdict}",
                label(pair),
                figures(counts, pair.elo(), pair.elo_margin())
            )
            .into()
        };
        let mut lines =
            vec!["".into(), Styled::new(Tone::Strong, format!("{:<width$}{FIGURES}", "Pair"))];
        lines.extend(self.scoreboard.pairs().map(row));
        if let Some((sprt, pair)) = self.setup.sprt.zip(self.scoreboard.pairs().next()) {
            let (llr, [lower, upper]) = (sprt.llr(pair), sprt.bounds());
            lines.extend([
                "".into(),
                format!("SPRT {sprt}: the log-likelihood ratio is {llr:.2}; it ends at {lower:.2} or {upper:.2}.").into(),
                Styled::new(Tone::Strong, sprt.conclusion(pair, self.setup.names(pair.entrants))),
            ]);
        }
        lines
    }

    pub fn json(&self) -> Vec<json::Pair<'a>> {
        let json = |pair: &HeadToHead| {
            let ([first, second], &HeadToHead { wins, draws, losses, trials, .. }) =
                (self.setup.names(pair.entrants), pair);
            let [elo, elo_margin] = [pair.elo(), pair.elo_margin()].map(tenths);
            json::Pair { first, second, wins, draws, losses, elo, elo_margin, trials }
        };
        self.scoreboard.pairs().map(json).collect()
    }

    pub fn sprt_json(&self) -> Option<json::Sprt> {
        let (sprt, pair) = self.setup.sprt.zip(self.scoreboard.pairs().next())?;
        let ([lower, upper], result) = (sprt.bounds(), sprt.result(pair));
        Some(json::Sprt {
            llr: sprt.llr(pair),
            lower,
            upper,
            result: result.map(|result| result.to_string()),
        })
    }
}

/// The heading of [`figures`].
pub const FIGURES: &str = "    Won  Drawn   Lost    Elo    95%";

pub fn figures([wins, draws, losses]: [usize; 3], elo: f64, margin: f64) -> String {
    let (elo, margin) =
        (elo.round() as i64, format!("{}{margin:.0}", glyphs::fit_to_terminal("±")));
    format!("{wins:>7}{draws:>7}{losses:>7}{elo:>+7}{margin:>7}")
}

/// Tenths are far finer than the interval, and hide the last bits of the arithmetic.
pub fn tenths(elo: f64) -> f64 {
    (10.0 * elo).round() / 10.0 + 0.0
}
