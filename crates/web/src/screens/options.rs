//! The settings, as the first screen offers them.

use ai::link4::{Level, Opponent};
use core_board::Variant;
use core_scoring::{Preset, Rules, RulesBuilder};
use maud::{Markup, html};
use play::stored::{Memory, Settings};
use play::text::count;

use crate::ui::{Action, Ui, styled};

/// The rules allow more, but a list of them would be no help.
const MOST_GUESSES: usize = 20;

pub fn label(opponent: Opponent) -> String {
    match opponent {
        Opponent::Level(level) => format!("level {} of {}", level.get(), Level::all().count()),
        other => other.to_string(),
    }
}

pub fn summary(rules: Rules) -> String {
    let repeats = if rules.allows_repeats() { "" } else { ", no repeats" };
    format!(
        "{}, {}{repeats}",
        count(rules.pegs(), "peg"),
        count(rules.colors().len(), rules.noun())
    )
}

/// A list that sets one field to any of `values`, or leaves it as it is.
fn choice<T: PartialEq + Copy>(
    ui: &Ui<'_>,
    label: &str,
    (current, set): (T, fn(&mut Settings, T)),
    values: impl IntoIterator<Item = T>,
    text: impl Fn(T) -> String,
) -> Markup {
    let mut values: Vec<T> = values.into_iter().collect();
    values.extend(Some(current).filter(|current| !values.contains(current)));
    ui.select(
        label,
        values.into_iter().map(|value| {
            let mut settings = ui.memory.settings().clone();
            set(&mut settings, value);
            (text(value), value == current, Action::Choose(settings))
        }),
    )
}

pub fn link4(ui: &Ui<'_>, opponent: Opponent) -> Markup {
    let &Settings { computer_starts, board, .. } = ui.memory.settings();
    let side = |label, number: fn(Variant) -> u32, with: &dyn Fn(u32) -> (u32, u32, u32)| {
        let boards = (1..=*Variant::SIDES.end())
            .map(with)
            .filter_map(|(a, b, c)| Variant::new(a, b, c).ok());
        choice(ui, label, (board, |settings, board| settings.board = board), boards, |board| {
            number(board).to_string()
        })
    };
    let ((columns, rows), connect) = (board.size(), board.connect());
    html! {
        div.fields {
            (choice(ui, "Opponent", (opponent, |settings, opponent| settings.opponent = Some(opponent)), Settings::opponents(), label))
            (choice(ui, "First move", (computer_starts, |settings, starts| settings.computer_starts = starts), [false, true], |starts| {
                if starts { "computer" } else { "you" }.into()
            }))
        }
        p.faint { "This opponent " (opponent.summary()) "." }
        div.fields {
            (side("Columns", Variant::width, &|columns| (columns, rows, connect)))
            (side("Rows", Variant::height, &|rows| (columns, rows, connect)))
            (side("In a row", Variant::connect, &|connect| (columns, rows, connect)))
        }
    }
}

pub fn mastermind(ui: &Ui<'_>) -> Markup {
    let rules = ui.memory.settings().rules;
    let field: (Rules, fn(&mut Settings, Rules)) =
        (rules, |settings, rules| settings.rules = rules);
    let number = |label, get: fn(Rules) -> usize, set: fn(RulesBuilder, usize) -> RulesBuilder| {
        let changed =
            (1..=MOST_GUESSES).filter_map(|number| set(rules.change(), number).build().ok());
        choice(ui, label, field, changed, |rules| get(rules).to_string())
    };
    let preset_name = |rules| {
        Preset::ALL
            .iter()
            .find(|preset| preset.rules() == rules)
            .map_or("your own", |preset| preset.name())
            .into()
    };
    let repeats = [true, false]
        .into_iter()
        .filter_map(|repeats| rules.change().repeats(repeats).build().ok());
    html! {
        div.fields {
            (choice(ui, "Game", field, Preset::ALL.iter().map(|preset| preset.rules()), preset_name))
            (choice(ui, "A colour twice", field, repeats, |rules| if rules.allows_repeats() { "allowed" } else { "not allowed" }.into()))
        }
        div.fields {
            (number("Pegs", Rules::pegs, RulesBuilder::pegs))
            (number("Colours", |rules| rules.colors().len(), RulesBuilder::colors))
            (number("Guesses", Rules::guesses, RulesBuilder::guesses))
        }
        form.fields {
            label.field.wide {
                span { "Your own colours" }
                input name="text" required maxlength="400" autocapitalize="none" placeholder="red,green,black or 123456";
            }
            button { "Use" }
        }
        p role="status" { @if let Some(notice) = ui.notice { (styled(notice)) } @else { span.faint { (rules) "." } } }
    }
}

pub fn choose_symbols(list: &str, memory: &mut Memory) -> Result<(), Box<dyn std::error::Error>> {
    let mut settings = memory.settings().clone();
    settings.rules = settings.rules.change().symbols(list.parse()?).build()?;
    memory.set_settings(settings);
    Ok(())
}
