//! Every size and length of line, against a plain grid.

use std::collections::HashSet;

use core_board::{Board, Cell, Game, Outcome, PlayError, Player, Position, Variant, VariantGame};
use proptest::prelude::*;
use rstest::rstest;

/// The discs of each column, from the bottom.
struct Grid(Vec<Vec<Player>>);

impl Grid {
    fn owner(&self, (column, row): (i32, i32)) -> Option<Player> {
        self.0.get(column as usize)?.get(row as usize).copied()
    }

    fn lined_up(&self, variant: Variant) -> HashSet<(i32, i32)> {
        let mut found = HashSet::new();
        for (column, row) in variant.cells().map(place) {
            for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let steps = 0..variant.connect() as i32;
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
}

fn place(cell: Cell) -> (i32, i32) {
    (cell.column.index() as i32, cell.row.index() as i32)
}

fn any_variant() -> impl Strategy<Value = Variant> {
    prop::sample::select(Variant::all().collect::<Vec<_>>())
}

fn game(variant: &str, moves: &str) -> Result<VariantGame, String> {
    VariantGame::parse(variant.parse().unwrap(), moves).map_err(|error| error.to_string())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(400))]

    #[test]
    fn the_rules_are_those_of_a_plain_grid(variant in any_variant(), picks in prop::collection::vec(0..2520_usize, 200)) {
        let (mut board, mut grid) = (Board::empty(variant), Grid(vec![vec![]; variant.width() as usize]));
        for pick in picks {
            let column = variant.column(pick % grid.0.len()).unwrap();
            let (mover, height) = (Player::ALL[grid.0.concat().len() % 2], grid.0[column.index()].len());
            if height == variant.height() as usize {
                prop_assert_eq!((board.play(column), board.landing(column)), (Err(PlayError::ColumnFull(column)), None));
                continue;
            }
            prop_assert_eq!(board.landing(column).map(place), Some((column.index() as i32, height as i32)));
            board = board.play(column).unwrap();
            grid.0[column.index()].push(mover);
            let lined_up = grid.lined_up(variant);
            let is_full = grid.0.concat().len() == variant.cell_count() as usize;
            let outcome = if lined_up.is_empty() { is_full.then_some(Outcome::Draw) } else { Some(Outcome::Win(mover)) };
            prop_assert_eq!(board.outcome(), outcome);
            prop_assert_eq!(board.winning_cells().map(place).collect::<HashSet<_>>(), lined_up);
            if outcome.is_some() {
                prop_assert_eq!(board.legal_moves().count(), 0);
                break;
            }
        }
        let cells: Vec<_> = variant.cells().map(|cell| grid.owner(place(cell))).collect();
        prop_assert!(variant.cells().map(|cell| board.owner(cell)).eq(cells.iter().copied()));
        prop_assert_eq!(Board::from_cells(variant, &cells), Ok(board));
        grid.0.reverse();
        prop_assert!(variant.cells().all(|cell| board.mirrored().owner(cell) == grid.owner(place(cell))));
    }

    #[test]
    fn a_game_survives_every_notation(variant in any_variant(), picks in prop::collection::vec(0..2520_usize, 0..100), cut in 0..50_usize) {
        let mut played = VariantGame::new(variant);
        for pick in picks {
            let _ = played.play(variant.column(pick % variant.width() as usize).unwrap());
        }
        let numbers: Vec<_> = played.moves().iter().map(ToString::to_string).collect();
        let letters: String = played.moves().iter().map(|column| (b'A' + column.index() as u8) as char).collect();
        for text in [played.to_string(), numbers.join(","), numbers.join(" "), letters] {
            prop_assert_eq!(&VariantGame::parse(variant, &text).unwrap(), &played);
        }
        let mut rest = VariantGame::starting_at(played.truncated(cut).position());
        played.moves().iter().skip(cut).for_each(|&column| rest.play(column).unwrap());
        prop_assert_eq!(VariantGame::parse(variant, &format!("{rest:#}")), Ok(rest));
        prop_assert_eq!(variant.to_string().parse(), Ok(variant));
    }

    #[test]
    fn any_text_is_refused_or_round_trips(variant in any_variant(), text in prop_oneof![".*", "([ry0-9]{1,4}/){3,11}[ry0-9]{1,4} [ry]", "[0-9 ,]*", "[a-k1]*"]) {
        match VariantGame::parse(variant, &text) {
            Ok(parsed) => prop_assert_eq!(VariantGame::parse(variant, &format!("{parsed:#}")), Ok(parsed)),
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
    assert_eq!(game(variant, text).unwrap().to_string(), written);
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
    let error = game(variant, text).unwrap_err();
    assert!(error.starts_with(message), "{error}");
}

#[test]
fn the_standard_types_take_nothing_from_another_board() {
    let wide = game("10x10", "j").unwrap();
    let column = wide.moves()[0];
    assert_eq!(
        Position::default().play(column),
        Err(PlayError::OffBoard(column, Variant::STANDARD))
    );
    assert_eq!(Position::default().landing(column), None);
    let standard = "4453".parse::<Game>().unwrap().position();
    assert_eq!(wide.variant().cells().filter_map(|cell| standard.owner(cell)).count(), 4);
    assert_eq!(Position::from_board(standard.to_board()), Some(standard));
    assert_eq!(Position::from_board(game("7x6 connect 5", "4").unwrap().position()), None);
    assert_eq!(Game::from_variant_game(wide), None);
}
