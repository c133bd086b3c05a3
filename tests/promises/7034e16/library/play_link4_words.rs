//! Tests of the text that `play::link4` makes. They check its facts, and not its wording.

use ai::link4::{Opponent, Score, Value, Verdict};
use ai::{Context, Limits, Rng};
use core_board::{Cell, Outcome, Player, Variant};
use play::link4::graph::{self, Graph};
use play::link4::{Seats, ShownMove, Tally, explain_words, review_words, words};
use play::text::{Styled, Tone};

use crate::support::{AMPLE_TIME, MISSED_WIN, MISSED_WIN_INDEX, assert_has_words, board, cell};
use crate::support::{column, game, review, solver, text_of, text_of_all, variant};

const HUMAN_FIRST: Seats = Seats::HumanIs(Player::First);

/// Counts the discs of each player that `lines` draw.
fn disc_counts(lines: &[Styled]) -> [usize; 2] {
    Player::ALL.map(|player| {
        let spans = lines.iter().flat_map(Styled::spans);
        spans.filter(|(tone, _)| *tone == Tone::Disc(player)).count()
    })
}

#[test]
fn scripts_can_find_the_computers_move() {
    assert_eq!(words::reply(column(4)), "Computer plays 4");
}

#[test]
fn the_players_have_letters_and_names() {
    assert_eq!(Player::ALL.map(|player| words::letter(player, Seats::Neutral)), ['X', 'O']);
    assert_eq!(Player::ALL.map(|player| words::letter(player, HUMAN_FIRST)), ['M', 'C']);
    assert_ne!(words::name(Player::First, HUMAN_FIRST), words::name(Player::Second, HUMAN_FIRST));
    assert_eq!(disc_counts(&[words::disc(Player::Second, HUMAN_FIRST)]), [0, 1]);

    assert_has_words(text_of(&words::result(Outcome::Draw, HUMAN_FIRST)));
    assert_has_words(words::tally(Tally::default(), HUMAN_FIRST));
    assert_has_words(words::rules(Variant::STANDARD));
}

#[test]
fn a_board_is_drawn_with_all_its_discs() {
    let last = words::last_cell(&game("445"));
    assert_eq!(last, Some(cell(5, 1)));
    assert_eq!(words::last_cell(&game("")), None);

    let plain = words::board(board("445"), Seats::Neutral, last);
    let marked = words::marked_board(board("445"), Seats::Neutral, last, &[cell(4, 1)]);
    assert_eq!([disc_counts(&plain), disc_counts(&marked)], [[2, 1]; 2]);
    assert_ne!(plain, marked);

    let owner = |_: Cell| Some(Player::Second);
    let full = words::picture(variant("5x4"), owner, Seats::Neutral, None, &[]);
    assert_eq!(disc_counts(&full), [0, 20]);
}

#[test]
fn columns_are_written_and_read_as_numbers() {
    let line = [4, 10, 3].map(column);
    assert_eq!(words::numbers(&line), "4 10 3");
    assert!(text_of(&words::line_of_play(&line, 2)).contains("[10]"));
    assert_eq!(words::numbered_column(variant("10x6"), "10"), Some(column(10)));
    assert_eq!(words::numbered_column(Variant::STANDARD, "10"), None);
}

#[test]
fn only_a_proved_value_has_a_tone() {
    let proved = [Verdict::Win, Verdict::Draw, Verdict::Loss].map(Value::Weak);
    assert_eq!(proved.map(words::tone), [Tone::Good, Tone::Fair, Tone::Bad]);
    assert!(!words::has_estimate(&proved.map(Some)));

    let estimate = Value::Estimate(Value::CLEAR_LEAD);
    assert_eq!(words::tone(estimate), Tone::Plain);
    assert!(words::has_estimate(&[None, Some(estimate)]));
    assert_has_words(words::look(estimate.leaning()));
}

#[test]
fn a_hint_tells_how_soon_a_column_wins() {
    let slowest_win = Value::Exact(Score::new(1).unwrap());
    assert!(words::prospect(slowest_win, board("")).contains("21"));
    assert!(words::badge(slowest_win, board("")).concat().contains("21"));

    let values = solver().hint(board(""), AMPLE_TIME, &Limits::default()).unwrap();
    assert_has_words(words::hint_heading(&values));
    assert_eq!(words::hint(board(""), &values).len(), 7);
}

#[test]
fn a_review_is_put_into_words() {
    let review = review(MISSED_WIN);
    assert_eq!(review_words::key_mistake(&review, HUMAN_FIRST), Some(MISSED_WIN_INDEX));
    assert_eq!(review_words::turning_point(&review, HUMAN_FIRST), Some(MISSED_WIN_INDEX));
    assert!(!review_words::has_estimate(&review));
    assert_has_words(review_words::ESTIMATES);
    assert_has_words(review_words::accuracy(&review, HUMAN_FIRST));
    assert_has_words(text_of_all(&review_words::report(&review, HUMAN_FIRST)));

    let blunder = &review.moves[MISSED_WIN_INDEX];
    assert_has_words(text_of(&review_words::move_mark(MISSED_WIN_INDEX, blunder, HUMAN_FIRST)));
    assert_has_words(review_words::effect(blunder, HUMAN_FIRST));

    let line = [column(1)];
    let shown = ShownMove::new(&game(MISSED_WIN), &review, MISSED_WIN_INDEX, &line).unwrap();
    assert_has_words(text_of(&review_words::verdict(&shown, HUMAN_FIRST)));
    assert_has_words(text_of(&review_words::refutation(&shown).unwrap()));
    assert_has_words(text_of_all(&review_words::lesson(&shown, HUMAN_FIRST)));
}

#[test]
fn a_graph_shows_who_leads() {
    let review = review(MISSED_WIN);
    let blunder = &review.moves[MISSED_WIN_INDEX];
    assert_eq!(Player::ALL.map(|player| graph::bar(blunder, player, 6)), [0, 6]);

    let graph = Graph { moves: 2..8, height: 3, step: 2 };
    assert_eq!(graph.left_of(5), graph::INDENT + 6);
    assert!(graph.lines(&review, HUMAN_FIRST).len() > 2 * graph.height);
    assert_has_words(graph::LEGEND);
}

#[test]
fn an_explanation_is_put_into_words() {
    let played = game("11227373");
    let position = played.position();
    let mut context = Context::new(Rng::new(7, 0));
    let careful = Opponent::Careful.explain(&solver(), AMPLE_TIME, &played, &mut context).unwrap();
    assert_eq!(explain_words::avoided_cells(position, &careful), [cell(4, 1)]);
    assert_eq!(disc_counts(&explain_words::board(position, &careful)), [4, 4]);
    assert_has_words(text_of_all(&explain_words::grounds(Opponent::Careful, position, &careful)));
    assert_has_words(text_of_all(&explain_words::report(Opponent::Careful, position, &careful)));

    let perfect = Opponent::Perfect.explain(&solver(), AMPLE_TIME, &played, &mut context).unwrap();
    assert_eq!(explain_words::values(position, &perfect).len(), 7);
}
