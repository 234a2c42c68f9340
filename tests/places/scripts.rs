//! What the tests of Perl, sed, awk and patterns share.

use slashfmt::{Escaper, Layer, TemplateErrorKind};

use crate::support::{Judged, fill, verdicts};

/// What `code` would be with `value` escaped and no guard.
pub fn unguarded(layers: &[Layer], code: &str, value: &str) -> Option<String> {
    let escaper = Escaper::new(layers).unwrap();
    escaper.escape(value).ok().map(|escaped| code.replace('§', &escaped))
}

/// A command in which the shell hands `script` to `program` as one word.
pub fn in_shell(program: &str, script: &str) -> String {
    format!("{program} '{}' f", script.replace('\'', r"'\''").replace('§', "'§'"))
}

#[track_caller]
pub fn assert_all(layers: &[Layer], verdict: Judged, codes: &[&str]) {
    for code in codes {
        assert_eq!(verdicts(layers, code).last(), Some(&verdict), "{layers:?} {code:?}");
    }
}

/// Each row has a template, values that its guard takes, and values that it refuses.
#[track_caller]
pub fn assert_guards(layers: &[Layer], rows: &[(&str, &[&str], &[&str])]) {
    for (code, taken, refused) in rows {
        assert_all(layers, Judged::Guarded, &[code]);
        for value in *taken {
            let expected = unguarded(layers, code, value).unwrap();
            assert_eq!(fill(layers, code, &[value]), Ok(expected), "{code:?} {value:?}");
        }
        for value in *refused {
            let kind = fill(layers, code, &[value]).map_err(|error| error.kind());
            assert_eq!(kind, Err(TemplateErrorKind::Escape), "{code:?} {value:?}");
        }
    }
}

/// What a program prints, run in an empty folder.
#[track_caller]
pub fn printed(command: &[&str], input: &str) -> String {
    let output = crate::programs::run(tempfile::tempdir().unwrap().path(), command, input);
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}
