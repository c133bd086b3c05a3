//! Standard output and prompts.

use std::fmt::Write as _;
use std::io::{self, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Effects, Style};

use crate::args::{ColorWhen, DisplayArgs};
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::styled::{Styled, Tone, sentence};

pub struct Console {
    output: AutoStream<Stdout>,
    /// Not read until the first prompt, since most commands have none.
    input: Option<Input>,
    pub color: bool,
    pub to_terminal: bool,
    from_terminal: bool,
}

impl Console {
    pub fn new(display: &DisplayArgs) -> Self {
        let color = match display.color {
            ColorWhen::Auto => AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            ColorWhen::Always => true,
            ColorWhen::Never => false,
        };
        Self {
            output: AutoStream::always(io::stdout()),
            input: None,
            color,
            to_terminal: io::stdout().is_terminal(),
            from_terminal: io::stdin().is_terminal(),
        }
    }

    /// Whether a person is at both ends.
    pub fn is_interactive(&self) -> bool {
        self.to_terminal && self.from_terminal
    }

    /// Prints and flushes `lines`, each followed by `end`.
    fn write(&mut self, lines: impl IntoIterator<Item = Styled>, end: &str) -> Result {
        let mut text = String::new();
        for line in lines {
            for (tone, span) in line.spans() {
                let style = if self.color { ansi(*tone) } else { Style::new() };
                let _ = write!(text, "{style}{span}{style:#}");
            }
            text += end;
        }
        self.output.write_all(text.as_bytes())?;
        Ok(self.output.flush()?)
    }

    pub fn say(&mut self, line: impl Into<Styled>) -> Result {
        self.say_all([line])
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Into<Styled>>) -> Result {
        self.write(lines.into_iter().map(Into::into), "\n")
    }

    /// Says why some input was not taken.
    pub fn refuse(&mut self, cause: impl std::fmt::Display) -> Result {
        self.say(Styled::new(Tone::Fair, sentence(cause)))
    }

    /// Asks until a line has some text. The end of the input is [`Failure::Left`].
    pub fn ask(&mut self, prompt: &str) -> Result<String> {
        loop {
            self.write([Styled::new(Tone::Strong, prompt)], " ")?;
            let line = self.input.get_or_insert_with(Input::from_stdin).next_line();
            // Where no terminal shows the typing, the transcript must.
            match &line {
                Ok(Some(_)) if self.is_interactive() => {}
                Ok(Some(Ok(line))) => self.say(line.content())?,
                _ => self.say("")?,
            }
            match line?.ok_or(Failure::Left)? {
                Ok(line) if line.content().is_empty() => {}
                Ok(line) => return Ok(line.content().to_owned()),
                Err(bad) => self.refuse(bad.cause)?,
            }
        }
    }
}

fn ansi(tone: Tone) -> Style {
    let look = tone.look();
    let color = |index: Option<u8>| index.map(|index| Ansi256Color(index).into());
    let effects = Effects::new().set(Effects::BOLD, look.bold);
    Style::new().fg_color(color(look.foreground)).bg_color(color(look.background)).effects(effects)
}
