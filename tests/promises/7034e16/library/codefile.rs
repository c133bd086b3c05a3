//! Tests of `io_codefile`, which gained no items in this release, but reads more files.

use core_scoring::Rules;
use io_codefile::code_from;

use crate::support::code;

#[test]
fn the_empty_rows_of_a_spreadsheet_are_skipped() {
    let file = ",,,\nY,O,B,R\n;;;\n";
    assert_eq!(code_from(file.as_bytes(), Rules::default()).unwrap(), code("YOBR"));
}

#[test]
fn a_file_may_use_the_players_own_symbols() {
    let symbols = "ant,bee,cat".parse().unwrap();
    let rules = Rules::default().change().symbols(symbols).build().unwrap();
    let secret = code_from("cat ant bee cat\n".as_bytes(), rules).unwrap();
    assert_eq!(format!("{secret:#}"), "CABC");
}
