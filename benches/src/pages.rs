//! Whole pages: the two workloads by which Rust's template engines are compared. Every call makes a
//! new string, and none is told its size.

use sailfish::TemplateOnce;
use slashfmt::{fmt_html, write_html};

use crate::report::Report;
use crate::report::Target::{self, AtMost};
use crate::timing::ratio;

type Table = Vec<Vec<usize>>;

struct League {
    year: u16,
    teams: Vec<Team>,
}

struct Team {
    class: &'static str,
    name: String,
    score: u8,
}

#[derive(TemplateOnce)]
#[template(path = "table.stpl")]
struct SailfishTable<'a> {
    rows: &'a Table,
}

#[derive(TemplateOnce)]
#[template(path = "teams.stpl")]
struct SailfishTeams<'a> {
    league: &'a League,
}

#[derive(askama::Template)]
#[template(
    ext = "html",
    source = "<table>{% for row in rows %}<tr>{% for cell in row %}<td>{{cell}}</td>{% endfor %}</tr>{% endfor %}</table>"
)]
struct AskamaTable<'a> {
    rows: &'a Table,
}

#[derive(askama::Template)]
#[template(
    ext = "html",
    source = r#"<html><head><title>{{league.year}}</title></head><body><h1>CSL {{league.year}}</h1><ul>{% for team in league.teams %}<li class="{{team.class}}"><b>{{team.name}}</b>: {{team.score}}</li>{% endfor %}</ul></body></html>"#
)]
struct AskamaTeams<'a> {
    league: &'a League,
}

type Render<T> = fn(&T) -> String;

const TABLE_PEERS: [Render<Table>; 3] = [
    |rows| SailfishTable { rows }.render_once().unwrap(),
    |rows| askama::Template::render(&AskamaTable { rows }).unwrap(),
    |rows| {
        maud::html!(table { @for row in rows { tr { @for cell in row { td { (cell) } } } } }).into()
    },
];

const TEAMS_PEERS: [Render<League>; 3] = [
    |league| SailfishTeams { league }.render_once().unwrap(),
    |league| askama::Template::render(&AskamaTeams { league }).unwrap(),
    |league| {
        maud::html!(html {
            head { title { (league.year) } }
            body {
                h1 { "CSL " (league.year) }
                ul { @for team in &league.teams { li class=(team.class) { b { (team.name) } ": " (team.score) } } }
            }
        })
        .into()
    },
];

fn table_written(rows: &Table) -> String {
    let mut page = fmt_html!("<table>");
    for row in rows {
        write_html!(page, "<tr>");
        for cell in row {
            write_html!(page, "<td>{cell}</td>");
        }
        write_html!(page, "</tr>");
    }
    write_html!(page, "</table>");
    page.into()
}

fn table_nested(rows: &Table) -> String {
    let rows = rows.iter().map(|row| {
        let cells = row.iter().map(|cell| fmt_html!("<td>{cell}</td>"));
        fmt_html!("<tr>{cells...}</tr>")
    });
    fmt_html!("<table>{rows...}</table>").into()
}

fn teams_written(league: &League) -> String {
    let mut page = fmt_html!(
        "<html><head><title>{league.year}</title></head><body><h1>CSL {league.year}</h1><ul>"
    );
    for team in &league.teams {
        write_html!(page, r#"<li class="{team.class}"><b>{team.name}</b>: {team.score}</li>"#);
    }
    write_html!(page, "</ul></body></html>");
    page.into()
}

fn teams_nested(league: &League) -> String {
    let items = (league.teams.iter())
        .map(|team| fmt_html!(r#"<li class="{team.class}"><b>{team.name}</b>: {team.score}</li>"#));
    fmt_html!("<html><head><title>{league.year}</title></head><body><h1>CSL {league.year}</h1><ul>{items...}</ul></body></html>")
        .into()
}

/// Too many for a branch predictor to learn. Names have 5 to 12 letters.
fn leagues() -> Vec<League> {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut league = |_: usize| {
        let year = rng.u16(2000..2030);
        let team = |rank: usize| Team {
            class: if rank == 0 { "champion" } else { "" },
            name: (0..rng.usize(5..=12)).map(|_| rng.lowercase()).collect(),
            score: rng.u8(..60),
        };
        League { year, teams: (0..4).map(team).collect() }
    };
    (0..2048).map(&mut league).collect()
}

fn row<T>(
    report: &mut Report<'_>,
    name: &str,
    limit: f64,
    inputs: &[T],
    ours: Render<T>,
    peers: [Render<T>; 3],
) {
    report.row(name, &[AtMost(limit), Target::None, Target::None], |column| {
        inputs.iter().for_each(|input| assert!(ours(input) == peers[column](input)));
        Some(ratio((inputs, ours), (inputs, peers[column])))
    });
}

pub fn run(report: &mut Report<'_>) {
    let (tables, leagues) = ([vec![(0..100).collect(); 100]], leagues());
    report.table("A whole page, time ÷", &["sailfish", "askama", "maud"]);
    report.chart("Whole pages, against template engines");
    row(report, "big table, `write_html!`", 0.85, &tables, table_written, TABLE_PEERS);
    row(report, "teams, `write_html!`", 1.0, &leagues, teams_written, TEAMS_PEERS);
    row(report, "big table, nested `fmt_html!`", 4.0, &tables, table_nested, TABLE_PEERS);
    row(report, "teams, nested `fmt_html!`", 2.0, &leagues, teams_nested, TEAMS_PEERS);
}
