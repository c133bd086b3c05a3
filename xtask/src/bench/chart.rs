//! A bar chart as SVG.

const ROW_HEIGHT: usize = 30;
const LONGEST_BAR: f64 = 420.0;

pub fn bars(title: &str, values: &[(String, f64)]) -> String {
    let largest = values.iter().map(|(_, value)| *value).fold(1.0, f64::max);
    let height = 56 + ROW_HEIGHT * values.len();
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="640" height="{height}" font-family="sans-serif" font-size="14">"#
        ),
        r#"<rect width="100%" height="100%" fill="white"/>"#.into(),
        format!(r#"<text x="16" y="26" font-weight="bold">{title}</text>"#),
    ];
    for (row, (name, value)) in values.iter().enumerate() {
        let (top, width) = (44 + ROW_HEIGHT * row, LONGEST_BAR * value / largest);
        let (name, baseline) = (name.replace('&', "&amp;").replace('<', "&lt;"), top + 16);
        lines.push(format!(r#"<text x="132" y="{baseline}" text-anchor="end">{name}</text>"#));
        lines.push(format!(
            r##"<rect x="140" y="{top}" width="{width:.0}" height="22" fill="#005fd7"/>"##
        ));
        lines.push(format!(r#"<text x="{:.0}" y="{baseline}">{value:.1}x</text>"#, 148.0 + width));
    }
    lines.join("\n") + "\n</svg>\n"
}
