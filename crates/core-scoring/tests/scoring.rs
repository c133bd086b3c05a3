//! Tests of the scoring rule against a plain two-pass form of it, and of the course of a game.

use core_scoring::{Code, Game, GuessError, Preset, Rules, Status};
use proptest::prelude::*;
use rstest::rstest;

fn code(text: &str) -> Code {
    Rules::default().parse_code(text).unwrap()
}

/// Returns the library's exact and non-exact counts.
fn score(secret: &Code, guess: &Code) -> (usize, usize) {
    let feedback = secret.score(guess);
    (feedback.exact(), feedback.non_exact())
}

/// Scores as a person would: strikes out the exact pegs, then pairs off what is left.
fn score_in_two_passes(secret: &Code, guess: &Code) -> (usize, usize) {
    let mut exact = 0;
    let mut secret_left = Vec::new();
    let mut guess_left = Vec::new();
    for (secret_peg, guess_peg) in secret.pegs().iter().zip(guess.pegs()) {
        if secret_peg == guess_peg {
            exact += 1;
        } else {
            secret_left.push(secret_peg);
            guess_left.push(guess_peg);
        }
    }

    let mut non_exact = 0;
    for guess_peg in guess_left {
        if let Some(index) = secret_left.iter().position(|&peg| peg == guess_peg) {
            secret_left.swap_remove(index);
            non_exact += 1;
        }
    }
    (exact, non_exact)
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
            assert_eq!(
                score(secret, guess),
                score_in_two_passes(secret, guess),
                "{secret} and {guess}"
            );
        }
    }
}

proptest! {
    #[test]
    fn pairs_of_any_size_score_as_in_two_passes(
        pegs in 1..=8_usize,
        colors in 1..=10_usize,
        picks: [usize; 2],
    ) {
        let rules = Rules::default().change().pegs(pegs).colors(colors).build().unwrap();
        let [secret, guess] = picks.map(|pick| rules.code_at(pick % rules.code_count()).unwrap());
        prop_assert_eq!(score(&secret, &guess), score_in_two_passes(&secret, &guess));
    }
}

#[rstest]
#[case(Preset::Classic, 1296)]
#[case(Preset::BullsAndCows, 5040)]
fn codes_are_listed_once_each_in_order(#[case] preset: Preset, #[case] count: usize) {
    let rules = preset.rules();
    let codes: Vec<_> = rules.codes().collect();
    assert_eq!(codes.len(), count);
    assert_eq!(rules.code_count(), count);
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
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(game.revealed(), None);

    game.guess(code(last)).unwrap();
    assert_eq!(game.status(), status);
    assert_eq!(game.revealed(), Some(code("YOBR")));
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
    let game = Game::new(Rules::default(), code("YOBR")).unwrap();
    assert!(!format!("{game:?}").contains("YOBR"));
}
