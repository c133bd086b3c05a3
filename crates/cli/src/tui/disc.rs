//! Draws a round disc of any size in block characters.
//!
//! A cell is the rectangle of characters that holds one disc. Each of its characters is sampled at
//! 8 by 8 points, and gets the block that differs from the circle at the fewest points. A character
//! is about twice as high as it is wide.

use super::canvas::Canvas;
use crate::system::palette::TextStyle;

/// One character of a disc.
#[derive(Clone, Copy)]
pub struct Block {
    glyph: char,
    /// Whether the disc is the part that the glyph leaves empty. Swapping the colours in this way
    /// gives shapes for which there is no character.
    is_inverted: bool,
}

/// A set of a character's sample points. The point (x, y), from the top left, is bit `8 * y + x`.
type Points = u64;

/// The share of a cell's height that its disc takes.
const DIAMETER: f32 = 0.88;

/// The rows of a disc in a cell of this size. Without colour, no block is inverted.
pub fn rows(width: u16, height: u16, has_color: bool) -> Vec<Vec<Block>> {
    // A true circle of one or two rows would have no room for a letter, so those are fixed shapes.
    // The inverse of `▂` fills the upper three quarters, and so mirrors `▆`.
    let fixed_row = |glyphs: &str| {
        glyphs.chars().map(|glyph| Block { glyph, is_inverted: glyph == '▂' }).collect()
    };
    match height {
        1 => return vec![fixed_row("███")],
        2 => return vec![fixed_row("▗▆▆▆▖"), fixed_row("▝▂▂▂▘")],
        _ => {}
    }

    let blocks = available_blocks(has_color);
    let nearest_block = |column: u16, row: u16| {
        let circle = circle_points(column, row, width, height);
        let nearest = blocks.iter().min_by_key(|(_, points)| (points ^ circle).count_ones());
        nearest.expect("there is always the blank block").0
    };
    (0..height).map(|row| (0..width).map(|column| nearest_block(column, row)).collect()).collect()
}

/// The points of the character at `column` and `row` that lie in the circle of a cell of this size.
fn circle_points(column: u16, row: u16, width: u16, height: u16) -> Points {
    // All lengths are in character widths, so a row is 2 high, and half the cell's height is
    // `height`. The 0.5 takes each sample from the middle of its eighth.
    let radius = DIAMETER * f32::from(height);
    points_where(|x, y| {
        let across = f32::from(column) + (f32::from(x) + 0.5) / 8.0 - f32::from(width) / 2.0;
        let down = 2.0 * (f32::from(row) + (f32::from(y) + 0.5) / 8.0) - f32::from(height);
        across * across + down * down <= radius * radius
    })
}

/// The blocks that may be used, each with the points that it covers.
fn available_blocks(has_color: bool) -> Vec<(Block, Points)> {
    let mut blocks = Vec::new();

    // Bits 0 to 3 of a glyph's index here say which quarters it fills: top left, top right, bottom
    // left and bottom right.
    for (quarters, glyph) in (0_u8..).zip(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars())
    {
        let is_diagonal = glyph == '▞' || glyph == '▚';
        if !is_diagonal {
            let points = points_where(|x, y| quarters >> (x / 4 + y / 4 * 2) & 1 == 1);
            blocks.push((Block { glyph, is_inverted: false }, points));
        }
    }

    if has_color {
        let mut add_both_ways = |glyph: char, points: Points| {
            blocks.push((Block { glyph, is_inverted: false }, points));
            blocks.push((Block { glyph, is_inverted: true }, !points));
        };
        for (eighths, glyph) in (1..).zip("▁▂▃▄▅▆▇".chars()) {
            add_both_ways(glyph, points_where(|_, y| y >= 8 - eighths));
        }
        for (eighths, glyph) in (1..).zip("▏▎▍▌▋▊▉".chars()) {
            add_both_ways(glyph, points_where(|x, _| x < eighths));
        }
    }
    blocks
}

fn points_where(is_inside: impl Fn(u8, u8) -> bool) -> Points {
    let mut points = 0;
    for bit in 0..64 {
        if is_inside(bit % 8, bit / 8) {
            points |= 1 << bit;
        }
    }
    points
}

/// Draws one of the [`rows`] of a disc, in the colour `fill` on the colour `ground`.
pub fn draw_row(
    canvas: &mut Canvas<'_>,
    left: u16,
    y: u16,
    row: &[Block],
    fill: Option<u8>,
    ground: Option<u8>,
) {
    for (x, block) in (left..).zip(row) {
        let look = if block.is_inverted {
            TextStyle { foreground: ground, background: fill, bold: false }
        } else {
            TextStyle { foreground: fill, background: ground, bold: false }
        };
        canvas.colored_text(x, y, block.glyph.encode_utf8(&mut [0; 4]), look);
    }
}

/// One `row` of a ring in a cell of this size. A ring stands for a disc where there is no colour.
pub fn ring_row(width: u16, height: u16, row: usize) -> String {
    let margin = " ".repeat(usize::from(width / 6));
    let inner_width = usize::from(width) - 2 * margin.len() - 2;
    let [left, middle, right] = match row {
        0 => ["╭", "─", "╮"],
        _ if row + 1 == usize::from(height) => ["╰", "─", "╯"],
        _ => ["│", " ", "│"],
    };
    format!("{margin}{left}{}{right}", middle.repeat(inner_width))
}
