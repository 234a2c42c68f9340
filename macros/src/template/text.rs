//! A template's text, read from a string literal, `include_str!`, `concat!` or `env!`.
//!
//! rustc expands a macro's arguments only after the macro, so those three are evaluated here, by
//! rustc's rules.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{env, fs};

use proc_macro2::{Span, TokenStream};
use quote::quote_spanned;
use syn::Lit;

use crate::input::{Call, Operand, generated};

/// The text, and where each part of it comes from.
pub(crate) struct TemplateText {
    text: String,
    /// In order. The first starts at 0.
    parts: Vec<Part>,
}

struct Part {
    start: usize,
    /// The literal that holds the text, or that names its file or variable.
    span: Span,
    origin: Origin,
}

enum Origin {
    /// A literal in which a backslash is typed twice.
    Literal,
    RawLiteral,
    File(PathBuf),
    Variable(String),
}

/// The place where one part of a template was written. Under `macro_rules!`, the same name may mean
/// another variable in each part of a `concat!`.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    /// The part's offset, which tells scopes apart, since spans can't be compared.
    pub(super) part: usize,
    pub(super) span: Span,
}

/// Why the macro does not have a template's text. rustc may still be able to evaluate it.
pub(crate) enum Unread {
    /// This is, or is a part of, the template: a constant, a variable or another macro.
    Opaque(Operand),
    /// A file or an environment variable is missing.
    Failed(syn::Error),
}

impl TemplateText {
    /// The outer error is for a literal that is no string, which no macro takes.
    pub(crate) fn read(template: &Operand) -> syn::Result<Result<Self, Unread>> {
        template.string("the template")?;
        Ok(Self::of(template))
    }

    fn of(operand: &Operand) -> Result<Self, Unread> {
        let mut text = Self { text: String::new(), parts: Vec::new() };
        text.append(operand)?;
        Ok(text)
    }

    fn append(&mut self, operand: &Operand) -> Result<(), Unread> {
        let opaque = || Unread::Opaque(operand.clone());
        if let Some(literal) = operand.literal() {
            let is_raw =
                matches!(&literal, Lit::Str(text) if text.token().to_string().starts_with('r'));
            let origin = if is_raw { Origin::RawLiteral } else { Origin::Literal };
            self.push(&concatenated(&literal).ok_or_else(opaque)?, literal.span(), origin);
            return Ok(());
        }
        let (name, args) = operand.std_macro().ok_or_else(opaque)?;
        match (name.as_str(), &args[..]) {
            ("concat", parts) => parts.iter().try_for_each(|part| self.append(part))?,
            ("include_str", [path]) => {
                let path = Self::of(path)?;
                let (span, file) = (path.scope_at(0).span, beside(operand, &path.text)?);
                let text =
                    fs::read_to_string(&file).map_err(|error| unreadable(operand, &file, error))?;
                self.push(&text, span, Origin::File(file));
            }
            ("env", [name] | [name, _]) => {
                let name = Self::of(name)?;
                let text = env::var(&name.text).map_err(|error| {
                    let summary = format_args!("can't read `{}`: {error}", name.text);
                    Unread::Failed(
                        operand.error(summary, "set it for the build, or check its name"),
                    )
                })?;
                self.push(&text, name.scope_at(0).span, Origin::Variable(name.text));
            }
            _ => return Err(opaque()),
        }
        Ok(())
    }

    fn push(&mut self, text: &str, span: Span, origin: Origin) {
        self.parts.push(Part { start: self.text.len(), span, origin });
        self.text.push_str(text);
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    fn part_at(&self, offset: usize) -> Option<&Part> {
        self.parts[..self.parts.partition_point(|part| part.start <= offset)].last()
    }

    /// Where a name that is captured at `offset` is looked up.
    pub(super) fn scope_at(&self, offset: usize) -> Scope {
        let (part, span) =
            self.part_at(offset).map_or((0, Span::call_site()), |part| (part.start, part.span));
        Scope { part, span }
    }

    /// Adds a note to `report`, which is about the text at `offset`. It names the file or variable
    /// that holds the text. For a literal that is not raw, it says that a backslash in the help has
    /// to be typed twice.
    pub(crate) fn annotate(&self, report: impl Display, offset: usize) -> String {
        let report = report.to_string();
        let Some(part) = self.part_at(offset) else { return report };
        let has_backslash =
            report.lines().any(|line| line.starts_with("help: ") && line.contains('\\'));
        match &part.origin {
            Origin::File(path) => {
                let before = &self.text.as_bytes()[part.start..offset];
                let line = before.split(|&byte| byte == b'\n').count();
                format!("{report}\nnote: the text is in {}:{line}", path.display())
            }
            Origin::Variable(name) => {
                format!("{report}\nnote: the text is in the environment variable `{name}`")
            }
            Origin::Literal if has_backslash => {
                report + "\nnote: in a string that is not raw, each `\\` is typed `\\\\`"
            }
            Origin::Literal | Origin::RawLiteral => report,
        }
    }

    /// The expression `compiled`, in a block that has rustc evaluate `template` as well, unless that
    /// is a literal. So Cargo watches its files and variables.
    pub(crate) fn watched(
        &self,
        call: &Call,
        template: &Operand,
        compiled: TokenStream,
    ) -> TokenStream {
        if template.literal().is_some() {
            return compiled;
        }
        let (span, len) = (generated(template.span()), self.text.len());
        let private = call.private(span);
        quote_spanned!(span=> {
            const _: () = #private::assert_read_alike(#template, #len);
            #compiled
        })
    }
}

/// What `concat!` makes of a literal, if it takes that kind.
fn concatenated(literal: &Lit) -> Option<String> {
    match literal {
        Lit::Str(text) if text.suffix().is_empty() => Some(text.value()),
        Lit::Char(c) => Some(c.value().into()),
        Lit::Bool(truth) => Some(truth.value.to_string()),
        Lit::Int(number) => Some(number.base10_digits().into()),
        Lit::Float(number) => {
            Some(number.to_string().strip_suffix(number.suffix())?.replace('_', ""))
        }
        _ => None,
    }
}

const FROM_THE_PACKAGE: &str = "give the path from the package's folder: \
    `include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/…\"))`";

/// `path`, relative to the source file in which `call` is written.
fn beside(call: &Operand, path: &str) -> Result<PathBuf, Unread> {
    if Path::new(path).is_absolute() {
        return Ok(path.into());
    }
    let source = call.tokens().last().and_then(|arguments| arguments.span().unwrap().local_file());
    source.map(|source| source.with_file_name("").join(path)).ok_or_else(|| {
        let summary = format_args!("can't find `{path}`, since this code is in no file");
        Unread::Failed(call.error(summary, FROM_THE_PACKAGE))
    })
}

fn unreadable(call: &Operand, file: &Path, error: std::io::Error) -> Unread {
    let summary = format_args!("can't read `{}`: {error}", file.display());
    Unread::Failed(match error.kind() {
        std::io::ErrorKind::NotFound => call.error(
            summary,
            format_args!(
                "a relative path starts at this source file; in a doctest, {FROM_THE_PACKAGE}"
            ),
        ),
        _ => call.error(summary, "a template must be a readable file in UTF-8"),
    })
}
