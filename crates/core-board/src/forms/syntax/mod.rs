//! The lexical layer of the reader. It finds the pieces of a text, and builds no board from them.

pub(super) mod brackets;
pub(super) mod grid_line;
pub(super) mod line_words;
pub(super) mod marks;
pub(super) mod python;
pub(super) mod quotes;
