//! The scoring rule against its plain two-pass form, and the course of a game.

use core_scoring::{Code, Game, GuessError, Preset, Rules, Status};
use proptest::prelude::*;
use rstest::rstest;

fn code(text: &str) -> Code {
    Rules::default().parse_code(text).unwrap()
}

fn score(secret: &Code, guess: &Code) -> (usize, usize) {
    let feedback = secret.score(guess);
    (feedback.exact(), feedback.non_exact())
}

/// Strikes out the exact pegs, then pairs off what is left.
fn two_passes(secret: &Code, guess: &Code) -> (usize, usize) {
    let others = secret.pegs().iter().zip(guess.pegs()).filter(|(secret, guess)| secret != guess);
    let (mut unpaired, guessed): (Vec<_>, Vec<_>) =
        others.map(|(&secret, &guess)| (secret, guess)).unzip();
    let exact = secret.pegs().len() - unpaired.len();
    let pair_off =
        |peg| Some(unpaired.swap_remove(unpaired.iter().position(|&other| other == peg)?));
    (exact, guessed.into_iter().filter_map(pair_off).count())
}

#[rstest]
#[case("YOBR", "BOGB", (1, 1))]
#[case("RYBO", "RRYY", (1, 1))]
#[case("RYBO", "RRRR", (1, 0))]
#[case("RYBO", "OBYR", (0, 4))]
fn no_peg_is_counted_twice(
    #[case] secret: &str,
    #[case] guess: &str,
    #[case] expected: (usize, usize),
) {
    assert_eq!(score(&code(secret), &code(guess)), expected);
}

#[test]
fn all_standard_pairs_score_as_in_two_passes() {
    let codes: Vec<_> = Rules::default().codes().collect();
    assert_eq!(codes.len(), 625);
    for secret in &codes {
        for guess in &codes {
            assert_eq!(score(secret, guess), two_passes(secret, guess), "{secret} and {guess}");
        }
    }
}

proptest! {
    #[test]
    fn pairs_of_any_size_score_as_in_two_passes(pegs in 1..=8_usize, colors in 1..=10_usize, picks: [usize; 2]) {
        let rules = Rules::default().change().pegs(pegs).colors(colors).build().unwrap();
        let [secret, guess] = picks.map(|pick| rules.code_at(pick % rules.code_count()).unwrap());
        prop_assert_eq!(score(&secret, &guess), two_passes(&secret, &guess));
    }
}

#[rstest]
#[case(Preset::Classic, 1296)]
#[case(Preset::BullsAndCows, 5040)]
fn codes_are_listed_once_each_in_order(#[case] preset: Preset, #[case] count: usize) {
    let rules = preset.rules();
    let codes: Vec<_> = rules.codes().collect();
    assert_eq!((codes.len(), rules.code_count()), (count, count));
    assert!(codes.is_sorted_by(|a, b| a < b));
    assert!(codes.iter().all(|code| rules.code(code.pegs()) == Ok(*code)));
}

#[rstest]
#[case::right("YOBR", Status::Won)]
#[case::wrong("RRRR", Status::Lost)]
fn the_tenth_guess_decides(#[case] last: &str, #[case] status: Status) {
    let mut game = Game::new(Rules::default(), code("YOBR")).unwrap();
    for _ in 0..9 {
        game.guess(code("GGGG")).unwrap();
    }
    assert_eq!((game.status(), game.revealed()), (Status::Playing, None));
    game.guess(code(last)).unwrap();
    assert_eq!((game.status(), game.revealed()), (status, Some(code("YOBR"))));
    assert_eq!(game.guess(code("YOBR")), Err(GuessError::GameOver));
}

#[test]
fn a_forbidden_repeat_spends_no_guess() {
    let rules = Rules::default().change().repeats(false).build().unwrap();
    let mut game = Game::new(rules, code("YOBR")).unwrap();
    assert!(game.guess(code("RRYB")).unwrap_err().to_string().contains("R appears more than once"));
    assert_eq!(game.guesses_left(), 10);
}

#[test]
fn a_logged_game_hides_its_secret() {
    assert!(!format!("{:?}", Game::new(Rules::default(), code("YOBR")).unwrap()).contains("YOBR"));
}
