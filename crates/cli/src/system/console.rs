//! Prints styled lines on standard output, and asks for input at a prompt.
//!
//! When the input or the output is not a terminal, nothing shows what was typed. The console then
//! prints each answer itself, so that the output reads as a complete transcript.

use std::fmt::{Display, Write as _};
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Effects, Style};
use play::text::{Styled, Tone, printable};

use super::echo::EchoGuard;
use super::failure::{Failure, Result};
use super::glyphs;
use super::input::{CheckedLine, StdinLines};
use super::palette::TextStyle;
use super::wrap::wrap;

/// An answer of several lines is cut off once it has this many bytes.
const MAX_PASTE_BYTES: usize = 1 << 20;

/// Whether an answer may appear in the output.
#[derive(Clone, Copy)]
enum Typing {
    Shown,
    Hidden,
}

/// The most columns in a line of a paragraph.
const PARAGRAPH_WIDTH: usize = 79;

/// The program's standard input and output. Every method that prints also flushes.
pub struct Console {
    output: AutoStream<Stdout>,
    /// The input is opened at the first prompt, since most commands have none.
    input: Option<StdinLines>,
    /// Whether the output is coloured.
    pub color: bool,
    pub stdout_is_terminal: bool,
    stdin_is_terminal: bool,
}

impl Console {
    /// Opens the console. If `color` is `None`, the terminal and the environment decide on colour.
    pub fn new(color: Option<bool>) -> Self {
        Self {
            output: AutoStream::always(io::stdout()),
            input: None,
            color: color.unwrap_or_else(environment_wants_color),
            stdout_is_terminal: io::stdout().is_terminal(),
            stdin_is_terminal: io::stdin().is_terminal(),
        }
    }

    /// Whether both the input and the output are terminals.
    pub fn is_interactive(&self) -> bool {
        self.stdout_is_terminal && self.stdin_is_terminal
    }

    /// Prints one line.
    pub fn print_line(&mut self, line: impl Into<Styled>) -> Result {
        self.print_lines([line])
    }

    /// Prints several lines in one write.
    pub fn print_lines(&mut self, lines: impl IntoIterator<Item = impl Into<Styled>>) -> Result {
        self.write_styled(lines.into_iter().map(Into::into), "\n")
    }

    /// Prints `paragraphs`, each broken into lines that fit a terminal of the usual width.
    pub fn print_paragraphs(
        &mut self,
        paragraphs: impl IntoIterator<Item = impl Into<Styled>>,
    ) -> Result {
        self.print_lines(
            paragraphs.into_iter().flat_map(|text| wrap(&text.into(), PARAGRAPH_WIDTH)),
        )
    }

    /// Prints a line that the player will copy, so none of its characters is replaced with ASCII.
    pub fn print_verbatim(&mut self, line: &str) -> Result {
        self.write_with(|output| writeln!(output, "{}", printable(line)))
    }

    /// Prints the reason why some input was not accepted.
    pub fn print_warning(&mut self, cause: impl Display) -> Result {
        self.print_line(Styled::warning(cause))
    }

    /// Prints `text` unchanged, so it must be safe for a terminal and have its own line ends.
    pub fn write_text(&mut self, text: &str) -> Result {
        self.write_with(|output| output.write_all(text.as_bytes()))
    }

    /// Lets `write` print through a buffer. What it writes must be safe for a terminal.
    pub fn write_with(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
        let mut output = BufWriter::new(&mut self.output);
        write(&mut output)?;
        output.flush()?;
        Ok(())
    }

    /// Prints `lines`, each followed by `terminator`.
    fn write_styled(
        &mut self,
        lines: impl IntoIterator<Item = Styled>,
        terminator: &str,
    ) -> Result {
        let mut text = String::new();
        for line in lines {
            for (tone, span) in line.spans() {
                let style = if self.color { ansi_style(*tone) } else { Style::new() };
                // `{style}` turns the style on, and `{style:#}` turns it off.
                let _ = write!(text, "{style}{}{style:#}", glyphs::fit_to_terminal(span));
            }
            text += terminator;
        }
        self.write_text(&text)
    }

    /// Drops what has been typed or pasted and not read, which the shell would otherwise run.
    pub fn discard_typing(&self) {
        #[cfg(unix)]
        if self.stdin_is_terminal {
            let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
        }
    }

    /// Repeats `prompt` until a line has some text. The end of the input is [`Failure::Quit`].
    pub fn ask(&mut self, prompt: &str) -> Result<String> {
        self.ask_with(prompt, Typing::Shown)
    }

    /// Asks as [`Console::ask`] does, but neither the terminal nor the transcript shows the answer.
    pub fn ask_hidden(&mut self, prompt: &str) -> Result<String> {
        let _echo_guard = if self.stdin_is_terminal { Some(EchoGuard::new()) } else { None };
        self.ask_with(prompt, Typing::Hidden)
    }

    /// Asks for lines up to an empty one. The end of the input is [`Failure::Quit`].
    pub fn ask_for_lines(&mut self, prompt: &str) -> Result<String> {
        self.print_line(Styled::new(Tone::Strong, prompt))?;

        let mut text = String::new();
        while text.len() < MAX_PASTE_BYTES {
            let line = match self.read_line()?.ok_or(Failure::Quit)? {
                Ok(line) if line.text.trim().is_empty() => break,
                Ok(line) => line.text,
                Err(unusable) => unusable.text.unwrap_or(char::REPLACEMENT_CHARACTER.into()),
            };
            if !self.is_interactive() {
                self.print_line(&line)?;
            }
            text.push_str(&line);
            text.push('\n');
        }
        Ok(text)
    }

    fn ask_with(&mut self, prompt: &str, typing: Typing) -> Result<String> {
        loop {
            self.write_styled([Styled::new(Tone::Strong, prompt)], " ")?;
            let answer = self.read_line();

            // The prompt's line must be ended, also if the reading has failed.
            match (&answer, typing) {
                // The terminal has shown the answer and its line end.
                (Ok(Some(_)), Typing::Shown) if self.is_interactive() => {}
                (Ok(Some(Ok(line))), Typing::Shown) => self.print_line(line.content())?,
                _ => self.print_line("")?,
            }

            match answer?.ok_or(Failure::Quit)? {
                Ok(line) if line.content().is_empty() => {}
                Ok(line) => return Ok(line.content().to_owned()),
                Err(unusable) => self.print_warning(unusable.cause)?,
            }
        }
    }

    fn read_line(&mut self) -> Result<Option<CheckedLine>> {
        self.input.get_or_insert_with(StdinLines::from_stdin).next_line()
    }
}

/// Whether the output supports colour, and variables such as `NO_COLOR` allow it. A terminal of the
/// VT100 family gets colour only if it is forced.
fn environment_wants_color() -> bool {
    let is_allowed = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let is_forced = std::env::var_os("CLICOLOR_FORCE").is_some();
    is_allowed && (is_forced || !glyphs::is_vt_terminal())
}

fn ansi_style(tone: Tone) -> Style {
    let style = TextStyle::for_tone(tone);
    let color = |index: Option<u8>| index.map(|index| Ansi256Color(index).into());
    Style::new()
        .fg_color(color(style.foreground))
        .bg_color(color(style.background))
        .effects(Effects::new().set(Effects::BOLD, style.bold))
}
