//! A round disc of any size, in block characters.
//!
//! Each character is sampled at 8 by 8 points, and gets the block that differs from the circle at
//! the fewest. A character is about twice as high as it is wide.

use super::paint::Canvas;
use crate::system::palette::Look;

/// A block character, and whether the disc is the part that it leaves empty.
pub type Block = (char, bool);

/// The share of a cell's height that its disc takes.
const DIAMETER: f32 = 0.88;

/// A bit for each point where `is_inside` holds, with x from the left and y from the top.
fn sample(is_inside: impl Fn(u8, u8) -> bool) -> u64 {
    (0..64).filter(|point| is_inside(point % 8, point / 8)).fold(0, |bits, point| bits | 1 << point)
}

/// The blocks that may be used, with their points. Only colour can turn one inside out.
fn blocks(has_color: bool) -> Vec<(Block, u64)> {
    let quarters =
        " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars().zip(0_u8..).filter(|(glyph, _)| !"▞▚".contains(*glyph));
    let quarters = quarters
        .map(|(glyph, set)| ((glyph, false), sample(|x, y| set >> (x / 4 + y / 4 * 2) & 1 == 1)));
    let low =
        "▁▂▃▄▅▆▇".chars().zip(1..).map(|(glyph, eighths)| (glyph, sample(|_, y| y >= 8 - eighths)));
    let left =
        "▏▎▍▌▋▊▉".chars().zip(1..).map(|(glyph, eighths)| (glyph, sample(|x, _| x < eighths)));
    let eighths = low
        .chain(left)
        .flat_map(|(glyph, points)| [((glyph, false), points), ((glyph, true), !points)]);
    quarters.chain(eighths.filter(|_| has_color)).collect()
}

/// The rows of a disc in a cell of this size.
pub fn rows(width: u16, height: u16, has_color: bool) -> Vec<Vec<Block>> {
    // So low a circle has no room for a letter, so these are fixed.
    let fixed = |row: &str| row.chars().map(|glyph| (glyph, glyph == '▂')).collect();
    match height {
        1 => return vec![fixed("███")],
        2 => return vec![fixed("▗▆▆▆▖"), fixed("▝▂▂▂▘")],
        _ => {}
    }
    let (blocks, radius) = (blocks(has_color), DIAMETER * f32::from(height));
    let block = |column: u16, row: u16| {
        let circle = sample(|x, y| {
            let across = f32::from(column) + (f32::from(x) + 0.5) / 8.0 - f32::from(width) / 2.0;
            let down = 2.0 * (f32::from(row) + (f32::from(y) + 0.5) / 8.0) - f32::from(height);
            across * across + down * down <= radius * radius
        });
        let nearest = blocks.iter().min_by_key(|(_, points)| (points ^ circle).count_ones());
        nearest.map_or((' ', false), |&(block, _)| block)
    };
    (0..height).map(|row| (0..width).map(|column| block(column, row)).collect()).collect()
}

/// Paints one of the [`rows`] of a disc of the colour `fill`, on `ground`.
pub fn paint_row(
    canvas: &mut Canvas<'_>,
    left: u16,
    y: u16,
    row: &[Block],
    fill: Option<u8>,
    ground: Option<u8>,
) {
    for (&(glyph, is_inside_out), x) in row.iter().zip(left..) {
        let (foreground, background) = if is_inside_out { (ground, fill) } else { (fill, ground) };
        canvas.paint(
            x,
            y,
            glyph.encode_utf8(&mut [0; 4]),
            Look { foreground, background, bold: false },
        );
    }
}

/// One `row` of a ring, which stands for a disc where there is no colour to fill one.
pub fn ring(width: u16, height: u16, row: usize) -> String {
    let margin = " ".repeat(usize::from(width / 6));
    let inside = usize::from(width) - 2 * margin.len() - 2;
    let [left, middle, right] = match row {
        0 => ["╭", "─", "╮"],
        _ if row + 1 == usize::from(height) => ["╰", "─", "╯"],
        _ => ["│", " ", "│"],
    };
    format!("{margin}{left}{}{right}", middle.repeat(inside))
}
