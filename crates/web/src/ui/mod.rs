//! What every screen draws with: controls that stand for actions, and styled text.
//!
//! A control carries no code. Its `data-do` attribute is the index of a [`UiAction`] in a list that
//! [`Ui`] builds while the frame is drawn, and the page's script sends that index back.

mod action;
mod button;
mod context;
mod text;

pub use self::action::UiAction;
pub use self::button::Button;
pub use self::context::{SelectOption, Transient, Ui};
pub use self::text::{paragraphs, styled, tone_class, waiting};
