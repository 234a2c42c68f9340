//! A table row, against template engines. Every call makes a new string.

use sailfish::TemplateOnce;
use slashfmt::{fmt_escaped, fmt_html};

use crate::report::{Report, Target::AtMost};
use crate::timing::ratio;

struct User {
    id: u32,
    name: String,
    bio: String,
}

#[derive(sailfish::TemplateOnce)]
#[template(path = "row.stpl")]
struct Sailfish<'a> {
    id: u32,
    name: &'a str,
    bio: &'a str,
}

#[derive(askama::Template)]
#[template(
    ext = "html",
    source = r#"<tr><td><a href="/u/{{id}}" title="{{name}}">{{name}}</a></td><td>{{bio}}</td></tr>"#
)]
struct Askama<'a> {
    id: u32,
    name: &'a str,
    bio: &'a str,
}

fn with_fmt_html(User { id, name, bio }: &User) -> String {
    fmt_html!(r#"<tr><td><a href="/u/{id}" title="{name}">{name}</a></td><td>{bio}</td></tr>"#)
        .into()
}

fn with_layer(User { id, name, bio }: &User) -> String {
    fmt_escaped!(
        [Html],
        r#"<tr><td><a href="/u/{id}" title="{name}">{name}</a></td><td>{bio}</td></tr>"#
    )
    .unwrap()
}

fn with_sailfish(User { id, name, bio }: &User) -> String {
    Sailfish { id: *id, name, bio }.render_once().unwrap()
}

fn with_askama(User { id, name, bio }: &User) -> String {
    askama::Template::render(&Askama { id: *id, name, bio }).unwrap()
}

fn with_maud(User { id, name, bio }: &User) -> String {
    maud::html!(tr { td { a href={ "/u/" (id) } title=(name) { (name) } } td { (bio) } })
        .into_string()
}

/// Too many users for a branch predictor to learn. `'` is left out, since maud does not escape it.
fn users(percent: u8) -> Vec<User> {
    let mut rng = fastrand::Rng::with_seed(percent.into());
    let text = |rng: &mut fastrand::Rng, len: usize| -> String {
        let pick = |_| {
            if rng.u8(..100) < percent {
                rng.choice(['&', '<', '>', '"']).unwrap()
            } else {
                rng.lowercase()
            }
        };
        (0..len).map(pick).collect()
    };
    (0..4096)
        .map(|_| User {
            id: rng.u32(..1_000_000),
            name: text(&mut rng, 14),
            bio: text(&mut rng, 120),
        })
        .collect()
}

/// askama writes its character references as numbers.
fn with_names(html: &str) -> String {
    html.replace("&#38;", "&amp;")
        .replace("&#60;", "&lt;")
        .replace("&#62;", "&gt;")
        .replace("&#34;", "&quot;")
}

type Render = fn(&User) -> String;

pub fn run(report: &mut Report<'_>) {
    report.table("An HTML row, time ÷", &["sailfish", "askama", "maud"]);
    for (name, ours) in
        [("`fmt_html!`", with_fmt_html as Render), ("`fmt_escaped!([Html], …)`", with_layer)]
    {
        for percent in [0, 1, 3] {
            let (users, targets) = (users(percent), [AtMost(1.0), AtMost(0.45), AtMost(0.30)]);
            report.row(&format!("{name}, {percent}% special"), &targets, |column| {
                let theirs = [with_sailfish as Render, with_askama, with_maud][column];
                users.iter().for_each(|user| assert_eq!(ours(user), with_names(&theirs(user))));
                Some(ratio((&users, ours), (&users, theirs)))
            });
        }
    }
}
