//! Reads a link to a position on a solver's site or our own: `https://example.org/?pos=4453`.

use std::borrow::Cow;

use super::{fen, moves};
use crate::Board;
use crate::forms::form::Form;
use crate::forms::options::Options;
use crate::forms::reading::Reading;
use crate::forms::record::{NamedFields, with_stated_rules};
use crate::forms::remark::Remark;
use crate::words::is_separator;

pub(super) fn recognizes(text: &str, _: Options) -> bool {
    let first_word = text.split(is_separator).next().unwrap_or_default();
    let has_query = first_word.contains('?') && first_word.contains('=');
    has_query || first_word.contains("://")
}

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    if text.contains(is_separator) {
        return Err(Remark::new("text follows the link"));
    }
    let query = Query::parse(text);
    let options = with_stated_rules(&query, options)?;

    // Our site links to a whole game with the parameter `game`.
    let name = if query.field("pos").is_some() { "pos" } else { "game" };
    let mut values = query.values(name);
    let (Some(position), None) = (values.next(), values.next()) else {
        return Err(Remark::new("it needs its moves once, as in ?pos=4453"));
    };

    if fen::recognizes(position, options) {
        fen::read(position, options)
    } else {
        moves::read_from(Board::empty(options.variant), position, Form::Link, options)
    }
}

/// The decoded parameters of a link, each as its name and its value.
struct Query<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Query<'a> {
    /// Collects the parameters from both the query and the fragment of `link`.
    fn parse(link: &'a str) -> Self {
        // Mail and Markdown put a link between angle brackets.
        let parts = link.trim_end_matches('>').split(['?', '#']).skip(1);
        Self(parts.flat_map(|part| form_urlencoded::parse(part.as_bytes())).collect())
    }

    /// Returns the value of each parameter called `name`.
    fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_ref())
    }
}

impl NamedFields for Query<'_> {
    fn field(&self, name: &str) -> Option<Cow<'_, str>> {
        let (_, value) = self.0.iter().find(|(key, _)| key == name)?;
        Some(Cow::Borrowed(value))
    }

    fn id(&self) -> Option<String> {
        None
    }
}
