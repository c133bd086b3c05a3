//! The pictures in the docs, drawn from the program's real screens.
//!
//! `INSTA_UPDATE=always cargo test pictures` draws them again.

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
#[case("review", "link4 --two-player --moves 4344441411131373", "v", "Best play from there")]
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

/// A colour of the 256-colour palette's cube or grey ramp.
fn hex(color: Color) -> Option<String> {
    let Color::Idx(index @ 16..) = color else { return None };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

fn svg(screen: &Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    // One path for each colour and layer keeps the file small.
    let mut shapes = std::collections::BTreeMap::<(u8, String), String>::new();
    let mut letters = String::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let (cell, x, y) =
            (screen.cell(row, column).unwrap(), column * CELL_WIDTH, row * CELL_HEIGHT);
        let ink = hex(cell.fgcolor()).unwrap_or("#dcdcdc".into());
        let mut fill = |layer, color: String, [left, top, width, height]: [u16; 4]| {
            let (across, down) = (CELL_WIDTH / 8, CELL_HEIGHT / 8);
            let (x, y, width, height) =
                (x + left * across, y + top * down, width * across, height * down);
            *shapes.entry((layer, color)).or_default() +=
                &format!("M{x} {y}h{width}v{height}h-{width}z");
        };
        hex(cell.bgcolor()).into_iter().for_each(|color| fill(0, color, [0, 0, 8, 8]));
        match block(cell.contents()) {
            Some(parts) => parts.into_iter().for_each(|part| fill(1, ink.clone(), part)),
            None if cell.contents().trim().is_empty() => {}
            None => letters += &letter(cell, x, y, &ink),
        }
    }
    let shapes: String = shapes
        .iter()
        .map(|((_, color), outline)| format!("<path fill=\"{color}\" d=\"{outline}\"/>\n"))
        .collect();
    let (width, height) = (columns * CELL_WIDTH + 20, rows * CELL_HEIGHT + 20);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"-10 -10 {width} {height}\" \
         font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-size=\"13\" shape-rendering=\"crispEdges\">\n\
         <rect x=\"-10\" y=\"-10\" width=\"{width}\" height=\"{height}\" fill=\"{BACKGROUND}\"/>\n{shapes}{letters}\n</svg>\n"
    )
}

/// The parts of its cell that a block character covers: left, top, width and height, in eighths.
fn block(symbol: &str) -> Option<Vec<[u16; 4]>> {
    let place = |glyphs: &str| {
        glyphs.chars().position(|glyph| symbol.starts_with(glyph)).map(|index| index as u16 + 1)
    };
    let quarters = |set: u16| {
        (0..4).filter(move |bit| set >> bit & 1 == 1).map(|bit| [bit % 2 * 4, bit / 2 * 4, 4, 4])
    };
    let low = place("▁▂▃▄▅▆▇█").map(|eighths| vec![[0, 8 - eighths, 8, eighths]]);
    let left = place("▏▎▍▌▋▊▉").map(|eighths| vec![[0, 0, eighths, 8]]);
    low.or(left).or(place("▘▝▀▖▌▞▛▗▚▐▜▄▙▟").map(|set| quarters(set).collect()))
}

fn letter(cell: &Cell, x: u16, y: u16, ink: &str) -> String {
    let weight = if cell.bold() { " font-weight=\"bold\"" } else { "" };
    let symbol = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
    format!("<text x=\"{x}\" y=\"{}\" fill=\"{ink}\"{weight}>{symbol}</text>", y + 12)
}
