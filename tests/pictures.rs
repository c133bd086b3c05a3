//! The pictures in the docs, drawn from the program's real screens.
//!
//! `INSTA_UPDATE=always cargo test pictures` draws them again.

use std::collections::BTreeMap;
use std::fs;
use std::time::Duration;

use rstest::rstest;
use vt100::{Cell, Color, Screen};

use crate::program::{eventually, path};
use crate::pty::Terminal;

const CELL_WIDTH: u16 = 8;
const CELL_HEIGHT: u16 = 16;
const BACKGROUND: &str = "#14161a";

#[rstest]
#[case("link4", "link4 --strategy perfect --seed 1 --moves 432525445344", "?", "With perfect play")]
#[case(
    "mastermind",
    "mastermind --code-file examples/secret.txt --played BOGB,RRYY",
    "y o?",
    "still fit"
)]
#[case("review", "link4 --two-player --moves 4344441411131373", "v", "from there")]
fn pictures_show_the_real_screens(
    #[case] name: &str,
    #[case] arguments: &str,
    #[case] keys: &str,
    #[case] text: &str,
) {
    let file = path(&format!("docs/images/{name}.svg"));
    let mut terminal = Terminal::start(arguments, &[]);
    terminal.see("quit").press(keys).see(text);
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        // The rest of the frame may still be on its way.
        std::thread::sleep(Duration::from_secs(1));
        fs::write(&file, svg(&terminal.screen())).unwrap();
    }
    let stored = fs::read_to_string(&file).unwrap();
    assert!(
        eventually(|| (svg(&terminal.screen()) == stored).then_some(())).is_some(),
        "{name}.svg is out of date"
    );
}

/// The hex form of a colour in the cube or the grey ramp of the 256-colour palette. The first 16
/// colours depend on the terminal's theme, so they have none.
fn hex(color: Color) -> Option<String> {
    let Color::Idx(index @ 16..) = color else { return None };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// A rectangle within a character's cell: its left, top, width and height, in eighths of the cell.
type Eighths = [u16; 4];

/// The outlines of all rectangles of one colour. One path for each colour keeps the file small.
type Paths = BTreeMap<String, String>;

/// Draws `screen`. Block characters become rectangles, so that no font leaves gaps between them.
fn svg(screen: &Screen) -> String {
    let rows = screen.size().0.get();
    let columns = screen.size().1.get();
    let mut backgrounds = Paths::new();
    let mut blocks = Paths::new();
    let mut letters = String::new();
    for row in 0..rows {
        for column in 0..columns {
            let cell = screen.cell(row, column).unwrap();
            let x = column * CELL_WIDTH;
            let y = row * CELL_HEIGHT;
            let ink = hex(cell.fgcolor()).unwrap_or("#dcdcdc".into());
            if let Some(color) = hex(cell.bgcolor()) {
                *backgrounds.entry(color).or_default() += &outline(x, y, [0, 0, 8, 8]);
            }
            if let Some(parts) = block_parts(cell.contents()) {
                for part in parts {
                    *blocks.entry(ink.clone()).or_default() += &outline(x, y, part);
                }
            } else if !cell.contents().trim().is_empty() {
                letters += &letter(cell, x, y, &ink);
            }
        }
    }

    let mut shapes = String::new();
    for (color, outlines) in backgrounds.iter().chain(&blocks) {
        shapes += &format!("<path fill=\"{color}\" d=\"{outlines}\"/>\n");
    }
    let width = columns * CELL_WIDTH + 20;
    let height = rows * CELL_HEIGHT + 20;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"-10 -10 {width} {height}\" \
         font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-size=\"13\" shape-rendering=\"crispEdges\">\n\
         <rect x=\"-10\" y=\"-10\" width=\"{width}\" height=\"{height}\" fill=\"{BACKGROUND}\"/>\n{shapes}{letters}\n</svg>\n"
    )
}

/// The path around a `part` of the cell whose top left corner is at `x` and `y`.
fn outline(x: u16, y: u16, part: Eighths) -> String {
    let [left, top, width, height] = part;
    let x = x + left * CELL_WIDTH / 8;
    let y = y + top * CELL_HEIGHT / 8;
    let width = width * CELL_WIDTH / 8;
    let height = height * CELL_HEIGHT / 8;
    format!("M{x} {y}h{width}v{height}h-{width}z")
}

/// The parts of its cell that `symbol` covers, if it is a block character.
fn block_parts(symbol: &str) -> Option<Vec<Eighths>> {
    let number_in = |glyphs: &str| {
        let index = glyphs.chars().position(|glyph| symbol.starts_with(glyph))?;
        Some(index as u16 + 1)
    };
    if let Some(eighths) = number_in("▁▂▃▄▅▆▇█") {
        return Some(vec![[0, 8 - eighths, 8, eighths]]);
    }
    if let Some(eighths) = number_in("▏▎▍▌▋▊▉") {
        return Some(vec![[0, 0, eighths, 8]]);
    }
    // The bits of a glyph's number here are its quarters: top left, top right, and the lower two.
    let quarters = number_in("▘▝▀▖▌▞▛▗▚▐▜▄▙▟")?;
    let filled = (0..4).filter(|bit| quarters >> bit & 1 == 1);
    Some(filled.map(|bit| [bit % 2 * 4, bit / 2 * 4, 4, 4]).collect())
}

fn letter(cell: &Cell, x: u16, y: u16, ink: &str) -> String {
    let weight = if cell.bold() { " font-weight=\"bold\"" } else { "" };
    let symbol = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
    format!("<text x=\"{x}\" y=\"{}\" fill=\"{ink}\"{weight}>{symbol}</text>", y + 12)
}
