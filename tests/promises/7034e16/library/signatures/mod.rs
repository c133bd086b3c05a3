//! The types of the public items, which are checked as this module compiles.
//!
//! Each file lists the items of one module with the macros below. A function that takes or
//! returns an `impl Trait` has no type that can be written here, so the tests call it instead.
//! They also cover the variants with named fields, and the traits that a user can implement.

// Signatures are spelled out in full.
#![allow(clippy::type_complexity)]

/// Checks that each function or tuple variant coerces to the given pointer type.
macro_rules! functions {
    ($($function:path: $pointer:ty;)*) => {
        $(const _: $pointer = $function;)*
    };
}

/// Checks what `functions!` does, and that a `const fn` can call each function.
macro_rules! const_functions {
    ($($function:path: fn($($argument:ty),*) -> $result:ty;)*) => {$(
        const _: fn($($argument),*) -> $result = $function;
        const _: fn() = {
            const fn call() {
                let _ = $function($(super::unused_argument::<$argument>()),*);
            }
            call
        };
    )*};
}

/// Checks that each constant has the given type.
macro_rules! values {
    ($($constant:path: $type:ty;)*) => {
        $(const _: $type = $constant;)*
    };
}

/// Checks that each enum has the listed variants, and that they hold no data.
macro_rules! unit_variants {
    ($($owner:ty { $($variant:ident),* })*) => {
        $($(const _: $owner = <$owner>::$variant;)*)*
    };
}

/// Checks that each struct has the listed public fields, with the given types.
macro_rules! fields {
    ($($owner:ty { $($field:ident: $type:ty),* })*) => {
        $($(const _: fn($owner) -> $type = |value| value.$field;)*)*
    };
}

/// Checks that a `match` on the listed variants of each enum needs no further arm.
macro_rules! exhaustive_enums {
    ($($owner:ident $(<$parameter:ty>)? { $($variant:ident),* })*) => {$(
        const _: fn($owner $(<$parameter>)?) = |value| match value {
            $($owner::$variant { .. } => {})*
        };
    )*};
}

/// Checks that a literal with the listed fields of each struct needs no further field.
macro_rules! exhaustive_structs {
    ($($owner:ident { $($field:ident),* })*) => {
        $(const _: fn($owner) -> $owner = |value| $owner { $($field: value.$field),* };)*
    };
}

/// Checks that each type implements the listed traits.
macro_rules! traits {
    ($($type:ty: [$($bounds:tt)*];)*) => {$(
        const _: () = {
            const fn implements<T: $($bounds)*>() {}
            implements::<$type>();
        };
    )*};
}

mod arena;
mod board;
mod forms;
mod link4;
mod mastermind;
mod play_crack;
mod play_explore;
mod play_link4;
mod play_mastermind;
mod play_puzzle;
mod play_root;
mod play_statistics;
mod play_stored;
mod play_text;
mod scoring;
mod strategy;

/// Stands for an argument of a call that is compiled and never made.
const fn unused_argument<T>() -> T {
    unreachable!()
}
