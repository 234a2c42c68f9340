//! The README's chart: a dot for every result against a peer, the lost ones too.

use std::fmt::Write;

use crate::report::{Report, Row, Target};

const WIDTH: f64 = 860.0;
const LEFT: f64 = 380.0;
const LINE: f64 = 19.0;
/// The axis is logarithmic, between these speed-ups.
const RANGE: [f64; 2] = [0.125, 128.0];
const COLOURS: [&str; 4] = ["#0072b2", "#009e73", "#cc79a7", "#e69f00"];

fn x(speed_up: f64) -> f64 {
    let [low, high] = RANGE;
    LEFT + (speed_up.clamp(low, high) / low).ln() / (high / low).ln() * (WIDTH - LEFT - 20.0)
}

fn text(svg: &mut String, x: f64, y: f64, attributes: &str, content: &str) {
    let content = slashfmt::escaper!([Html]).escape(content).unwrap().replace('`', "");
    writeln!(svg, r#"<text x="{x:.0}" y="{y:.0}" {attributes}>{content}</text>"#).unwrap();
}

/// Draws slashfmt's rows from the tables that compare it with other crates.
pub fn draw(report: &Report<'_>) -> String {
    let is_ours =
        |row: &&Row| row.cells.iter().flatten().any(|cell| !matches!(cell.target, Target::None));
    let rows: Vec<&Row> =
        report.rows.iter().filter(|row| row.table.chart.is_some()).filter(is_ours).collect();
    let (mut body, mut y) = (String::new(), 40.0);
    for group in rows.chunk_by(|a, b| a.table.chart == b.table.chart) {
        y += LINE * 1.6;
        let table = group[0].table;
        text(&mut body, 10.0, y, r#"font-weight="bold""#, table.chart.unwrap_or_default());
        for (column, (name, colour)) in table.columns.iter().zip(COLOURS).enumerate() {
            let attributes = format!(r#"fill="{colour}" font-weight="bold""#);
            text(
                &mut body,
                x(1.0) + 10.0 + 80.0 * column as f64,
                y,
                &attributes,
                &format!("■ {name}"),
            );
        }
        for row in group {
            y += LINE;
            text(&mut body, LEFT - 10.0, y, r#"text-anchor="end""#, &row.name);
            let is_time =
                row.cells.iter().flatten().any(|cell| matches!(cell.target, Target::AtMost(_)));
            let line = y - 4.0;
            writeln!(body, r##"<path d="M{LEFT} {line:.0}H{:.0}" stroke="#eee"/>"##, x(RANGE[1]))
                .unwrap();
            for (cell, colour) in row
                .cells
                .iter()
                .zip(COLOURS)
                .filter_map(|(cell, colour)| Some((cell.as_ref()?, colour)))
            {
                let at = x(if is_time { 1.0 / cell.ratio } else { cell.ratio });
                writeln!(
                    body,
                    r#"<circle cx="{at:.1}" cy="{line:.0}" r="5" fill="{colour}" opacity=".85"/>"#
                )
                .unwrap();
            }
        }
    }

    let (bottom, height) = (y + 8.0, y + 50.0);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height:.0}" font-family="sans-serif" font-size="13" fill="#222">
<rect width="100%" height="100%" fill="#fff"/>
<path d="M{LEFT} 50H{:.0}V{bottom:.0}H{LEFT}z" fill="#fbe3df"/>
"##,
        x(1.0)
    );
    text(
        &mut svg,
        10.0,
        22.0,
        r#"font-size="16" font-weight="bold""#,
        "How many times as fast slashfmt is. In the shaded part it is slower.",
    );
    for speed_up in (0..=10).map(|power| RANGE[0] * f64::from(1 << power)) {
        text(&mut svg, x(speed_up), 44.0, r#"text-anchor="middle""#, &format!("{speed_up}×"));
        writeln!(svg, r##"<path d="M{:.0} 50V{bottom:.0}" stroke="#ddd"/>"##, x(speed_up)).unwrap();
    }
    text(&mut svg, 10.0, height - 14.0, r##"fill="#666""##, &report.machine);
    svg + &body + "</svg>\n"
}
