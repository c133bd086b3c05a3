//! The two rows at the bottom of a screen, which name the keys that work at the moment.

use play::text::{Styled, Tone};
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::target::{Target, key_named};

/// The column at which each row starts.
const LEFT: u16 = 1;
/// The columns between two entries.
const GAP: u16 = 3;

/// A list of keys, each with what it does. Every name in it can be clicked.
#[derive(Default)]
pub struct Footer {
    entries: Vec<Entry>,
}

struct Entry {
    /// The names of one or more keys, with spaces between them.
    keys: String,
    effect: String,
}

impl Footer {
    /// Adds `keys`, such as `u` or `← →`, and their `effect`.
    pub fn add(&mut self, keys: &str, effect: &str) {
        self.add_if(true, keys, effect);
    }

    /// Adds `keys` and their `effect` if they work at the moment.
    pub fn add_if(&mut self, works: bool, keys: &str, effect: &str) {
        if works {
            self.entries.push(Entry { keys: keys.into(), effect: effect.into() });
        }
    }

    /// Adds the two keys that end most footers: Esc with this `effect`, and `q`.
    pub fn add_exits(&mut self, effect: &str) {
        self.add("Esc", effect);
        self.add("q", "quit");
    }

    /// Draws the footer, unless a status message of several rows has taken its rows.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        if canvas.has_long_status() {
            return;
        }
        let mut x = LEFT;
        let mut y = canvas.status_row() + 1;
        for entry in &self.entries {
            let width = entry.keys.width() + 1 + entry.effect.width();
            if usize::from(x) + width > canvas.size().width.into() {
                x = LEFT;
                y += 1;
            }
            debug_assert!(y < canvas.size().height, "{} does not fit", entry.effect);
            x = entry.draw(canvas, x, y) + GAP;
        }
    }
}

impl Entry {
    /// Draws this entry from `x` on, and returns the column after it.
    fn draw(&self, canvas: &mut Canvas<'_>, mut x: u16, y: u16) -> u16 {
        for name in self.keys.split(' ') {
            let text = Styled::new(Tone::Strong, format_args!("{name} "));
            x = draw_as_key(canvas, x, y, text, name);
        }
        // A click on the effect presses the last key, unless the keys are opposite arrows.
        let is_pair_of_arrows = self.keys.contains(['←', '↑']);
        let last_key = self.keys.rsplit(' ').next().unwrap_or_default();
        let effect = Styled::new(Tone::Faint, &self.effect);
        if is_pair_of_arrows {
            canvas.text(x, y, effect)
        } else {
            draw_as_key(canvas, x, y, effect, last_key)
        }
    }
}

/// Draws `text` as a button for the key called `name`, if that is one key.
fn draw_as_key(canvas: &mut Canvas<'_>, x: u16, y: u16, text: Styled, name: &str) -> u16 {
    match key_named(name) {
        Some(key) => canvas.button(x, y, text, Target::Key(key)),
        None => canvas.text(x, y, text),
    }
}
