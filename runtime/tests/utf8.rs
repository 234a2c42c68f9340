//! Each way to escape a `str` skips the check that its output is UTF-8. Here that output is
//! validated, and compared with plain replacement.
#![cfg(feature = "alloc")]

use slashfmt_runtime::__private::{Arg, Compiled, Inserted, Insertion, format_escaped};
use slashfmt_runtime::{EscapeErrorKind, Escaper, Layer};

/// What `PosixShell` makes of a text without NUL.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// Texts of every length around the kernels' widths, with characters of 1 to 4 bytes.
fn texts() -> impl Iterator<Item = String> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..150).cycle().take(600).map(move |len| {
        let odds = rng.u8(1..40);
        let pick = |_| match rng.u8(..odds) {
            0 => rng.choice(['\'', '\'', 'é', '名', '🎉']).unwrap(),
            _ => rng.alphanumeric(),
        };
        (0..len).map(pick).collect()
    })
}

#[track_caller]
fn assert_is(output: &str, expected: &str) {
    assert_eq!(str::from_utf8(output.as_bytes()), Ok(expected));
}

#[test]
fn a_new_string_is_valid() {
    let shell = Escaper::new(&[Layer::PosixShell]).unwrap();
    for text in texts() {
        assert_is(&shell.escape(&text).unwrap(), &quoted(&text));
    }
}

#[test]
fn appending_is_valid_in_any_capacity() {
    let shell = Escaper::new(&[Layer::PosixShell]).unwrap();
    for text in texts() {
        for room in [0, text.len(), quoted(&text).len(), 1000] {
            let mut out = String::from("é");
            out.reserve_exact(room);
            shell.escape_into(&mut out, &text).unwrap();
            assert_is(&out, &format!("é{}", quoted(&text)));
        }
    }
}

#[test]
fn a_refusal_leaves_the_string_as_it_was() {
    let shell = Escaper::new(&[Layer::PosixShell]).unwrap();
    for text in texts() {
        for room in [0, 1000] {
            let mut out = String::from("é");
            out.reserve_exact(room);
            let error = shell.escape_into(&mut out, &format!("{text}\0名")).unwrap_err();
            assert_eq!(error.kind(), EscapeErrorKind::Refused);
            assert_is(&out, "é");
        }
    }
}

/// This is what `fmt_escaped!` calls. Short strings have a path of their own there.
#[test]
fn a_filled_template_is_valid() {
    let escaper = &Escaper::new(&[Layer::PosixShell]).unwrap();
    let template = Compiled { text: "é名", slots: &[(2, 0)] };
    let insertion = Insertion { escaper, guard: None, sed: None, in_query: false, separator: "" };
    for text in texts() {
        let filled =
            format_escaped(&template, &[insertion], "0", &[Inserted::One(Arg::Str(&text))]);
        assert_is(&filled.unwrap(), &format!("é{}名", quoted(&text)));
    }
}
