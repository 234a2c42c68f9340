//! Shell commands, against `format!` with shlex.

use slashfmt::{fmt_escaped, fmt_shell};

use crate::escaping::DENSITIES;
use crate::report::{Report, Target::AtMost};
use crate::texts::texts;
use crate::timing::ratio;

type Values = (String, String, String);

/// Names of 24, 40 and 16 bytes, with spaces and quotes by `column`.
fn values(column: usize) -> Vec<Values> {
    let [first, second, third] = [24, 40, 16].map(|len| texts(len, column, " '"));
    first.into_iter().zip(second).zip(third).map(|((a, b), c)| (a, b, c)).collect()
}

/// The words that the last of `shells` shells sees, if each hands its last word to the next.
fn words(command: &str, shells: usize) -> Vec<String> {
    let last = |words: Vec<String>, _: usize| shlex::split(words.last().unwrap()).unwrap();
    (0..shells).fold(vec![command.into()], last)
}

fn versus(
    column: usize,
    shells: usize,
    ours: impl Fn(&Values) -> String,
    theirs: impl Fn(&Values) -> String,
) -> Option<f64> {
    let values = values(column);
    for values in &values {
        assert_eq!(words(&ours(values), shells), words(&theirs(values), shells));
    }
    Some(ratio((&values, ours), (&values, theirs)))
}

pub fn run(report: &mut Report<'_>) {
    report.table("Time ÷ `format!` and shlex, by share of special bytes", DENSITIES);
    report.chart("Commands, against format! and shlex");
    report.row("`fmt_shell!`, three values through three shells", &[AtMost(0.25)], |column| {
        let ours = |(out, a, b): &Values| {
            fmt_shell!(r#"ssh backup "sudo sh -c 'tar -czf {out} -- {a} {b}'""#).unwrap().into()
        };
        let theirs = |(out, a, b): &Values| {
            let [out, a, b] = [out, a, b].map(|path| shlex::try_quote(path).unwrap());
            let tar = format!("tar -czf {out} -- {a} {b}");
            let sudo = format!("sudo sh -c {}", shlex::try_quote(&tar).unwrap());
            format!("ssh backup {}", shlex::try_quote(&sudo).unwrap())
        };
        versus(column, 3, ours, theirs)
    });
    report.row("`fmt_escaped!`, `rsync -a -- {1} {2}`", &[AtMost(0.2)], |column| {
        let ours =
            |(from, to, _): &Values| fmt_escaped!([PosixShell], "rsync -a -- {from} {to}").unwrap();
        let theirs = |(from, to, _): &Values| {
            let [from, to] = [from, to].map(|path| shlex::try_quote(path).unwrap());
            format!("rsync -a -- {from} {to}")
        };
        versus(column, 1, ours, theirs)
    });
    // The target is 10% more than that of the row above.
    report.row("the same without `--`, so that both are checked", &[AtMost(0.22)], |column| {
        let ours =
            |(from, to, _): &Values| fmt_escaped!([PosixShell], "rsync -a {from} {to}").unwrap();
        let theirs = |(from, to, _): &Values| {
            let [from, to] = [from, to].map(|path| shlex::try_quote(path).unwrap());
            format!("rsync -a {from} {to}")
        };
        versus(column, 1, ours, theirs)
    });
}
