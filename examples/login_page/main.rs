//! Prints a login-log page in English, Chinese, Spanish, Russian or Arabic.
//!
//! ```sh
//! cargo run --example login_page --features catalog -- ru 'Ana <admin>'
//! ```
//!
//! The first argument is a language tag or an `Accept-Language` value; without it, `LANG` decides.
//! The second is the user's name. The translations in `locales/` are model-written.

use std::env;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use slashfmt::{Markup, fmt_html};

mod messages {
    slashfmt::catalog!("examples/login_page/locales", source = "en", missing = "deny");
}
use messages::{Locale, column, result};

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

fn print(locale: Locale, user: &str) -> io::Result<()> {
    match io::stdout().write_all(page(locale, user, &ATTEMPTS).as_ref().as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
        _ => Ok(()),
    }
}

/// The messages are plain text, so `fmt_html!` escapes each of them, and the user's name with it.
fn page(locale: Locale, user: &str, attempts: &[Attempt]) -> Markup {
    let headings = [column::time(locale), column::address(locale), column::result(locale)]
        .map(|heading| fmt_html!("<th>{heading}</th>"));
    let rows: Vec<Markup> = attempts.iter().map(|attempt| row(locale, attempt)).collect();
    let failures = attempts.iter().filter(|attempt| !attempt.accepted).count();

    fmt_html!(
        r#"<!DOCTYPE html>
<html lang="{locale}" dir="{direction}">
<meta charset="utf-8">
<title>{title}</title>
<h1>{title}</h1>
<p>{greeting} {warning}</p>
<table>
<caption>{caption}</caption>
<tr>{headings...}</tr>
{rows...}</table>
</html>
"#,
        direction = if locale.is_rtl() { "rtl" } else { "ltr" },
        title = messages::title(locale),
        greeting = messages::greeting(locale, user),
        warning = messages::failures(locale, failures),
        caption = messages::last_logins(locale, attempts.len(), user),
    )
}

fn row(locale: Locale, attempt: &Attempt) -> Markup {
    let Attempt { time, address, accepted } = *attempt;
    let result = if accepted { result::accepted(locale) } else { result::refused(locale) };
    fmt_html!("<tr><td>{time}</td><td>{address}</td><td>{result}</td></tr>\n")
}

#[test]
fn every_page_escapes_the_name_and_has_its_direction() {
    for &locale in Locale::ALL {
        let page = String::from(page(locale, "<b>&", &ATTEMPTS));
        assert_eq!(page.matches("&lt;b&gt;&amp;").count(), 2);
        assert!(!page.contains("<b>"));
        assert_eq!(page.contains(r#"dir="rtl""#), locale == Locale::Ar);
    }
}
