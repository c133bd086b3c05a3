//! Standard output and prompts.

use std::fmt::Write as _;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Effects, Style};

use play::text::{Styled, Tone, printable};

use super::echo::Hidden;
use super::failure::{Failure, Result};
use super::glyphs;
use super::input::Input;
use super::palette::Look;

/// The bytes that one answer of several lines may have.
const MAX_PASTE: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Typing {
    Shown,
    Unseen,
}

pub struct Console {
    output: AutoStream<Stdout>,
    /// Not read until the first prompt, since most commands have none.
    input: Option<Input>,
    pub color: bool,
    pub to_terminal: bool,
    from_terminal: bool,
}

impl Console {
    /// Without a wish for `color` or against it, the terminal and `NO_COLOR` decide.
    pub fn new(color: Option<bool>) -> Self {
        let color = color.unwrap_or_else(|| {
            let is_forced = std::env::var_os("CLICOLOR_FORCE").is_some();
            AutoStream::choice(&io::stdout()) != ColorChoice::Never
                && (is_forced || !glyphs::is_vintage_terminal())
        });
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
                let _ = write!(text, "{style}{}{style:#}", glyphs::fitted(span));
            }
            text += end;
        }
        self.stream(|output| output.write_all(text.as_bytes()))
    }

    /// Prints and flushes what `write` writes, which must be safe for a terminal.
    pub fn stream(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
        let mut output = BufWriter::new(&mut self.output);
        write(&mut output)?;
        Ok(output.flush()?)
    }

    /// Prints a line that will be copied, so no glyph in it is replaced.
    pub fn say_verbatim(&mut self, line: &str) -> Result {
        self.stream(|output| writeln!(output, "{}", printable(line)))
    }

    pub fn say(&mut self, line: impl Into<Styled>) -> Result {
        self.say_all([line])
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Into<Styled>>) -> Result {
        self.write(lines.into_iter().map(Into::into), "\n")
    }

    /// Drops what has been typed or pasted and not read, which the shell would otherwise run.
    pub fn discard_typing(&self) {
        #[cfg(unix)]
        if self.from_terminal {
            let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
        }
    }

    /// Says why some input was not taken.
    pub fn refuse(&mut self, cause: impl std::fmt::Display) -> Result {
        self.say(Styled::warning(cause))
    }

    /// Asks for lines up to an empty one. The end of the input is [`Failure::Left`].
    pub fn ask_for_lines(&mut self, prompt: &str) -> Result<String> {
        self.say(Styled::new(Tone::Strong, prompt))?;
        let mut text = String::new();
        while text.len() < MAX_PASTE {
            let line = self.input.get_or_insert_with(Input::from_stdin).next_line()?;
            let line = match line.ok_or(Failure::Left)? {
                Ok(line) if line.text.trim().is_empty() => break,
                Ok(line) => line.text,
                Err(bad) => bad.text.unwrap_or(char::REPLACEMENT_CHARACTER.into()),
            };
            self.say_all((!self.is_interactive()).then_some(&line))?;
            text.extend([&line, "\n"]);
        }
        Ok(text)
    }

    /// Asks until a line has some text. The end of the input is [`Failure::Left`].
    pub fn ask(&mut self, prompt: &str) -> Result<String> {
        self.ask_as(prompt, Typing::Shown)
    }

    /// [`Console::ask`], for a text that neither the terminal nor the transcript may show.
    pub fn ask_unseen(&mut self, prompt: &str) -> Result<String> {
        let _hidden = self.from_terminal.then(Hidden::new);
        self.ask_as(prompt, Typing::Unseen)
    }

    fn ask_as(&mut self, prompt: &str, typing: Typing) -> Result<String> {
        loop {
            self.write([Styled::new(Tone::Strong, prompt)], " ")?;
            let line = self.input.get_or_insert_with(Input::from_stdin).next_line();
            // Where no terminal shows the typing, the transcript must.
            match (&line, typing) {
                (Ok(Some(_)), Typing::Shown) if self.is_interactive() => {}
                (Ok(Some(Ok(line))), Typing::Shown) => self.say(line.content())?,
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
    let look = Look::of(tone);
    let color = |index: Option<u8>| index.map(|index| Ansi256Color(index).into());
    let effects = Effects::new().set(Effects::BOLD, look.bold);
    Style::new().fg_color(color(look.foreground)).bg_color(color(look.background)).effects(effects)
}
