//! The ready-made sets of symbols that the menu offers for Mastermind's pegs.

use core_scoring::{Rules, RulesBuilder, Symbols};

use crate::stored::Settings;

/// Ten symbols, of which a game uses as many as it has colours.
#[derive(Clone, Copy)]
pub(super) struct SymbolSet {
    pub(super) name: &'static str,
    symbols: &'static str,
}

impl SymbolSet {
    pub(super) const ALL: [Self; 4] = [
        Self { name: "colours", symbols: "RYBOGPWCMK" },
        Self { name: "digits from 1", symbols: "1234567890" },
        Self { name: "digits from 0", symbols: "0123456789" },
        Self { name: "letters", symbols: "ABCDEFGHIJ" },
    ];

    /// The set that `rules` use, or `None` if the player has given symbols of their own.
    pub(super) fn of(rules: Rules) -> Option<Self> {
        let color_count = rules.colors().len();
        Self::ALL.into_iter().find(|set| set.applied_to(rules, color_count).build() == Ok(rules))
    }

    /// `rules` with the first `color_count` symbols of this set. If the set has no such number of
    /// symbols, building the rules says so.
    pub(super) fn applied_to(self, rules: Rules, color_count: usize) -> RulesBuilder {
        let symbols = self.symbols.get(..color_count).and_then(|symbols| symbols.parse().ok());
        match symbols {
            Some(symbols) => rules.change().symbols(symbols),
            None => rules.change().colors(color_count),
        }
    }
}

impl Settings {
    /// The symbols that the player has typed last, whether or not the rules still use them.
    pub fn own_symbols(&self) -> Option<Symbols> {
        if SymbolSet::of(self.rules).is_none() { self.rules.symbols() } else { self.unused_symbols }
    }

    /// These settings with other `rules`. If those replace the player's own symbols, the symbols
    /// are kept for later.
    pub(super) fn with_rules(&self, rules: Rules) -> Self {
        let unused_symbols = SymbolSet::of(rules).and(self.own_symbols());
        Self { rules, unused_symbols, ..self.clone() }
    }
}
