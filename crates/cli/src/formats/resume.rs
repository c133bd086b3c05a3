//! The command line that opens a game again.

use std::ffi::OsStr;
use std::fmt::Display;

use ai::link4::Opponent;
use ai::mastermind::Codebreaker;
use core_board::{Variant, VariantGame};
use core_scoring::{Alphabet, Preset, Rules};
use play::Record;
use play::crack::{Breaker, CrackRecord};
use play::link4::Link4Record;
use play::mastermind::{MastermindRecord, Origin};

use super::command_line::quoted;
use super::{board, position};

/// The sentence that tells how to go on with the unfinished game `record`.
pub fn advice(record: &Record) -> String {
    match record {
        Record::Mastermind(game) if *game.origin() == Origin::Fleeting => format!(
            "The code came from a stream that cannot be read again. To resume, put it in a FILE and run: {}",
            command(record)
        ),
        Record::Mastermind(game) if game.score().is_some() => {
            "No command may show a player's code. If the game is stored, resume with: pegdrop continue".into()
        }
        _ => format!("Resume with: {}", command(record)),
    }
}

/// It names where a secret came from, and never the secret.
pub fn command(record: &Record) -> String {
    let command = match record {
        Record::Link4(record) => link4(record),
        Record::Mastermind(record) => mastermind(record),
        Record::Crack(record) => crack(record),
    };
    format!("pegdrop {}", command.0)
}

/// The command that plays on from `game` against the perfect opponent.
pub fn against_perfect(game: &VariantGame) -> String {
    format!(
        "pegdrop {}",
        Command("link4".into())
            .board(game.variant())
            .flag("strategy", Some(Opponent::Perfect))
            .moves(game)
            .0
    )
}

/// The command that reviews `game`, which began on the empty board.
pub fn review(game: &VariantGame) -> String {
    format!("pegdrop {} {game}", Command("link4 review".into()).board(game.variant()).0)
}

/// The command that opens `game` on the analysis board.
pub fn explore(game: &VariantGame) -> String {
    let command = Command("link4 explore".into()).board(game.variant()).0;
    format!("pegdrop {command} {}", quoted(position::name(game).as_ref()))
}

/// The sentence that tells how to return to the analysis of `game`, unless its board is empty.
pub fn analysis(game: &VariantGame) -> Option<String> {
    (game.position().disc_count() > 0)
        .then(|| format!("Return to the position with: {}", explore(game)))
}

fn link4(record: &Link4Record) -> Command {
    let computer = record.computer();
    let move_time = Some(record.move_time()).filter(|&time| time != Link4Record::MOVE_TIME);
    let is_humans_turn = record.seats().is_human(record.game().position().mover());
    Command("link4".into())
        .board(record.game().variant())
        .switch("two-player", computer.is_none())
        .flag("strategy", computer.map(|computer| &computer.opponent))
        .flag("move-time", move_time.map(|time| time.as_millis()))
        .flag("first", (!is_humans_turn).then_some("computer"))
        .flag("seed", computer.map(|_| record.seed()))
        .moves(record.game())
}

fn mastermind(record: &MastermindRecord) -> Command {
    let command = Command("mastermind".into()).rules(record.history().rules(), false);
    let command = match record.origin() {
        Origin::Seed(seed) => command.flag("seed", Some(seed)),
        Origin::Daily(day) => command.flag("daily", Some(day)),
        Origin::Player(_) => return command.switch("two-player", true),
        Origin::File(path) => command.raw_flag("code-file", path.as_os_str()),
        _ => command.flag("code-file", Some("FILE")),
    };
    command.flag("played", Some(record.guess_list()))
}

fn crack(record: &CrackRecord) -> Command {
    let (command, rules) = (Command("mastermind crack".into()), record.history().rules());
    let command = match *record.breaker() {
        Breaker::BuiltIn(codebreaker) => command
            .rules(rules, false)
            .flag("strategy", Some(codebreaker))
            .flag("seed", (codebreaker == Codebreaker::Random).then_some(record.seed())),
        Breaker::Tree(_, ref path) | Breaker::PastTree(ref path) => {
            command.rules(rules, true).raw_flag("tree", path.as_os_str())
        }
    };
    command.flag("clues", Some(record.clue_list()))
}

struct Command(String);

impl Command {
    fn switch(self, name: &str, is_on: bool) -> Self {
        if is_on { Self(format!("{} --{name}", self.0)) } else { self }
    }

    /// Adds the flag if it has a value that is not empty.
    fn flag(self, name: &str, value: Option<impl Display>) -> Self {
        self.raw_flag(name, value.map(|value| value.to_string()).unwrap_or_default().as_ref())
    }

    fn raw_flag(self, name: &str, value: &OsStr) -> Self {
        match value.as_encoded_bytes().first() {
            None => self,
            Some(b'-') => Self(format!("{} --{name}={}", self.0, quoted(value))),
            Some(_) => Self(format!("{} --{name} {}", self.0, quoted(value))),
        }
    }

    fn board(self, variant: Variant) -> Self {
        let standard = Variant::STANDARD;
        self.flag("size", Some(board::size(variant)).filter(|size| *size != board::size(standard)))
            .flag(
                "connect",
                Some(variant.connect()).filter(|&connect| connect != standard.connect()),
            )
    }

    fn moves(self, game: &VariantGame) -> Self {
        self.flag("moves", Some(format_args!("{game:#}")))
    }

    /// The standard preset goes without saying, unless the command `has_other_rules` by default.
    fn rules(self, rules: Rules, has_other_rules: bool) -> Self {
        let has_digits = rules.alphabet() == Alphabet::Digits;
        let nearest = if has_digits { Preset::BullsAndCows } else { Preset::Standard };
        let preset =
            Preset::ALL.iter().copied().find(|preset| preset.rules() == rules).unwrap_or(nearest);
        let changed = |number: fn(Rules) -> usize| {
            Some(number(rules)).filter(|&own| own != number(preset.rules()))
        };
        self.flag("preset", (preset != Preset::Standard || has_other_rules).then_some(preset))
            .flag("pegs", changed(Rules::pegs))
            .flag(
                "colors",
                changed(|rules| rules.colors().len()).filter(|_| rules.symbols().is_none()),
            )
            .flag("symbols", rules.symbols())
            .flag("guesses", changed(Rules::guesses))
            .switch("no-repeats", rules.allows_repeats() != preset.rules().allows_repeats())
    }
}
