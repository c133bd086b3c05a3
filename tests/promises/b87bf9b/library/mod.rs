//! Every public item of the four libraries. The macros check shapes as they compile; the tests
//! check results, and the shapes that have no name, such as `impl Iterator`.

// Signatures are spelled out in full.
#![allow(clippy::type_complexity)]

/// Each function or tuple variant coerces to this pointer type.
macro_rules! functions {
    ($($function:path: $pointer:ty;)*) => { $(const _: $pointer = $function;)* };
}

/// As `functions!`, and each can be called from a `const fn`.
macro_rules! const_functions {
    ($($function:path: fn($($argument:ty),*) -> $result:ty;)*) => {$(
        const _: fn($($argument),*) -> $result = $function;
        const _: fn() = {
            const fn call() {
                let _ = std::mem::ManuallyDrop::new($function($(super::any::<$argument>()),*));
            }
            call
        };
    )*};
}

/// Each type has these public fields.
macro_rules! fields {
    ($($owner:ty { $($field:ident: $type:ty),* })*) => {
        $($(const _: fn($owner) -> $type = |value| value.$field;)*)*
    };
}

/// Each type meets these bounds. All are `Debug`, and `shared` adds `Send` and `Sync`.
macro_rules! traits {
    (shared $($($type:ty),+: [$($bounds:tt)*];)*) => {
        traits! { $($($type),+: [Send + Sync + $($bounds)*];)* }
    };
    ($($($type:ty),+: [$($bounds:tt)*];)*) => {$(
        const _: () = {
            const fn meets<T: std::fmt::Debug + $($bounds)*>() {}
            $(meets::<$type>();)+
        };
    )*};
}

mod arena;
mod board;
mod codefile;
mod link4;
mod mastermind;
mod scoring;
mod strategy;

/// An argument for a call that is compiled and never made.
const fn any<T>() -> T {
    unreachable!()
}

fn game(moves: &str) -> core_board::Game {
    moves.parse().unwrap()
}

fn column(number: usize) -> core_board::Column {
    core_board::Column::ALL[number - 1]
}

fn code(text: &str) -> core_scoring::Code {
    core_scoring::Rules::default().parse_code(text).unwrap()
}

fn solver() -> ai::link4::Solver {
    ai::link4::Solver::new(&Default::default()).unwrap()
}

fn raised() -> ai::StopFlag {
    let stop = ai::StopFlag::default();
    stop.raise();
    stop
}
