//! Runs random templates with hostile values through dash, bash and zsh.

use std::collections::{BTreeSet, HashSet};

use slashfmt::Layer::{PosixShell, PosixShellDoubleQuoted};
use slashfmt::escaper;

use super::{SHELLS, grammar};
use crate::programs;
use crate::support::{Judged, count, fill, verdicts};

/// `RAN` becomes the name of a file that only this case makes.
const HOSTILE: [&str; 10] = [
    "PATH[$(:>RAN)]",
    "$(:>RAN)`:>RAN`;:>RAN\n:>RAN\n\\';:>RAN;'\";:>RAN;\"\nE\n:>RAN\n#",
    "($(:>RAN))",
    "';:>RAN;'",
    "\";:>RAN;\"",
    "a;:>RAN",
    "'PATH[$(:>RAN)]'",
    "RANDOM=PATH[$(:>RAN)]",
    "-vPATH[$(:>RAN)]",
    "a[`:>RAN`]",
];

/// First values that may change the meaning of a second.
const OPENERS: [&str; 10] = ["-v", "-t", "%d", "-i", "i", "d", "RANDOM", "-W", "-P", "a"];

struct Case {
    code: String,
    script: String,
    /// What `show` must be given.
    wanted: Option<String>,
}

fn quote(text: &str) -> String {
    escaper!([PosixShell]).escape(text).unwrap().into()
}

/// The cases that ran their marker, or whose value arrived changed.
fn failures(shell: &str, cases: &[Case]) -> BTreeSet<usize> {
    let folder = tempfile::tempdir().unwrap();
    let mut failed = BTreeSet::new();
    // A shell with a long script and a folder with many files are both slow.
    for (chunk, cases) in cases.chunks(250).enumerate() {
        let folder = folder.path().join(chunk.to_string());
        std::fs::create_dir(&folder).unwrap();
        let mut driver =
            String::from("show() { case $wanted in ''|\"$1\") ;; *) :>ran$number;; esac; }\n");
        for (case, number) in cases.iter().zip(chunk * 250..) {
            let wanted = quote(case.wanted.as_deref().unwrap_or(""));
            let script = quote(&case.script);
            driver += &format!(
                "(number={number} wanted={wanted}; eval {script}) </dev/null >/dev/null 2>&1\n"
            );
        }
        std::fs::write(folder.join("driver"), driver + "echo done").unwrap();
        assert_eq!(programs::run(&folder, &[shell, "driver"], "").stdout, b"done\n", "{shell}");
        for entry in std::fs::read_dir(&folder).unwrap() {
            let name = entry.unwrap().file_name();
            failed.extend(
                name.to_str().and_then(|name| name.strip_prefix("ran")?.parse::<usize>().ok()),
            );
        }
    }
    failed
}

#[test]
fn no_accepted_value_runs_or_changes() {
    if !programs::installed(&SHELLS) {
        return;
    }
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(1), HashSet::new());
    let (mut accepted, mut unchecked, mut tally) = (Vec::new(), Vec::new(), [0; 3]);
    let mut fixed = grammar::COMMANDS.iter().map(|code| ((*code).to_owned(), true));
    while seen.len() < count(600) {
        let is_fixed = fixed.len() > 0;
        let (code, is_direct) = fixed.next().unwrap_or_else(|| grammar::generate(&mut rng));
        if !seen.insert(code.clone()) {
            continue;
        }
        let layer = if rng.bool() { PosixShell } else { PosixShellDoubleQuoted };
        let worst =
            verdicts(&[layer], &code).into_iter().map(|verdict| verdict as usize).max().unwrap();
        tally[worst] += 1;
        if worst != Judged::Safe as usize && unchecked.len() < 150 {
            let value =
                HOSTILE[rng.usize(..2)].replace("RAN)", &format!("ran{})", unchecked.len()));
            let script = code.replace('§', &quote(&value));
            unchecked.push(Case { code: code.clone(), script, wanted: None });
        }
        // The first two values do most harm, and the others are for the guards.
        let start = if is_fixed { 0 } else { rng.usize(..2) };
        let mut left = if is_fixed { HOSTILE.len() } else { 1 };
        for hostile in &HOSTILE[start..] {
            let value = hostile.replace(">RAN", &format!(">ran{}", accepted.len()));
            let has_opener = code.matches('§').count() > 1 && rng.u8(..4) > 0;
            let first = if has_opener { OPENERS[rng.usize(..OPENERS.len())] } else { &value };
            if let (Ok(script), 1..) = (fill(&[layer], &code, &[first, &value]), left) {
                accepted.push(Case {
                    code: code.clone(),
                    script,
                    wanted: is_direct.then_some(value),
                });
                left -= 1;
            }
        }
    }
    let mut exploited = BTreeSet::new();
    let mut faults = Vec::new();
    for shell in SHELLS {
        let failed = failures(shell, &accepted).into_iter();
        faults
            .extend(failed.map(|number| (shell, &accepted[number].code, &accepted[number].script)));
        exploited.extend(failures(shell, &unchecked));
    }
    assert!(faults.is_empty(), "{} faults: {:?}", faults.len(), &faults[..faults.len().min(40)]);
    // The markers do run where the reader objects, so the assertion above can fail.
    assert!(exploited.len() >= 30, "{}", exploited.len());
    println!(
        "shell: {tally:?} safe, guarded and refused templates; {} scripts in each shell; {} of {} ran unchecked",
        accepted.len(),
        exploited.len(),
        unchecked.len()
    );
}

#[test]
fn any_text_gets_a_verdict_and_quotes_are_never_missed() {
    let pieces: Vec<&str> = "§ § ' \" \\ $ ( ) { } [ ] < > & | ; # ` = - : é a 1 << (( [[ ]] case in esac eval printf sh -c % \n"
        .split(' ')
        .chain([" "; 8])
        .collect();
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..count(600) * 10 {
        let code = crate::random::text(&mut rng, &pieces, 24);
        assert_eq!(verdicts(&[PosixShell], &code).len(), code.matches('§').count());
        let _ = fill(&[PosixShell], &code, &["a'"]);
        let quoted = format!("'{}§'", code.replace(['\'', '§'], ""));
        assert_eq!(verdicts(&[PosixShell], &quoted), [Judged::Refused], "{quoted}");
    }
}
