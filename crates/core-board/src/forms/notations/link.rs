//! `https://example.org/?pos=4453`, as the solver sites and ours have it.

use std::borrow::Cow;

use super::{fen, moves};
use crate::Board;
use crate::forms::options::Options;
use crate::forms::reading::{Form, Reading};
use crate::forms::record::{Record, stated_options};
use crate::forms::remark::Remark;
use crate::moves::is_separator;

pub(super) fn claims(text: &str, _: Options) -> bool {
    text.split(is_separator)
        .next()
        .is_some_and(|word| word.contains('?') && word.contains('=') || word.contains("://"))
}

pub(super) fn read(text: &str, options: Options) -> Result<Reading, Remark> {
    if text.contains(is_separator) {
        return Err(Remark::new("text follows the link"));
    }
    let fields = text.trim_end_matches('>').split(['?', '#']).skip(1);
    let query = Query(fields.flat_map(|part| form_urlencoded::parse(part.as_bytes())).collect());
    let options = stated_options(&query, options)?;
    let named = |name| query.0.iter().filter(move |(key, _)| key == name).map(|(_, value)| value);
    // Our site names a whole game so.
    let name = if query.field("pos").is_some() { "pos" } else { "game" };
    match named(name).take(2).collect::<Vec<_>>()[..] {
        [board] if fen::claims(board, options) => fen::read(board, options),
        [moves] => moves::read_from(Board::empty(options.variant), moves, Form::Link, options),
        _ => Err(Remark::new("it needs its moves once, as in ?pos=4453")),
    }
}

struct Query<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl Record for Query<'_> {
    fn field(&self, name: &str) -> Option<Cow<'_, str>> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| Cow::Borrowed(&**value))
    }

    fn id(&self) -> Option<String> {
        None
    }
}
