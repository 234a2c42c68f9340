//! Lists, paths and trusted text in the escaping macros, and `write_escaped!`.

use std::cell::Cell;
use std::collections::{BTreeSet, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::{fmt, io};

use slashfmt::EscapeErrorKind::{self, *};
use slashfmt::{EscapeError, Template, escaper, fmt_escaped, write_escaped};

/// What `fmt_escaped!` gives, after a check that both kinds of writer get the same.
macro_rules! escaped {
    ($($call:tt)*) => {{
        let (mut string, mut bytes) = (String::new(), Vec::new());
        let expected = fmt_escaped!($($call)*);
        assert_eq!(write_escaped!(string, $($call)*), expected.clone().map(drop));
        let written = write_escaped!(bytes, $($call)*).map_err(|error| (error.kind(), error.downcast::<EscapeError>().unwrap()));
        assert_eq!(written, expected.clone().map(drop).map_err(|error| (io::ErrorKind::InvalidInput, error)));
        assert_eq!([string.as_bytes(), &bytes], [expected.as_deref().unwrap_or("").as_bytes(); 2]);
        expected
    }};
}

fn failure(result: Result<String, EscapeError>) -> (EscapeErrorKind, Option<usize>) {
    result.map_err(|error| (error.kind(), error.offset())).unwrap_err()
}

#[test]
fn every_kind_of_list() {
    let mut vec = vec![1, 2];
    let results = [
        escaped!([PosixShell], "ls {vec...}"),
        escaped!([PosixShell], "ls {:...}", vec[..]),
        escaped!([PosixShell], "ls {1...}", &&vec),
        escaped!([PosixShell], "ls {1...}", &mut vec),
        escaped!([PosixShell], "ls {1...}", ["1", "2"]),
        escaped!([PosixShell], "ls {1:.0...}", VecDeque::from([1.2, 2.4])),
        escaped!([PosixShell], "ls {1...}", BTreeSet::from(['2', '1'])),
        escaped!([PosixShell], "ls {:...} {:...}", HashSet::from([1]), Some(2)),
    ];
    assert_eq!(results.map(Result::unwrap), ["ls '1' '2'"; 8]);
    assert_eq!(escaped!([PosixShell], "ls {:...} {:...}", None::<u8>, [""; 0]).unwrap(), "ls  ");
    let width = 3;
    assert_eq!(escaped!([PosixShell], "ls {vec:0width$x...}").unwrap(), "ls '001' '002'");
}

#[test]
fn the_first_layer_joins_a_list() {
    let items = ["a<", "", "b'*"];
    assert_eq!(escaped!([JsonString], "[{items...}]").unwrap(), r#"["a<", "", "b'*"]"#);
    assert_eq!(escaped!([PerlString], "print({items...});").unwrap(), r#"print("a<", "", "b'*");"#);
    assert_eq!(escaped!([Html], "<p>{items...}</p>").unwrap(), "<p>a&lt;b&#39;*</p>");
    assert_eq!(
        escaped!([PosixShell], "ls {:...}", items => [Glob]).unwrap(),
        r"ls 'a<' '' 'b'\''[*]'"
    );
}

#[test]
fn a_refusal_names_the_argument_and_writes_nothing() {
    let (files, empty) = (["a", "b\0", "c"], "");
    let error = escaped!([PosixShell], "ls {files...}").unwrap_err();
    assert_eq!(
        error.to_string(),
        "layer `PosixShell` refuses byte 0x00 (NUL) at offset 1, in argument `files`"
    );
    assert_eq!(
        failure(escaped!([PosixShell], "ls {} {:>3}", 1, format_args!("{}{}", files[0], files[1]))),
        (Refused, Some(2))
    );
    assert_eq!(failure(escaped!([SedPattern], "s/{empty}//")), (Empty, None));
}

#[test]
fn paths_are_text_or_refused() {
    let (out, files) = (Path::new("a b.tar"), vec![PathBuf::from("x"), PathBuf::from("é/y")]);
    let (verbose, redirect) = (Some("-v"), "2>&1");
    assert_eq!(
        escaped!(
            [PosixShell],
            "tar {verbose:trusted...} -cf {out:path} -- {files:path...} {redirect:raw}"
        )
        .unwrap(),
        "tar '-v' -cf 'a b.tar' -- 'x' 'é/y' 2>&1"
    );
    assert_eq!(
        escaped!([PosixShell], "ls {:path} {:path}", *out, "str").unwrap(),
        "ls 'a b.tar' 'str'"
    );
    #[cfg(unix)]
    {
        let latin = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"caf\xE9");
        assert_eq!(failure(escaped!([PosixShell], "rm {latin:path}")), (Refused, Some(3)));
        assert_eq!(
            failure(escaped!([PosixShell], "rm {:path...}", [out, latin.as_ref()])),
            (Refused, Some(3))
        );
    }
}

#[test]
fn raw_text_goes_anywhere_as_it_is() {
    let (text, flag) = ("a'{1}", 7);
    assert_eq!(
        escaped!([PosixShell], "echo \"{text:raw}\" {text}").unwrap(),
        r#"echo "a'{1}" 'a'\''{1}'"#
    );
    assert_eq!(escaped!([], "{flag:raw} {:raw} {}", '<', '<' => [Html]).unwrap(), "7 < &lt;");
    // An empty list of its own adds nothing to the outer layers, and takes nothing away.
    assert_eq!(escaped!([Html], "{}", '<' => []).unwrap(), "&lt;");
}

#[test]
fn a_trusted_value_is_still_escaped() {
    let (exe, flags, n) = (Path::new("my ls"), ["-l", "a b"], 7);
    assert_eq!(
        escaped!([PosixShell], "{exe:trusted:path} {flags:trusted...} {n:trusted:03} {n:trusted}")
            .unwrap(),
        "'my ls' '-l' 'a b' '007' '7'"
    );
    let parsed = Template::parse_named("ls {a:trusted} {a:trusted:>4}", &["a"]).unwrap();
    let filled = parsed.format_escaping_args(&escaper!([PosixShell]), &["-l"]);
    assert_eq!(filled.unwrap(), "ls '-l' '  -l'");
    assert_eq!(parsed.format(&["-l"]).unwrap(), "ls -l   -l");
}

#[test]
fn cached_places_keep_every_guard() {
    let template = Template::parse(&("exit {1};".repeat(40) + "exit {2}")).unwrap();
    for _ in 0..2 {
        let fill = |last| template.format_escaping_args(&escaper!([PosixShell]), &["1", last]);
        assert!(fill("2").unwrap().ends_with("exit '1';exit '2'"));
        assert_eq!(fill("a[$(b)]").unwrap_err().span(), 365..368);
    }
}

#[test]
fn a_failing_writer_gives_its_error() {
    struct Full;
    impl fmt::Write for Full {
        fn write_str(&mut self, _: &str) -> fmt::Result {
            Err(fmt::Error)
        }
    }
    assert_eq!(write_escaped!(Full, [Html], "{}", 1).unwrap_err().kind(), Write);
    assert_eq!(write_escaped!(Full, [Html], "text").unwrap_err().kind(), Write);
    let error = write_escaped!(&mut [0_u8; 2][..], [Html], "{}", '<').unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::WriteZero);
}

/// A `Display` that panics the second time, as itertools' `format` does. It writes in parts.
struct Once<'a>(Cell<Option<&'a str>>);

fn once(text: &str) -> Once<'_> {
    Once(Cell::new(Some(text)))
}

impl fmt::Display for Once<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.take().expect("it is printed once");
        text.split_inclusive('é').try_for_each(|part| f.write_str(part))
    }
}

#[test]
fn a_display_is_called_once_to_escape_it() {
    for len in [0, 1, 82, 83, 84, 85, 86, 1000] {
        let text = "é'".repeat(len);
        let quoted = format!("'{}'", text.replace('\'', r"'\''"));
        assert_eq!(
            escaped!([PosixShell], "ls -- {}", once(&text)).unwrap(),
            format!("ls -- {quoted}")
        );
        assert_eq!(escaped!([PosixShell], "ls {:1}", once(&text)).unwrap(), format!("ls {quoted}"));
        let list = escaped!([PosixShell], "ls {:1...}", [once(&text), once("b")]);
        assert_eq!(list.unwrap(), format!("ls {quoted} 'b'"));
        let list = escaped!([PosixShell], "ls -- {:...}", [once(&text)]);
        assert_eq!(list.unwrap(), format!("ls -- {quoted}"));
        // `escaped!` checks that the writers stay empty.
        let refused = escaped!([PosixShell], "ls -- {} {}", once(&text), once("\0"));
        assert_eq!(failure(refused), (Refused, Some(0)));
        assert!(escaped!([PosixShell], "ls {} {}", once(&text), once("-rf")).is_err());

        let parsed = Template::parse_named("ls {a:1}", &["a"]).unwrap();
        assert!(parsed.format_escaping_args(&escaper!([PosixShell]), &[once(&text)]).is_ok());
        assert_eq!(slashfmt::fmt_html!("{}", once(&text)).as_ref().matches('é').count(), len);
    }
}

#[test]
fn a_display_is_called_once_to_pad_it() {
    macro_rules! agree {
        ($($spec:literal),*) => {$(
            for text in [0, 1, 2, 3, 4, 85, 86, 149, 150, 151].map(|len| "éa".repeat(len)) {
                let expected = format!($spec, text);
                assert_eq!(format!($spec, slashfmt::placeholders!("{}", once(&text))), expected);
                assert_eq!(format!($spec, slashfmt::placeholders!("{:.999}", once(&text))), expected);
                let plain = Template::parse("{1}").unwrap();
                assert_eq!(format!($spec, plain.display(&[once(&text)]).unwrap()), expected);
                // A template's own precision goes to the `Display`, and `Once` ignores it.
                if !$spec.contains('.') {
                    let padded = Template::parse_named($spec, &["a"]).unwrap();
                    assert_eq!(padded.display(&[once(&text)]).unwrap().to_string(), expected);
                    assert_eq!(padded.format(&[once(&text)]).unwrap(), expected);
                }
            }
        )*};
    }
    agree!(
        "{:6}", "{:*<7}", "{:>6}", "{:名^7}", "{:>300}", "{:^301}", "{:.3}", "{:5.3}", "{:>5.3}"
    );
}

#[test]
fn a_remembered_verdict_is_for_one_template_and_one_stack() {
    let (shell, html) = (escaper!([PosixShell]), escaper!([Html]));
    // Each template is likely to get the memory of the one before.
    for round in 0..40 {
        let template = Template::parse(["ls ''{1}", "ls '{1}'"][round % 2]).unwrap();
        for _ in 0..2 {
            assert!(template.format_escaping_args(&html, &["a"]).is_ok());
            assert_eq!(
                template.clone().format_escaping_args(&shell, &["a"]).is_ok(),
                round % 2 == 0
            );
        }
    }
    let many = Template::parse(&("ls".to_owned() + &" {1}".repeat(40))).unwrap();
    assert_eq!(
        many.format_escaping_args(&shell, &[1]).unwrap(),
        "ls".to_owned() + &" '1'".repeat(40)
    );
}
