//! Tests of the standard board's rules, against published counts and a plain list of its lines.

use std::collections::HashSet;

use core_board::{Cell, Column, Game, Outcome, PlayError, Player, Position, Row, SetupError};
use proptest::prelude::*;
use rstest::rstest;

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

/// Counts the sequences of `length` legal moves from `position`.
fn perft(position: Position, length: u32) -> usize {
    match length {
        1 => position.legal_moves().count(),
        _ => position.successors().map(|(_, next)| perft(next, length - 1)).sum(),
    }
}

#[test]
fn move_sequences_match_the_known_counts() {
    let counts = [1, 2, 3, 4, 5, 6, 7, 8].map(|length| perft(Position::default(), length));
    assert_eq!(counts, [7, 49, 343, 2401, 16807, 117_649, 823_536, 5_673_234]);
}

#[test]
fn distinct_positions_match_the_known_counts() {
    let mut positions = HashSet::from([Position::default()]);
    let mut counts = vec![positions.len()];
    for _ in 0..8 {
        let successors = positions.iter().flat_map(|position| position.successors());
        positions = successors.map(|(_, next)| next).collect();
        counts.push(positions.len());
    }
    assert_eq!(counts, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275]);
}

/// Returns the four cells from `start` in steps of `across` and `up`, if all are on the board.
fn line_from(start: Cell, across: isize, up: isize) -> Option<Vec<Cell>> {
    let mut line = Vec::new();
    for step in 0..4 {
        let column = *Column::ALL.get(start.column.index().checked_add_signed(step * across)?)?;
        let row = *Row::ALL.get(start.row.index().checked_add_signed(step * up)?)?;
        line.push(Cell { column, row });
    }
    Some(line)
}

/// Lists every four in a row by its coordinates, without bitboards.
fn all_lines() -> Vec<Vec<Cell>> {
    let mut lines = Vec::new();
    for start in Cell::all() {
        for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            if let Some(line) = line_from(start, across, up) {
                lines.push(line);
            }
        }
    }
    lines
}

/// Draws a column from a linear congruential generator, so that every run plays the same games.
fn random_column(state: &mut u64) -> Column {
    const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
    *state = state.wrapping_mul(MULTIPLIER).wrapping_add(1);
    let high_bits = (*state >> 33) as usize;
    Column::ALL[high_bits % Column::ALL.len()]
}

#[test]
fn all_69_lines_win_and_nothing_else_does() {
    let lines = all_lines();
    assert_eq!(lines.len(), 69);

    let mut lines_seen = HashSet::new();
    let mut random_state = 1;
    for _ in 0..6000 {
        let mut position = Position::default();
        while position.outcome().is_none() {
            let mover = position.mover();
            let Ok(next) = position.play(random_column(&mut random_state)) else { continue };
            position = next;

            let is_complete =
                |line: &&Vec<Cell>| line.iter().all(|&cell| position.owner(cell) == Some(mover));
            let complete_lines: Vec<_> = lines.iter().filter(is_complete).collect();
            assert_eq!(position.outcome() == Some(Outcome::Win(mover)), !complete_lines.is_empty());

            let cells: HashSet<Cell> = complete_lines.iter().copied().flatten().copied().collect();
            assert_eq!(position.winning_cells().collect::<HashSet<_>>(), cells);
            lines_seen.extend(complete_lines);
        }
    }
    assert_eq!(lines_seen.len(), 69);
}

#[rstest]
#[case::on_the_last_cell("211131416572345677654327654322345677654321", Some(Player::Second), 4)]
#[case::edge_diagonal("76654554144", Some(Player::First), 4)]
#[case::edge_column("7171717", Some(Player::First), 4)]
#[case::five_in_a_row("112244553", Some(Player::First), 5)]
#[case::over_the_top_of_a_column("21717116161", None, 0)]
#[case::round_the_side("6677112", None, 0)]
fn wins_are_found_and_marked(
    #[case] moves: &str,
    #[case] winner: Option<Player>,
    #[case] marked: usize,
) {
    let position = game(moves).position();
    assert_eq!(position.outcome(), winner.map(Outcome::Win));
    assert_eq!(position.winning_cells().count(), marked);
}

#[test]
fn a_full_column_is_refused_and_the_same_player_moves_again() {
    let mut played = game("111111");
    let first = Column::ALL[0];
    assert_eq!(played.play(first), Err(PlayError::ColumnFull(first)));
    assert_eq!(played, game("111111"));
}

#[rstest]
#[case("4 4 5 3")]
#[case("4,4,5,3")]
#[case(" 44\t53 ")]
fn moves_read_the_same_in_every_form(#[case] text: &str) {
    assert_eq!(game(text).to_string(), "4453");
}

#[rstest]
#[case("1111111", "move 7: column 1 is full")]
#[case("448", "move 3: '8' is not a column")]
#[case("4\u{1b}", r"move 2: '\u{1b}' is not a column")]
#[case("71717171", "move 8: column 1 comes after the end of the game: the first player has won")]
fn bad_moves_name_their_place(#[case] text: &str, #[case] message: &str) {
    let error = text.parse::<Game>().unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}

#[rstest]
#[case("7/7/7/7/r6/1y5 r 1", "float")]
#[case("7/7/7/7/7/rrr4 y 1", "disc counts")]
#[case("7/7/7/7/7/rry4 r 1", "side to move")]
#[case("7/7/7/7/7/rry5 y 1", "row 6")]
#[case("7/7/7/7/7 r 1", "six rows")]
#[case("7/7/7/7/yyyy3/rrrr3 r 5", "has won")]
fn bad_fens_name_the_cause(#[case] fen: &str, #[case] cause: &str) {
    let error = Position::from_fen(fen).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

proptest! {
    #[test]
    fn any_game_survives_its_notations_and_undo(
        columns in prop::collection::vec(0..7_usize, 0..60),
    ) {
        let mut played = Game::default();
        for column in columns {
            let before = played.clone();
            if played.play(Column::ALL[column]).is_ok() {
                let mut undone = played.clone();
                prop_assert_eq!(undone.undo(), Some(Column::ALL[column]));
                prop_assert_eq!(undone, before);
            }
        }
        prop_assert_eq!(Position::from_fen(&played.position().to_fen()), Ok(played.position()));
        prop_assert_eq!(game(&played.to_string()), played);
    }

    #[test]
    fn any_text_is_refused_or_round_trips(
        text in prop_oneof![".*", "([ry1-7]{1,7}/){5}[ry1-7]{1,7} [ry] 1", "[0-8 ,]*"],
    ) {
        if let Ok(position) = Position::from_fen(&text) {
            prop_assert_eq!(Position::from_fen(&position.to_fen()), Ok(position));
        }
        match text.parse::<Game>() {
            Ok(parsed) => prop_assert_eq!(game(&parsed.to_string()), parsed),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn a_game_from_any_start_and_its_mirror_image_round_trip(
        columns in prop::collection::vec(0..7_usize, 0..42),
        start_move in 0..42_usize,
    ) {
        let mut whole = Game::default();
        let mut mirrored = Game::default();
        for index in columns {
            // An illegal move is skipped in both games.
            let _ = whole.play(Column::from_index(index).unwrap());
            let _ = mirrored.play(Column::from_number(7 - index as u8).unwrap());
        }
        prop_assert_eq!(whole.position().mirrored(), mirrored.position());

        let start = whole.truncated(start_move).position();
        prop_assert_eq!(start.to_string().parse(), Ok(start));
        let bitboards = Player::ALL.map(|player| start.bitboard(player));
        prop_assert_eq!(Position::from_bitboards(bitboards), Ok(start));

        let mut game = Game::starting_at(start);
        for &column in whole.moves().iter().skip(start_move) {
            game.play(column).unwrap();
        }
        prop_assert_eq!(format!("{game:#}").parse(), Ok(game));
    }
}

#[rstest]
#[case([1 << 6, 0], 6)]
#[case([1, 1], 0)]
#[case([0, 1 << 56], 56)]
fn a_bit_that_is_no_disc_is_refused(#[case] discs: [u64; 2], #[case] bit: u32) {
    assert_eq!(Position::from_bitboards(discs), Err(SetupError::StrayBit(bit)));
}
