//! Optional changes to a set of rules, as flags or keyword arguments give them.

use crate::{Rules, RulesError, Symbols};

/// Changes to some parts of a set of rules. A part that is `None` stays as it is, and the default
/// changes nothing.
///
/// ```
/// use core_scoring::{Preset, RuleChanges};
///
/// let mut changes = RuleChanges::default();
/// changes.colors = Some(6);
/// assert_eq!(changes.apply_to(Preset::Standard.rules())?, Preset::Classic.rules());
/// # Ok::<(), core_scoring::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleChanges {
    /// The length of a code.
    pub pegs: Option<usize>,
    /// The number of colours. If `symbols` is given too, the two must agree.
    pub colors: Option<usize>,
    /// The symbols of the colours, which also set their number.
    pub symbols: Option<Symbols>,
    /// Whether a code or a guess may use a colour more than once.
    pub repeats: Option<bool>,
    /// How many guesses a player has.
    pub guesses: Option<usize>,
    /// Whether every guess must fit all the clues so far.
    pub hard: Option<bool>,
}

impl RuleChanges {
    /// Returns `rules` with these changes made.
    ///
    /// # Errors
    /// If the changed rules fail the checks of [`RulesBuilder::build`](crate::RulesBuilder::build),
    /// or `colors` is not the number of `symbols`.
    pub fn apply_to(self, rules: Rules) -> Result<Rules, RulesError> {
        let mut builder = rules.change();
        if let Some(pegs) = self.pegs {
            builder = builder.pegs(pegs);
        }
        if let Some(colors) = self.colors {
            builder = builder.colors(colors);
        }
        if let Some(symbols) = self.symbols {
            builder = builder.symbols(symbols);
        }
        if let Some(repeats) = self.repeats {
            builder = builder.repeats(repeats);
        }
        if let Some(guesses) = self.guesses {
            builder = builder.guesses(guesses);
        }
        let changed = builder.build()?.with_hard_mode(self.hard.unwrap_or(rules.is_hard()));

        // New symbols overwrite the number of colours, so the builder cannot see a disagreement.
        let color_count = changed.colors().len();
        match self.colors {
            Some(wanted) if wanted != color_count => {
                Err(RulesError::SymbolCount(color_count, wanted))
            }
            _ => Ok(changed),
        }
    }
}
