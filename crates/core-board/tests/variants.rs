//! Tests of the rules on every variant, against a plain grid without bitboards.

use std::collections::HashSet;

use core_board::{Board, Cell, Game, Outcome, PlayError, Player, Position, Variant, VariantGame};
use proptest::prelude::*;
use rstest::rstest;

/// A column's index and a row's index. They are signed, so that a line can leave the board.
type Coordinates = (i32, i32);

/// The reference implementation of a board.
struct PlainGrid {
    variant: Variant,
    /// The discs of each column, from the bottom.
    columns: Vec<Vec<Player>>,
}

impl PlainGrid {
    fn empty(variant: Variant) -> Self {
        Self { variant, columns: vec![Vec::new(); variant.width() as usize] }
    }

    fn disc_count(&self) -> usize {
        self.columns.iter().map(Vec::len).sum()
    }

    fn owner(&self, (column, row): Coordinates) -> Option<Player> {
        self.columns.get(column as usize)?.get(row as usize).copied()
    }

    fn winning_cells(&self) -> HashSet<Coordinates> {
        let mut found = HashSet::new();
        for (column, row) in self.variant.cells().map(coordinates) {
            for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let steps = 0..self.variant.connect() as i32;
                let line: Vec<_> =
                    steps.map(|step| (column + step * across, row + step * up)).collect();
                let owner = self.owner(line[0]);
                if owner.is_some() && line.iter().all(|&cell| self.owner(cell) == owner) {
                    found.extend(line);
                }
            }
        }
        found
    }

    /// Returns how the game stands after a move of `last_mover`.
    fn outcome(&self, last_mover: Player) -> Option<Outcome> {
        if !self.winning_cells().is_empty() {
            Some(Outcome::Win(last_mover))
        } else if self.disc_count() == self.variant.cell_count() as usize {
            Some(Outcome::Draw)
        } else {
            None
        }
    }
}

fn coordinates(cell: Cell) -> Coordinates {
    (cell.column.index() as i32, cell.row.index() as i32)
}

/// Draws a number that picks a column by its remainder. Every width divides 2520, so all columns
/// are equally likely.
fn column_pick() -> impl Strategy<Value = usize> {
    0..2520_usize
}

fn any_variant() -> impl Strategy<Value = Variant> {
    prop::sample::select(Variant::all().collect::<Vec<_>>())
}

fn parse_game(variant: &str, moves: &str) -> Result<VariantGame, String> {
    VariantGame::parse(variant.parse().unwrap(), moves).map_err(|error| error.to_string())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(400))]

    #[test]
    fn the_rules_are_those_of_a_plain_grid(
        variant in any_variant(),
        picks in prop::collection::vec(column_pick(), 200),
    ) {
        let mut board = Board::empty(variant);
        let mut grid = PlainGrid::empty(variant);
        for pick in picks {
            let column = variant.column(pick % variant.width() as usize).unwrap();
            let height = grid.columns[column.index()].len();
            if height == variant.height() as usize {
                prop_assert_eq!(board.play(column), Err(PlayError::ColumnFull(column)));
                prop_assert_eq!(board.landing(column), None);
                continue;
            }
            let landing = board.landing(column).map(coordinates);
            prop_assert_eq!(landing, Some((column.index() as i32, height as i32)));

            let mover = Player::ALL[grid.disc_count() % 2];
            board = board.play(column).unwrap();
            grid.columns[column.index()].push(mover);

            let winning_cells: HashSet<_> = board.winning_cells().map(coordinates).collect();
            prop_assert_eq!(winning_cells, grid.winning_cells());
            prop_assert_eq!(board.outcome(), grid.outcome(mover));
            if board.outcome().is_some() {
                prop_assert_eq!(board.legal_moves().count(), 0);
                break;
            }
        }

        let cells: Vec<_> = variant.cells().map(|cell| grid.owner(coordinates(cell))).collect();
        prop_assert!(variant.cells().map(|cell| board.owner(cell)).eq(cells.iter().copied()));
        prop_assert_eq!(Board::from_cells(variant, &cells), Ok(board));

        grid.columns.reverse();
        for cell in variant.cells() {
            prop_assert_eq!(board.mirrored().owner(cell), grid.owner(coordinates(cell)));
        }
    }

    #[test]
    fn a_game_survives_every_notation(
        variant in any_variant(),
        picks in prop::collection::vec(column_pick(), 0..100),
        start_move in 0..50_usize,
    ) {
        prop_assert_eq!(variant.to_string().parse(), Ok(variant));

        let mut played = VariantGame::new(variant);
        for pick in picks {
            // An illegal move is skipped.
            let _ = played.play(variant.column(pick % variant.width() as usize).unwrap());
        }
        let numbers: Vec<_> = played.moves().iter().map(ToString::to_string).collect();
        let letters: String =
            played.moves().iter().map(|column| (b'A' + column.index() as u8) as char).collect();
        for text in [played.to_string(), numbers.join(","), numbers.join(" "), letters] {
            prop_assert_eq!(&VariantGame::parse(variant, &text).unwrap(), &played);
        }

        let mut rest = VariantGame::starting_at(played.truncated(start_move).position());
        for &column in played.moves().iter().skip(start_move) {
            rest.play(column).unwrap();
        }
        prop_assert_eq!(VariantGame::parse(variant, &format!("{rest:#}")), Ok(rest));
    }

    #[test]
    fn any_text_is_refused_or_round_trips(
        variant in any_variant(),
        text in prop_oneof![".*", "([ry0-9]{1,4}/){3,11}[ry0-9]{1,4} [ry]", "[0-9 ,]*", "[a-k1]*"],
    ) {
        match VariantGame::parse(variant, &text) {
            Ok(parsed) => {
                prop_assert_eq!(VariantGame::parse(variant, &format!("{parsed:#}")), Ok(parsed));
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

#[rstest]
#[case("3x6", "4 to 10 columns, not 3")]
#[case("7x11", "4 to 10 rows, not 11")]
#[case("7x6 connect 7", "3 to 6 discs, not 7")]
#[case("4x4 connect 5", "a line of 5 does not fit on a board of 4x4")]
#[case("8", "like 8x7")]
#[case("8x-7", "like 8x7")]
fn a_bad_variant_names_the_cause(#[case] text: &str, #[case] cause: &str) {
    let error = text.parse::<Variant>().unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[rstest]
#[case("10x6", "4,10,3", "djc")]
#[case("10x6", "10", "j")]
#[case("10x6", "4453", "ddec")]
#[case("10x6", "dd ec", "ddec")]
#[case("9x6", "aI", "19")]
fn moves_are_written_in_the_notation_of_their_board(
    #[case] variant: &str,
    #[case] text: &str,
    #[case] written: &str,
) {
    assert_eq!(parse_game(variant, text).unwrap().to_string(), written);
}

#[rstest]
#[case("5x4", "4463", "move 3: '6' is not a column on 5x4; write moves as numbers from 1 to 5")]
#[case("9x6", "4,10,3", "move 2: '10' is not a column on 9x6")]
#[case("10x6", "4,11,3", "move 2: '11' is not a column on 10x6")]
#[case("10x6", "4103", "move 3: '0' is not a column on 10x6")]
#[case("10x6", "djk", "move 3: 'k' is not a column on 10x6")]
#[case("7x6", "d1 d2", "move 2: '1' is not a column")]
#[case("5x4", "11111", "move 5: column 1 is full")]
#[case("8x7", "7/7/7/7/7/7 r 1", "the board is 7x6, but the game is 8x7")]
#[case("7x6", "10/10/10/r9 y 1", "the board is 10x4, but the game is 7x6")]
fn moves_of_another_board_are_refused(
    #[case] variant: &str,
    #[case] text: &str,
    #[case] message: &str,
) {
    let error = parse_game(variant, text).unwrap_err();
    assert!(error.starts_with(message), "{error}");
}

#[test]
fn the_standard_types_take_nothing_from_another_board() {
    let wide = parse_game("10x10", "j").unwrap();
    let column = wide.moves()[0];
    assert_eq!(
        Position::default().play(column),
        Err(PlayError::OffBoard(column, Variant::STANDARD))
    );
    assert_eq!(Position::default().landing(column), None);
    let standard = "4453".parse::<Game>().unwrap().position();
    assert_eq!(wide.variant().cells().filter_map(|cell| standard.owner(cell)).count(), 4);
    assert_eq!(Position::from_board(standard.to_board()), Some(standard));
    assert_eq!(Position::from_board(parse_game("7x6 connect 5", "4").unwrap().position()), None);
    assert_eq!(Game::from_variant_game(wide), None);
}
