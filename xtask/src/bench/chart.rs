//! Draws speed-ups as a chart of horizontal bars, in SVG. All lengths are in pixels.

const WIDTH: usize = 640;
const FIRST_BAR_TOP: usize = 44;
const BOTTOM_MARGIN: usize = 12;
const ROW_HEIGHT: usize = 30;
const BAR_LEFT: f64 = 140.0;
const BAR_HEIGHT: usize = 22;
const LONGEST_BAR: f64 = 420.0;
/// The space between a bar and the text on either side of it.
const TEXT_GAP: f64 = 8.0;
/// How far below the top of a bar its texts stand.
const TEXT_BASELINE: usize = 16;

/// One bar of the chart.
pub struct Bar {
    pub label: String,
    pub speed_up: f64,
}

/// Returns the SVG document. `title` must need no escaping.
pub fn to_svg(title: &str, bars: &[Bar]) -> String {
    let largest = bars.iter().map(|bar| bar.speed_up).fold(1.0, f64::max);
    let height = FIRST_BAR_TOP + ROW_HEIGHT * bars.len() + BOTTOM_MARGIN;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" font-family="sans-serif" font-size="14">
<rect width="100%" height="100%" fill="white"/>
<text x="16" y="26" font-weight="bold">{title}</text>
"#
    );

    for (row, Bar { label, speed_up }) in bars.iter().enumerate() {
        let label = label.replace('&', "&amp;").replace('<', "&lt;");
        let top = FIRST_BAR_TOP + ROW_HEIGHT * row;
        let baseline = top + TEXT_BASELINE;
        let width = LONGEST_BAR * speed_up / largest;
        let label_right = BAR_LEFT - TEXT_GAP;
        let value_left = BAR_LEFT + TEXT_GAP + width;
        svg += &format!(
            r##"<text x="{label_right}" y="{baseline}" text-anchor="end">{label}</text>
<rect x="{BAR_LEFT}" y="{top}" width="{width:.0}" height="{BAR_HEIGHT}" fill="#005fd7"/>
<text x="{value_left:.0}" y="{baseline}">{speed_up:.1}x</text>
"##
        );
    }
    svg + "</svg>\n"
}
