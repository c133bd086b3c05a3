//! Writes the command lines that open a game again: to resume it, to review it or to analyse it.
//!
//! A command leaves out the flags that have their default values. It names where a Mastermind
//! secret came from, and never the secret itself.

use ai::link4::Opponent;
use ai::mastermind::Codebreaker;
use core_board::{Variant, VariantGame};
use core_scoring::{Alphabet, Preset, Rules};
use play::Record;
use play::crack::{Breaker, CrackRecord};
use play::friend::FriendLink;
use play::link4::Link4Record;
use play::mastermind::{MastermindRecord, Origin};
use play::stored::{Contents, HistoryItem, Memory};

use super::command_builder::CommandBuilder;
use super::command_line::quote;
use super::{board, position};

/// Returns the sentence that tells how to go on with the game `record`, for a player with this
/// `memory`. A finished game needs none, unless a friend has yet to see its last move.
pub fn advice(record: &Record, memory: &Memory) -> Option<String> {
    if let Record::Link4(game) = record
        && let Some(link) = FriendLink::to_send(game, memory.settings().name.clone())
    {
        return Some(format!("Send this link to {}: {link}", game.friend()?));
    }
    if record.is_over() {
        return None;
    }
    if let Some(link) = FriendLink::received(record) {
        return Some(format!("Resume with: pegdrop open {}", quote(link.to_string().as_ref())));
    }
    Some(match record {
        Record::Link4(game) if game.friend().is_some() => return None,
        Record::Mastermind(game) if *game.origin() == Origin::Fleeting => format!(
            "The code came from a stream that cannot be read again. \
             To resume, put it in a FILE and run: {}",
            command(record)
        ),
        // Only a game of two players has a score.
        Record::Mastermind(game) if game.score().is_some() => String::from(
            "No command may show a player's code. \
             If the game is stored, resume with: pegdrop continue",
        ),
        _ => format!("Resume with: {}", command(record)),
    })
}

/// Returns the command that resumes the game `record`.
pub fn command(record: &Record) -> String {
    match record {
        Record::Link4(record) => link4_command(record),
        Record::Mastermind(record) => mastermind_command(record),
        Record::Crack(record) => crack_command(record),
    }
}

/// Returns the command that opens the stored `item`. It gives the game in full where flags can, so
/// that it also works on another computer, and otherwise names its id.
pub fn stored_command(item: &HistoryItem<'_>) -> String {
    let record = item.contents.record().filter(|record| match record {
        _ if record.friend().is_some() => false,
        Record::Mastermind(game) => {
            let can_name_secret = !matches!(game.origin(), Origin::Player(_) | Origin::Fleeting);
            can_name_secret && !game.is_given_up()
        }
        Record::Link4(_) | Record::Crack(_) => true,
    });
    match record {
        Some(record) => command(record),
        None => format!("pegdrop continue {}", item.id),
    }
}

/// Returns a sentence for each analysis that has been stored in this run, on how to return to it.
pub fn stored_analyses_advice(memory: &Memory) -> Vec<String> {
    let mut sentences = Vec::new();
    for item in memory.items_of_this_run() {
        if item.is_stored && matches!(item.contents, Contents::Analysis(_)) {
            sentences.push(format!(
                "{}. Return to it with: {}",
                item.title(),
                stored_command(&item)
            ));
        }
    }
    sentences
}

/// Returns the command that plays on from `game` against the perfect opponent.
pub fn perfect_opponent_command(game: &VariantGame) -> String {
    let mut command = link4_builder("link4", game.variant());
    command.flag("strategy", Opponent::Perfect);
    command.flag("moves", format_args!("{game:#}"));
    command.finish()
}

/// Returns the command that reviews `game`, which must have begun on the empty board.
pub fn review_command(game: &VariantGame) -> String {
    let command = link4_builder("link4 review", game.variant()).finish();
    format!("{command} {game}")
}

/// Returns the command that opens `game` on the analysis board.
pub fn explore_command(game: &VariantGame) -> String {
    let command = link4_builder("link4 explore", game.variant()).finish();
    format!("{command} {}", quote(position::to_text(game).as_ref()))
}

/// Returns the sentence that tells how to return to the analysis of `game`, unless its board is
/// empty.
pub fn analysis_advice(game: &VariantGame) -> Option<String> {
    if game.position().disc_count() == 0 {
        return None;
    }
    Some(format!("Return to the position with: {}", explore_command(game)))
}

fn link4_command(record: &Link4Record) -> String {
    let game = record.game();
    let mut command = link4_builder("link4", game.variant());
    match record.computer() {
        Some(computer) => command.flag("strategy", &computer.opponent),
        None => command.switch("two-player"),
    }
    if record.move_time() != Link4Record::MOVE_TIME {
        command.flag("move-time", record.move_time().as_millis());
    }
    // `--first` says who moves next, and not who made the game's first move.
    if !record.seats().is_human(game.position().mover()) {
        command.flag("first", "computer");
    }
    if record.computer().is_some() {
        command.flag("seed", record.seed());
    }
    command.flag("moves", format_args!("{game:#}"));
    command.finish()
}

fn mastermind_command(record: &MastermindRecord) -> String {
    let mut command = CommandBuilder::new("mastermind");
    add_rules(&mut command, record.history().rules(), Some(Preset::Standard));
    match record.origin() {
        Origin::Seed(seed) => command.flag("seed", seed),
        Origin::Daily(day) => command.flag("daily", day),
        Origin::File(path) => command.os_flag("code-file", path),
        // A player's secret cannot be named, so the command starts a new game.
        Origin::Player(_) => {
            command.switch("two-player");
            return command.finish();
        }
        // The secret has no source that can be read again, so the player must supply a file.
        _ => command.flag("code-file", "FILE"),
    }
    command.flag("played", record.guess_list());
    command.finish()
}

fn crack_command(record: &CrackRecord) -> String {
    let rules = record.history().rules();
    let mut command = CommandBuilder::new("mastermind crack");
    match record.breaker() {
        Breaker::BuiltIn(codebreaker) => {
            add_rules(&mut command, rules, Some(Preset::Standard));
            command.flag("strategy", codebreaker);
            if *codebreaker == Codebreaker::Random {
                command.flag("seed", record.seed());
            }
        }
        Breaker::Tree(_, path) | Breaker::PastTree(path) => {
            // With `--tree`, the default rules are those in the file.
            add_rules(&mut command, rules, None);
            command.os_flag("tree", path);
        }
    }
    command.flag("clues", record.clue_list());
    command.finish()
}

/// Starts a Link 4 command with the flags that choose `variant`.
fn link4_builder(subcommands: &str, variant: Variant) -> CommandBuilder {
    let mut command = CommandBuilder::new(subcommands);
    if variant.size() != Variant::STANDARD.size() {
        command.flag("size", board::size_text(variant));
    }
    if variant.connect() != Variant::STANDARD.connect() {
        command.flag("connect", variant.connect());
    }
    command
}

/// Appends the flags that choose `rules`: the nearest preset, and each difference from it. The
/// preset is left out if it is the command's `default_preset`.
fn add_rules(command: &mut CommandBuilder, rules: Rules, default_preset: Option<Preset>) {
    // No flag allows repeats, so the digits with repeats cannot start from Bulls and Cows.
    let uses_digits = rules.alphabet() == Alphabet::Digits;
    let preset = match Preset::of(rules.with_hard_mode(false)) {
        Some(preset) => preset,
        None if uses_digits && !rules.allows_repeats() => Preset::BullsAndCows,
        None => Preset::Standard,
    };
    if Some(preset) != default_preset {
        command.flag("preset", preset);
    }

    let base = preset.rules();
    if rules.pegs() != base.pegs() {
        command.flag("pegs", rules.pegs());
    }
    if let Some(symbols) = rules.symbols() {
        command.flag("symbols", symbols);
    } else if rules.alphabet() != base.alphabet() {
        let symbols: String = rules.colors().iter().map(|&color| rules.symbol(color)).collect();
        command.flag("symbols", symbols);
    } else if rules.colors().len() != base.colors().len() {
        command.flag("colors", rules.colors().len());
    }
    if rules.guesses() != base.guesses() {
        command.flag("guesses", rules.guesses());
    }
    if rules.allows_repeats() != base.allows_repeats() {
        command.switch("no-repeats");
    }
    if rules.is_hard() {
        command.switch("hard");
    }
}
