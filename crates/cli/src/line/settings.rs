//! The settings at a prompt.

use play::app::Setting;
use play::stored::Settings;
use play::text::{Styled, Tone};

use super::keywords::Keyword;
use crate::system::console::Console;
use crate::system::failure::{Failure, Result};

/// Lists the `settings`, and asks for one to change and for its value. Returns the changed
/// settings, or `None` once the player is done.
pub fn ask_for_change(console: &mut Console, settings: &Settings) -> Result<Option<Settings>> {
    for (number, setting) in (1..).zip(Setting::ALL) {
        let value = setting.value(settings);
        console.print_line(format_args!("{number:>3}  {:<12}{value}", setting.label()))?;
    }
    let Some(setting) = ask_for_setting(console)? else { return Ok(None) };

    list_choices(console, setting, settings)?;
    loop {
        let text = ask_unless_quit(console, &format!("{}:", setting.label()))?;
        match setting.parse(settings, &text) {
            Ok(changed) => return Ok(Some(changed)),
            Err(cause) => console.print_warning(cause)?,
        }
    }
}

/// Asks for a setting by its number or its label. Returns `None` if the player is done.
fn ask_for_setting(console: &mut Console) -> Result<Option<Setting>> {
    loop {
        let text = ask_unless_quit(console, "Which setting? (its number, or done)")?;
        if text.eq_ignore_ascii_case("done") {
            return Ok(None);
        }
        for (number, &setting) in (1..).zip(Setting::ALL) {
            if text.parse() == Ok(number) || text.eq_ignore_ascii_case(setting.label()) {
                return Ok(Some(setting));
            }
        }
        console.print_warning(format_args!(
            "type a number from 1 to {}, or done",
            Setting::ALL.len()
        ))?;
    }
}

/// Prints the choices on one line, or each on its own if they have details.
fn list_choices(console: &mut Console, setting: Setting, settings: &Settings) -> Result {
    let choices = setting.choices(settings);
    if setting.detail(settings).is_some() {
        for choice in choices {
            let detail = setting.detail(&choice.settings).unwrap_or_default();
            let label = Styled::from(format_args!("  {:<12}", choice.label));
            console.print_line(label.with(Tone::Faint, detail))?;
        }
        return Ok(());
    }

    let labels: Vec<String> = choices.into_iter().map(|choice| choice.label).collect();
    console.print_line(format_args!("Choose from {}.", labels.join(", ")))?;
    if setting == Setting::Symbols {
        console.print_line("Or type your own, like 123456 or red,green,blue.")?;
    }
    Ok(())
}

fn ask_unless_quit(console: &mut Console, question: &str) -> Result<String> {
    let text = console.ask(question)?;
    if Keyword::parse(&text) == Some(Keyword::Quit) {
        return Err(Failure::Quit);
    }
    Ok(text)
}
