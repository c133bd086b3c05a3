//! `https://example.org/?pos=4453`, as the solver sites have it.

use super::moves;
use crate::Board;
use crate::forms::options::Options;
use crate::forms::reading::{Form, Reading};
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
    let query = text.trim_end_matches('>').split(['?', '&', '#']).skip(1);
    match query.filter_map(|field| field.strip_prefix("pos=")).take(2).collect::<Vec<_>>()[..] {
        [moves] => moves::read_from(Board::empty(options.variant), moves, Form::Link, options),
        _ => Err(Remark::new("it needs its moves once, as in ?pos=4453")),
    }
}
