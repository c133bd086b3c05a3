//! The signatures of `core_board::forms`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::vec::IntoIter;

use core_board::forms::{Claim, Document, Entry, Form, Options, Pipe};
use core_board::forms::{ReadError, Reading, Remark, Remedy};
use core_board::{Board, Outcome, Variant, VariantGame, forms};

functions! {
    Document::<IntoIter<String>>::new:
        fn(IntoIter<String>, Options) -> Document<IntoIter<String>>;
    Document::<IntoIter<String>>::of_size:
        fn(Document<IntoIter<String>>, usize) -> Document<IntoIter<String>>;
    Options::expecting: fn(Variant) -> Options;
    Pipe::new: fn(Options) -> Pipe;
    Pipe::read: fn(&mut Pipe, &str) -> Option<Result<Reading, ReadError>>;
    Claim::Score: fn(i32) -> Claim;
    Claim::Outcome: fn(Outcome) -> Claim;
    Reading::name: fn(&Reading) -> String;
    Reading::into_positions: fn(Reading) -> Vec<Reading>;
    Reading::counted_otherwise: fn(&Reading) -> Option<(Remedy, Board)>;
    Remark::remedies: fn(&Remark) -> &[Remedy];
    forms::read: fn(&str, Options) -> Result<Reading, ReadError>;
}

values! {
    forms::MAX_DOCUMENT_BYTES: usize;
}

unit_variants! {
    Form { Moves, Squares, NumberedMoves, Link, Fen, Uci, Cells, Json, Episode, Grid, Row }
    Remedy { CountFromZero, CountFromOne, GiveSize, FreeSize, FreeConnect, ReadAsDocument }
}

fields! {
    Entry { line: usize, reading: Result<Reading, ReadError> }
    Options { variant: Variant, fixes_size: bool, fixes_connect: bool, zero_based: bool,
        joins_numbers: bool }
    Reading { game: VariantGame, form: Form, claim: Option<Claim>, id: Option<String>,
        notes: Vec<Remark> }
    ReadError { form: Option<Form>, remark: Remark, id: Option<String>, is_repeat: bool }
}

traits! {
    Document<IntoIter<String>>: [Send + Sync + Debug + Iterator<Item = Entry>];
    Entry: [Send + Sync + Clone + Debug + Eq];
    Options: [Send + Sync + Copy + Debug + Default + Eq];
    Pipe: [Send + Sync + Debug];
    Claim: [Send + Sync + Copy + Debug + Eq];
    Form: [Send + Sync + Copy + Debug + Eq + Hash + Display];
    Reading: [Send + Sync + Clone + Debug + Eq];
    ReadError: [Send + Sync + Clone + Eq + Error];
    Remark: [Send + Sync + Clone + Debug + Eq + Display];
    Remedy: [Send + Sync + Copy + Debug + Eq];
}
