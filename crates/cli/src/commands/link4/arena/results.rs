//! Adding up a match as it goes, in memory that does not grow with it.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use ai::link4::arena::{Scoreboard, Sprt, VariantRecord};
use core_board::Player;

use super::blunders::Blunders;
use super::setup::Match;
use crate::engines::split_fault;
use crate::system::failure::{Failure, Result};

/// A bot that answers nonsense can forfeit for a new reason each time.
const MAX_REASONS: usize = 20;

pub struct Results {
    pub games: usize,
    pub scoreboard: Scoreboard,
    sprt: Option<Sprt>,
    /// The number of the game that ended the test, once one has.
    pub decided_at: Option<usize>,
    /// In the entrants' order.
    pub faults: Vec<Faults>,
}

/// What one entrant did wrong.
pub struct Faults {
    /// By reason.
    pub forfeits: BTreeMap<String, Forfeits>,
    pub blunders: Blunders,
}

#[derive(Default)]
pub struct Forfeits {
    pub games: usize,
    /// The end of the engine's standard error, the first time that it had any.
    pub stderr: Vec<String>,
}

impl Results {
    pub fn new(setup: &Match, lists_all_blunders: bool) -> Self {
        let entrants = setup.entrants.len();
        let faults =
            |_| Faults { forfeits: BTreeMap::new(), blunders: Blunders::new(lists_all_blunders) };
        Self {
            games: 0,
            scoreboard: Scoreboard::new(entrants, &setup.options),
            sprt: setup.sprt,
            decided_at: None,
            faults: (0..entrants).map(faults).collect(),
        }
    }

    /// Breaks when the test is over.
    pub fn add(&mut self, index: usize, record: &VariantRecord) -> ControlFlow<()> {
        self.games += 1;
        self.scoreboard.add(index, record);
        for player in Player::ALL {
            let faults = &mut self.faults[record.entrants[player.index()]];
            record.blunders(player).for_each(|blunder| faults.blunders.add(blunder));
            record.forfeit_of(player).inspect(|fault| faults.add_forfeit(fault));
        }
        if self.sprt.is_some_and(|sprt| self.scoreboard.pairs().all(|pair| sprt.is_over(pair))) {
            self.decided_at = Some(index + 1);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// Fails if a list of blunders could not be kept; all else is still right.
    pub fn finish(&mut self) -> Result {
        let errors = self.faults.iter_mut().filter_map(|faults| faults.blunders.finish());
        let causes: Vec<_> =
            errors.map(|error| format!("cannot keep the list of blunders: {error}")).collect();
        causes.first().map_or(Ok(()), |cause| Err(Failure::data(cause)))
    }
}

impl Faults {
    fn add_forfeit(&mut self, fault: &str) {
        let (reason, stderr) = split_fault(fault);
        let has_room = self.forfeits.len() < MAX_REASONS || self.forfeits.contains_key(reason);
        let forfeits = self
            .forfeits
            .entry(if has_room { reason } else { "other reasons" }.into())
            .or_default();
        forfeits.games += 1;
        if forfeits.stderr.is_empty() {
            forfeits.stderr.extend(stderr.map(String::from));
        }
    }
}
