//! The header of a PO file: the entry with an empty `msgid`.

use encoding_rs::{Encoding, UTF_8};

use super::entries::PoText;
use super::expression;
use crate::model::{Code, Finding, Formula, Span};
use crate::words::quoted;

/// How far into a file its header may reach, without comments.
const HEADER_LINES: usize = 100;

/// The encoding that the file names, or why it can't be used.
pub fn charset(bytes: &[u8]) -> Result<&'static Encoding, (String, &'static str)> {
    let lines = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_start);
    let has_type = |line: &&[u8]| line.windows(13).any(|it| it == b"Content-Type:");
    let line = lines.filter(|line| !line.starts_with(b"#")).take(HEADER_LINES).find(has_type);
    let line = String::from_utf8_lossy(line.unwrap_or_default());
    let name =
        line.split_once("charset=").and_then(|(_, rest)| rest.split(['\\', '"', ';']).next());
    // `CHARSET` is a template's blank.
    let is_named =
        |name: &&str| !["CHARSET", "ASCII", "US-ASCII"].contains(&&*name.trim().to_uppercase());
    let Some(name) = name.filter(is_named) else { return Ok(UTF_8) };
    let help = "save the file as UTF-8, and write `charset=UTF-8` in its header";
    match Encoding::for_label_no_replacement(name.as_bytes()).filter(|it| it.is_ascii_compatible())
    {
        None => Err((format!("names the charset {}, which is not read", quoted(name)), help)),
        Some(other) if other != UTF_8 && !bytes.is_ascii() && str::from_utf8(bytes).is_ok() => {
            Err((format!("is UTF-8, but its header says {}", quoted(name)), help))
        }
        Some(encoding) => Ok(encoding),
    }
}

/// The plural rule that `header` names, if any.
pub fn formula(header: &PoText) -> Result<Option<Formula>, Finding> {
    // As in gettext, the two words count wherever they stand.
    let value = |name: &str| {
        let start = header.value.find(name)? + name.len();
        Some(start..start + header.value[start..].split([';', '\n']).next()?.len())
    };
    let (forms, rule) = (value("nplurals="), value("plural="));
    let fault = |summary: String, at: std::ops::Range<usize>| {
        let help = "write your language's line, as in `Plural-Forms: nplurals=2; plural=(n != 1);`; `msginit` knows most";
        let span = Span::from(header.span.clone()).within(at);
        Finding::new(Code::Syntax, format!("`Plural-Forms` {summary}"), span, help)
            .note("none of the file's plurals can be used without it")
    };
    let (Some(forms), Some(rule)) = (forms, rule) else {
        let summary = || "needs both `nplurals=` and `plural=`".to_owned();
        return value("Plural-Forms:").map_or(Ok(None), |line| Err(fault(summary(), line)));
    };
    let count = match header.value[forms.clone()].trim() {
        "INTEGER" => Err("has not been filled in".to_owned()),
        typed => (typed.parse().ok().filter(|count| (1..=Formula::MAX_FORMS).contains(count)))
            .ok_or_else(|| format!("must have from 1 to {} forms", Formula::MAX_FORMS)),
    };
    let count = count.map_err(|summary| fault(summary, forms))?;
    let formula = expression::compile(&header.value[rule.clone()]).and_then(|code| {
        Formula::new(code, count).map_err(|(n, form)| match form {
            Some(form) => format!("gives the form {form} for {n}, but has `nplurals={count}`"),
            None => format!("divides by zero for {n}"),
        })
    });
    formula.map(Some).map_err(|summary| fault(summary, rule))
}
