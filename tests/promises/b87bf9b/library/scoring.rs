//! `core_scoring`.

use std::{error::Error, fmt::Display, hash::Hash};

use core_scoring::{Alphabet, Clue, Code, Color, Feedback, Game, History, Preset, Rules, Status};
use core_scoring::{ClueError, CodeError, FeedbackError, GuessError, RulesBuilder, RulesError};

use super::code;

const_functions! {
    Alphabet::noun: fn(Alphabet) -> &'static str;
    Alphabet::symbol: fn(Alphabet, Color) -> char;
    Color::index: fn(Color) -> usize;
    Color::name: fn(Color) -> &'static str;
    Feedback::exact: fn(Feedback) -> usize;
    Feedback::non_exact: fn(Feedback) -> usize;
    Game::history: fn(&Game) -> &History;
    History::new: fn(Rules) -> History;
    History::rules: fn(&History) -> Rules;
    Preset::name: fn(Preset) -> &'static str;
    Preset::rules: fn(Preset) -> Rules;
    Rules::allows_repeats: fn(Rules) -> bool;
    Rules::alphabet: fn(Rules) -> Alphabet;
    Rules::change: fn(Rules) -> RulesBuilder;
    Rules::guesses: fn(Rules) -> usize;
    Rules::pegs: fn(Rules) -> usize;
    RulesBuilder::colors: fn(RulesBuilder, usize) -> RulesBuilder;
    RulesBuilder::guesses: fn(RulesBuilder, usize) -> RulesBuilder;
    RulesBuilder::pegs: fn(RulesBuilder, usize) -> RulesBuilder;
    RulesBuilder::repeats: fn(RulesBuilder, bool) -> RulesBuilder;
}
functions! {
    Alphabet::color: fn(Alphabet, char) -> Option<Color>;
    Clue::fits: fn(&Clue, &Code) -> bool;
    Code::pegs: fn(&Code) -> &[Color];
    Code::score: fn(&Code, &Code) -> Feedback;
    CodeError::column: fn(&CodeError) -> Option<usize>;
    Game::guess: fn(&mut Game, Code) -> Result<Feedback, GuessError>;
    Game::guesses_left: fn(&Game) -> usize;
    Game::new: fn(Rules, Code) -> Result<Game, CodeError>;
    Game::revealed: fn(&Game) -> Option<Code>;
    Game::status: fn(&Game) -> Status;
    Game::undo: fn(&mut Game) -> Option<Clue>;
    History::clues: fn(&History) -> &[Clue];
    History::fits: fn(&History, &Code) -> bool;
    History::is_solved: fn(&History) -> bool;
    History::pop: fn(&mut History) -> Option<Clue>;
    History::push: fn(&mut History, Clue) -> Result<(), ClueError>;
    Rules::code: fn(Rules, &[Color]) -> Result<Code, CodeError>;
    Rules::code_at: fn(Rules, usize) -> Option<Code>;
    Rules::code_count: fn(Rules) -> usize;
    Rules::colors: fn(Rules) -> &'static [Color];
    Rules::feedback: fn(Rules, usize, usize) -> Result<Feedback, FeedbackError>;
    Rules::parse_code: fn(Rules, &str) -> Result<Code, CodeError>;
    Rules::parse_feedback: fn(Rules, &str) -> Result<Feedback, FeedbackError>;
    RulesBuilder::build: fn(RulesBuilder) -> Result<Rules, RulesError>;
    FeedbackError::NoPlaceLeft: fn(usize) -> FeedbackError;
    FeedbackError::TooManyPegs: fn(usize) -> FeedbackError;
    RulesError::Colors: fn(usize) -> RulesError;
    RulesError::Guesses: fn(usize) -> RulesError;
    RulesError::Pegs: fn(usize) -> RulesError;
    RulesError::TooFewColors: fn(usize, usize) -> RulesError;
}
traits! { shared
    Alphabet, Color: [Copy + Ord + Hash];
    Code, Feedback: [Copy + Ord + Hash + Display];
    Clue, Preset, Status: [Copy + Eq + Hash];
    Rules: [Copy + Eq + Hash + Default + Display];
    RulesBuilder: [Copy];
    History: [Clone + Eq + Hash];
    Game: [Clone + Eq];
    FeedbackError, RulesError: [Copy + Eq + Error];
    CodeError: [Clone + Eq + Error];
    GuessError: [Clone + Eq + Error + From<CodeError>];
    ClueError: [Clone + Eq + Error + From<CodeError> + From<FeedbackError>];
}
const _: ([Color; 10], &[Preset]) = (Color::ALL, Preset::ALL);
const _: () = assert!(Rules::MAX_PEGS >= 8_usize);
const _: fn(CodeError) -> Option<usize> =
    |error| if let CodeError::ZeroForO { column, .. } = error { Some(column) } else { None };

#[test]
fn colours() {
    let symbols = |alphabet: Alphabet| String::from_iter(Color::ALL.map(|c| alphabet.symbol(c)));
    assert_eq!([Alphabet::Letters, Alphabet::Digits].map(symbols), ["RYBOGPWCMK", "0123456789"]);
    assert_eq!([Alphabet::Letters, Alphabet::Digits].map(Alphabet::noun), ["colour", "digit"]);
    let names = Color::ALL.map(Color::name).join(" ");
    assert_eq!(names, "red yellow blue orange green purple white cyan magenta black");
    assert_eq!(['k', '@'].map(|c| Alphabet::Letters.color(c).map(Color::index)), [Some(9), None]);
}

#[test]
fn rules() {
    for (preset, name, sizes, repeats, alphabet) in [
        (Preset::Standard, "standard", [4, 5, 10, 625], true, Alphabet::Letters),
        (Preset::Classic, "classic", [4, 6, 10, 1296], true, Alphabet::Letters),
        (Preset::Super, "super", [5, 8, 12, 32768], true, Alphabet::Letters),
        (Preset::BullsAndCows, "bulls-and-cows", [4, 10, 10, 5040], false, Alphabet::Digits),
    ] {
        let rules = preset.rules();
        assert!(Preset::ALL.contains(&preset));
        assert_eq!(
            [rules.pegs(), rules.colors().len(), rules.guesses(), rules.code_count()],
            sizes
        );
        assert_eq!((rules.allows_repeats(), rules.alphabet()), (repeats, alphabet));
        assert_eq!(preset.name(), name);
    }
    let base = Rules::default().change();
    assert_eq!(base.build(), Ok(Preset::Standard.rules()));
    assert_eq!(base.pegs(8).colors(10).guesses(1000).build().unwrap().code_count(), 100_000_000);
    assert_eq!(base.pegs(0).build(), Err(RulesError::Pegs(0)));
    assert_eq!(base.colors(0).build(), Err(RulesError::Colors(0)));
    assert_eq!(base.guesses(0).build(), Err(RulesError::Guesses(0)));
    assert_eq!(base.colors(3).repeats(false).build(), Err(RulesError::TooFewColors(4, 3)));
}

#[test]
fn codes() {
    let (rules, secret) = (Rules::default(), code("yellow orange blue red"));
    assert_eq!(format!("{secret} {secret:#}"), "Y O B R YOBR");
    assert_eq!(rules.code(&[1, 3, 2, 0].map(|index| Color::ALL[index])), Ok(secret));
    assert_eq!((rules.code_at(210), rules.code_at(625)), (Some(secret), None));
    let mut codes: Box<dyn Iterator<Item = Code> + Send + Sync> = Box::new(rules.codes());
    assert_eq!(codes.nth(210), Some(secret));
    assert!(code("RGGG") < secret);
    let Err(CodeError::WrongLength { found, rules: broken, .. }) = rules.code(&secret.pegs()[1..])
    else {
        panic!("three pegs are too few")
    };
    assert_eq!((found, broken), (3_usize, rules));
    let error = rules.parse_code("YOKR").unwrap_err();
    assert_eq!(error.column(), Some(3));
    let CodeError::UnknownColor { text, column, rules: broken, .. } = error else { panic!() };
    assert_eq!((text, column, broken), ("K".to_owned(), 3_usize, rules));
    assert_eq!(rules.parse_code(""), Err(CodeError::NotACode(rules)));
    assert_eq!(Preset::BullsAndCows.rules().parse_code("0112"), Err(CodeError::Repeated('1')));
}

#[test]
fn feedback_and_clues() {
    let (rules, guess) = (Rules::default(), code("YBOB"));
    let feedback = code("YOBR").score(&guess);
    assert_eq!((feedback.exact(), feedback.non_exact()), (1, 2));
    assert_eq!(feedback.to_string(), "1 exact, 2 non-exact");
    assert_eq!(["1 2", "1,2", "12"].map(|text| rules.parse_feedback(text)), [Ok(feedback); 3]);
    assert_eq!(rules.parse_feedback("@"), Err(FeedbackError::NotTwoNumbers));
    assert_eq!(rules.feedback(3, 2), Err(FeedbackError::TooManyPegs(4)));
    assert_eq!(rules.feedback(3, 1), Err(FeedbackError::NoPlaceLeft(3)));
    let (clue, mut history) = (Clue { guess, feedback }, History::new(rules));
    history.push(clue).unwrap();
    assert!(clue.fits(&code("YOBR")) && history.fits(&code("YOBR")) && !history.fits(&guess));
    let large = Preset::Super.rules();
    let (long, five) = (large.code_at(0).unwrap(), large.feedback(5, 0).unwrap());
    assert!(matches!(history.push(Clue { guess: long, feedback }), Err(ClueError::Guess(_))));
    let too_many = ClueError::Feedback(FeedbackError::TooManyPegs(4));
    assert_eq!(history.push(Clue { guess, feedback: five }), Err(too_many));
    assert_eq!((history.rules(), history.clues()), (rules, &[clue][..]));
    assert_eq!([history.pop(), history.pop()], [Some(clue), None]);
}

#[test]
fn games() {
    let (rules, secret) = (Rules::default().change().guesses(1).build().unwrap(), code("YOBR"));
    let state = |game: &Game| match game.status() {
        Status::Playing => ("playing", game.guesses_left(), game.revealed()),
        Status::Won => ("won", game.guesses_left(), game.revealed()),
        Status::Lost => ("lost", game.guesses_left(), game.revealed()),
    };
    let mut game = Game::new(rules, secret).unwrap();
    let long = game.guess(Preset::Super.rules().code_at(0).unwrap());
    assert!(matches!(long, Err(GuessError::Code(CodeError::WrongLength { .. }))));
    assert_eq!(state(&game), ("playing", 1, None));
    assert_eq!(game.guess(code("BOGB")).ok(), rules.feedback(1, 1).ok());
    assert_eq!(state(&game), ("lost", 0, Some(secret)));
    assert_eq!(game.guess(secret), Err(GuessError::GameOver));
    assert_eq!(game.undo().map(|clue| clue.guess), Some(code("BOGB")));
    game.guess(secret).unwrap();
    assert_eq!((state(&game), game.history().is_solved()), (("won", 0, Some(secret)), true));
}
