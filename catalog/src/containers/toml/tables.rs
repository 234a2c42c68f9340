//! Builds TOML's tables from the parser's events.
//!
//! The `toml` crate does that too, but takes over a kilobyte for each table, and so for each dot in
//! a key. The tests compare the two.

use std::borrow::Cow;
use std::ops::Range;

use toml_datetime::Datetime;
use toml_parser::decoder::ScalarKind;
use toml_parser::parser::{Event, EventKind};
use toml_parser::{ErrorSink, ParseError, Source, Span};

use crate::containers::value::{ARRAY, BOOLEAN, FileEntry, FileText, FileValue, NUMBER};
use crate::model::NameIndex;

pub const DUPLICATE: &str = "duplicate key";

type TomlKey<'a> = (Cow<'a, str>, Span);

/// How a table came to be, which decides what may add to it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Origin {
    /// `[a]`
    #[default]
    Header,
    /// The `a` of `[a.b]`.
    Implied,
    /// The `a` of `a.b = …`.
    Dotted,
    /// `a = {…}`
    Inline,
    /// `[[a]]`. Only the last table of the array is kept.
    Array,
}

#[derive(Default)]
struct TomlTable<'a> {
    slots: Vec<(TomlKey<'a>, TomlSlot<'a>)>,
    index: NameIndex,
    origin: Origin,
}

enum TomlSlot<'a> {
    Value(FileValue<'a>),
    Table(TomlTable<'a>),
}

/// A value that has been opened with a bracket, and the key that it will get.
struct OpenValue<'a> {
    key: Vec<TomlKey<'a>>,
    start: usize,
    /// `None` for an array.
    table: Option<TomlTable<'a>>,
}

pub struct Builder<'a> {
    source: Source<'a>,
    root: TomlTable<'a>,
    /// The indices that lead from the root to the last header's table, or `None` if that header was
    /// refused.
    current: Option<Vec<usize>>,
    key: Vec<TomlKey<'a>>,
    open: Vec<OpenValue<'a>>,
}

impl<'a> Builder<'a> {
    pub fn new(source: Source<'a>) -> Self {
        let (root, current) = (TomlTable::default(), Some(Vec::new()));
        Self { source, root, current, key: Vec::new(), open: Vec::new() }
    }

    pub fn take(&mut self, event: Event, errors: &mut dyn ErrorSink) {
        let (span, mut decoded) = (event.span(), Cow::Borrowed(""));
        match event.kind() {
            EventKind::SimpleKey => {
                self.source.get(event).inspect(|raw| raw.decode_key(&mut decoded, errors));
                self.key.push((decoded, span));
            }
            EventKind::Scalar => {
                let Some(raw) = self.source.get(event) else { return };
                let value = match raw.decode_scalar(&mut decoded, errors) {
                    ScalarKind::String => {
                        FileValue::Text(FileText { content: decoded, span: range(span) })
                    }
                    ScalarKind::Boolean(_) => FileValue::Other(BOOLEAN, range(span)),
                    ScalarKind::DateTime => {
                        if let Err(error) = decoded.parse::<Datetime>() {
                            errors.report_error(
                                ParseError::new(error.to_string()).with_unexpected(span),
                            );
                        }
                        FileValue::Other("a date or time", range(span))
                    }
                    ScalarKind::Float | ScalarKind::Integer(_) => {
                        FileValue::Other(NUMBER, range(span))
                    }
                };
                self.assign(TomlSlot::Value(value), errors);
            }
            kind @ (EventKind::InlineTableOpen | EventKind::ArrayOpen) => {
                let table =
                    (kind == EventKind::InlineTableOpen).then(|| TomlTable::new(Origin::Inline));
                self.open.push(OpenValue {
                    key: std::mem::take(&mut self.key),
                    start: span.start(),
                    table,
                });
            }
            EventKind::InlineTableClose | EventKind::ArrayClose => {
                let Some(OpenValue { key, start, table }) = self.open.pop() else { return };
                self.key = key;
                let array = TomlSlot::Value(FileValue::Other(ARRAY, start..span.end()));
                self.assign(table.map_or(array, TomlSlot::Table), errors);
            }
            EventKind::StdTableClose => self.current = self.header(Origin::Header, errors),
            EventKind::ArrayTableClose => self.current = self.header(Origin::Array, errors),
            _ => {}
        }
    }

    pub fn finish(self) -> Vec<FileEntry<'a>> {
        self.root.into_entries()
    }

    fn assign(&mut self, slot: TomlSlot<'a>, errors: &mut dyn ErrorSink) -> Option<()> {
        let (last, parents) = (self.key.pop()?, self.key.drain(..));
        let mut table = match self.open.last_mut() {
            Some(open) => open.table.as_mut()?,
            None => self
                .current
                .as_ref()?
                .iter()
                .try_fold(&mut self.root, |table, &at| table.child(at))?,
        };
        let is_dotted = parents.len() > 0;
        for key in parents {
            table = table.descend(key, Origin::Dotted, errors)?.1;
        }
        if table.find(&last.0).is_some() || (is_dotted && table.origin == Origin::Array) {
            return refuse(DUPLICATE.into(), last.1, errors);
        }
        table.push(last, slot);
        Some(())
    }

    fn header(&mut self, origin: Origin, errors: &mut dyn ErrorSink) -> Option<Vec<usize>> {
        let (last, mut table, mut way) = (self.key.pop()?, &mut self.root, Vec::new());
        for key in self.key.drain(..) {
            let (at, inner) = table.descend(key, Origin::Implied, errors)?;
            way.push(at);
            table = inner;
        }
        let Some(at) = table.find(&last.0) else {
            way.push(table.push(last, TomlSlot::Table(TomlTable::new(origin))));
            return Some(way);
        };
        match (&mut table.slots[at], origin) {
            ((key, TomlSlot::Table(old)), Origin::Header) if old.origin == Origin::Implied => {
                (*key, old.origin) = (last, origin);
            }
            ((_, TomlSlot::Table(old)), Origin::Array) if old.origin == origin => {
                *old = TomlTable::new(origin)
            }
            // The keys below a repeated header are still worth checking.
            ((_, TomlSlot::Table(_)), Origin::Header) => {
                refuse::<()>(DUPLICATE.into(), last.1, errors);
            }
            _ => return refuse(DUPLICATE.into(), last.1, errors),
        }
        way.push(at);
        Some(way)
    }
}

impl<'a> TomlTable<'a> {
    fn new(origin: Origin) -> Self {
        Self { origin, ..Self::default() }
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.index.find(name, &self.slots, |((key, _), _)| key)
    }

    fn push(&mut self, key: TomlKey<'a>, slot: TomlSlot<'a>) -> usize {
        self.index.push(&mut self.slots, (key, slot), |((key, _), _)| key)
    }

    fn child(&mut self, at: usize) -> Option<&mut Self> {
        match &mut self.slots[at].1 {
            TomlSlot::Table(table) => Some(table),
            TomlSlot::Value(_) => None,
        }
    }

    /// The table that a part before a dot names, with its index. It is added if it is new.
    fn descend(
        &mut self,
        key: TomlKey<'a>,
        origin: Origin,
        errors: &mut dyn ErrorSink,
    ) -> Option<(usize, &mut Self)> {
        let span = key.1;
        let at =
            self.find(&key.0).unwrap_or_else(|| self.push(key, TomlSlot::Table(Self::new(origin))));
        let what = match &mut self.slots[at].1 {
            TomlSlot::Table(table) => match (table.origin, origin) {
                (Origin::Inline, _) => "an inline table",
                (Origin::Header, Origin::Dotted) => return refuse(DUPLICATE.into(), span, errors),
                (Origin::Implied, _) => {
                    table.origin = origin;
                    return Some((at, table));
                }
                _ => return Some((at, table)),
            },
            TomlSlot::Value(FileValue::Other(what, _)) => what,
            TomlSlot::Value(_) => "a text",
        };
        refuse(
            format!("this key is already {what}, so no key can be added below it").into(),
            span,
            errors,
        )
    }

    fn into_entries(self) -> Vec<FileEntry<'a>> {
        let entry = |((key, span), slot): (TomlKey<'a>, TomlSlot<'a>)| {
            let value = match slot {
                TomlSlot::Value(value) => value,
                TomlSlot::Table(table) if table.origin == Origin::Array => {
                    FileValue::Other(ARRAY, range(span))
                }
                TomlSlot::Table(table) => FileValue::Table(table.into_entries()),
            };
            FileEntry { key, key_span: range(span), value }
        };
        let mut entries: Vec<FileEntry<'a>> = self.slots.into_iter().map(entry).collect();
        // A table that was implied stands where its own header is.
        entries.sort_by_key(|entry| entry.key_span.start);
        entries
    }
}

pub fn range(span: Span) -> Range<usize> {
    span.start()..span.end()
}

fn refuse<T>(summary: Cow<'static, str>, span: Span, errors: &mut dyn ErrorSink) -> Option<T> {
    errors.report_error(ParseError::new(summary).with_unexpected(span));
    None
}
