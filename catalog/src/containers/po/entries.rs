//! Parses a PO file into its entries.

use std::ops::Range;

use super::strings;
use crate::containers::value::lookalike;
use crate::model::{Code, Finding};
use crate::words::quoted;

const FORM: &str = r#"an entry is `msgid "text"`, and on the next line `msgstr "translation"`"#;

/// An entry that is not obsolete.
#[derive(Debug)]
pub struct PoEntry {
    /// The `msgctxt`.
    pub context: Option<PoText>,
    /// The `msgid`.
    pub id: PoText,
    /// The `msgid_plural`.
    pub plural: Option<PoText>,
    /// The `msgstr`, or one for each form.
    pub texts: Vec<PoText>,
    pub(super) is_fuzzy: bool,
    pub(super) is_rust_format: bool,
}

#[derive(Debug)]
pub struct PoText {
    pub value: String,
    /// From the first quote to the last.
    pub span: Range<usize>,
}

/// The entries of `text`, or its first syntax error.
pub fn parse(text: &str) -> Result<Vec<PoEntry>, Finding> {
    let (mut parser, mut entries) = (PoParser { text, at: 0 }, Vec::new());
    loop {
        let [is_fuzzy, is_rust_format] = parser.comments(["fuzzy", "rust-format"])?;
        if parser.at == text.len() {
            return Ok(entries);
        }
        let context = parser.field("msgctxt")?;
        let id = parser.required("msgid")?;
        let plural = parser.field("msgid_plural")?;
        let mut texts =
            vec![parser.required(if plural.is_some() { "msgstr[0]" } else { "msgstr" })?];
        while plural.is_some() && parser.word().starts_with("msgstr") {
            texts.push(parser.required(&format!("msgstr[{}]", texts.len()))?);
        }
        entries.push(PoEntry { context, id, plural, texts, is_fuzzy, is_rust_format });
    }
}

struct PoParser<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> PoParser<'a> {
    /// The text from the next character that is no blank.
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_ascii_start();
        self.at = self.text.len() - rest.len();
        rest
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest();
        let is_part =
            |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'[' | b']');
        &rest[..rest.bytes().take_while(is_part).count()]
    }

    /// Passes the comments before an entry, and tells which of the `flags` they set.
    fn comments<const N: usize>(&mut self, flags: [&str; N]) -> Result<[bool; N], Finding> {
        let mut are_set = [false; N];
        while self.rest().starts_with('#') {
            let line = self.rest().split('\n').next().unwrap_or_default();
            // The entries after it would pass for a part of the comment.
            if let Some(at) = line.trim_end().find('\r').map(|at| self.at + at) {
                let (title, help) = ("a line ends in CR alone", "save the file with LF or CRLF");
                return Err(Finding::new(Code::Syntax, title, at..at + 1, help));
            }
            match line.as_bytes().get(1) {
                Some(b',' | b'=') => {
                    for word in line[2..].split([',', ' ', '\t']) {
                        are_set
                            .iter_mut()
                            .zip(flags)
                            .for_each(|(is_set, flag)| *is_set |= word == flag);
                    }
                }
                // The flags were those of this obsolete entry.
                Some(b'~') => are_set = [false; N],
                _ => {}
            }
            self.at += line.len();
        }
        Ok(are_set)
    }

    /// The text after `keyword`, if that comes next.
    fn field(&mut self, keyword: &str) -> Result<Option<PoText>, Finding> {
        if self.word() != keyword {
            return Ok(None);
        }
        self.at += keyword.len();
        if !self.rest().starts_with('"') {
            return Err(self.unexpected("a text in quotes", r#"write `""` for an empty one"#));
        }
        let (mut value, mut span) = (Vec::new(), self.at..self.at);
        while self.rest().starts_with('"') {
            self.at = strings::read(self.text, self.at, &mut value)?;
            span.end = self.at;
        }
        let value = String::from_utf8(value).ok().filter(|value| !value.contains(['\0', '\u{4}']));
        let title = "the text has a byte that is no character, or that gettext reserves";
        let fault =
            || Finding::new(Code::Syntax, title, span.clone(), "write characters, not their bytes");
        Ok(Some(PoText { value: value.ok_or_else(fault)?, span }))
    }

    fn required(&mut self, keyword: &str) -> Result<PoText, Finding> {
        let help = match self.word() {
            word if word.starts_with("msgstr") && keyword.starts_with("msgstr") => {
                "after a `msgid_plural` the forms are numbered from `msgstr[0]`; without one there is a single `msgstr`"
            }
            _ => FORM,
        };
        self.field(keyword)?.ok_or_else(|| self.unexpected(&format!("`{keyword}`"), help))
    }

    fn unexpected(&mut self, wanted: &str, usual_help: &'static str) -> Finding {
        let (word, rest) = (self.word(), self.rest());
        let len = word.len().max(rest.chars().next().map_or(0, char::len_utf8));
        let found = if rest.is_empty() {
            "the file ends".to_owned()
        } else {
            format!("there is {}", quoted(&rest[..len]))
        };
        let line = self.text[..self.at].rsplit('\n').next().unwrap_or_default();
        let help = if ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|mark| rest.starts_with(mark)) {
            "this is left from a merge: keep one side, and remove the marks"
        } else if line.contains('"') {
            r#"write `\"` for a quote inside the text"#
        } else {
            lookalike(self.text, self.at).unwrap_or(usual_help)
        };
        Finding::new(
            Code::Syntax,
            format!("{found} where {wanted} should be"),
            self.at..self.at + len,
            help,
        )
    }
}
