//! Prints a login-log page in English, Chinese, Spanish, Russian or Arabic.
//!
//! ```sh
//! cargo run --example login_page --features catalog -- ru 'Ana <admin>'
//! ```
//!
//! The first argument is a language tag or an `Accept-Language` value; without it, `LANG` decides.
//! The second is the user's name. The translations in `locales/` are model-written.

use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use slashfmt::{EscapeError, Escaper, escaper, fmt_placeholders};

mod messages {
    slashfmt::catalog!("examples/login_page/locales", source = "en", missing = "deny");
}
use messages::{Locale, column, result};

static HTML: Escaper = escaper!([Html]);

struct Attempt {
    time: &'static str,
    address: &'static str,
    accepted: bool,
}

const ATTEMPTS: [Attempt; 3] = [
    Attempt { time: "2026-03-02 08:14", address: "192.0.2.17", accepted: true },
    Attempt { time: "2026-03-01 23:51", address: "203.0.113.9", accepted: false },
    Attempt { time: "2026-03-01 23:50", address: "203.0.113.9", accepted: false },
];

fn main() -> ExitCode {
    let text = |value: OsString| value.to_string_lossy().into_owned();
    let mut args = env::args_os().skip(1).map(text);
    let request = args.next().or_else(|| env::var_os("LANG").map(text)).unwrap_or_default();
    let user = args.next().unwrap_or_else(|| "Ana <admin>".to_owned());

    match print(Locale::negotiate(&request), &user) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn print(locale: Locale, user: &str) -> Result<(), Box<dyn Error>> {
    match io::stdout().write_all(page(locale, user, &ATTEMPTS)?.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// The texts are plain text, so each whole message is escaped, and the user's name with it.
fn page(locale: Locale, user: &str, attempts: &[Attempt]) -> Result<String, EscapeError> {
    let mut rows =
        row("th", [column::time(locale), column::address(locale), column::result(locale)])?;
    for attempt in attempts {
        let result =
            if attempt.accepted { result::accepted(locale) } else { result::refused(locale) };
        rows += &row("td", [attempt.time, attempt.address, result])?;
    }
    let failures = attempts.iter().filter(|attempt| !attempt.accepted).count();

    Ok(fmt_placeholders!(
        r#"<!DOCTYPE html>
<html lang="{1}" dir="{2}">
<meta charset="utf-8">
<title>{3}</title>
<h1>{3}</h1>
<p>{4} {5}</p>
<table>
<caption>{6}</caption>
{7}</table>
</html>
"#,
        locale,
        if locale.is_rtl() { "rtl" } else { "ltr" },
        HTML.escape(messages::title(locale))?,
        HTML.escape(&messages::greeting(locale, user))?,
        HTML.escape(&messages::failures(locale, failures))?,
        HTML.escape(&messages::last_logins(locale, attempts.len(), user))?,
        rows,
    ))
}

fn row(element: &str, cells: [&str; 3]) -> Result<String, EscapeError> {
    let mut row = String::from("<tr>");
    for cell in cells {
        row += &fmt_placeholders!("<{1}>{2}</{1}>", element, HTML.escape(cell)?);
    }
    Ok(row + "</tr>\n")
}

#[test]
fn every_page_escapes_the_name_and_has_its_direction() -> Result<(), EscapeError> {
    for &locale in Locale::ALL {
        let page = page(locale, "<b>&", &ATTEMPTS)?;
        assert_eq!(page.matches("&lt;b&gt;&amp;").count(), 2);
        assert!(!page.contains("<b>"));
        assert_eq!(page.contains(r#"dir="rtl""#), locale == Locale::Ar);
    }
    Ok(())
}
