//! Something that the checks have found.

use std::borrow::Cow;
use std::sync::Arc;

use super::document::Document;
use super::span::Span;

type Words = Cow<'static, str>;

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// It would print wrong text.
    Fault,
    /// It is worth a look, but the text works.
    Notice,
}

impl Level {
    /// The name that users see.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Fault => "fault",
            Self::Notice => "notice",
        }
    }
}

macro_rules! codes {
    ($($variant:ident $name:literal $doc:literal,)*) => {
        /// What kind of finding it is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $(#[doc = $doc] $variant,)*
        }

        impl Code {
            /// The name that users see.
            #[must_use]
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

codes! {
    Folder "folder" "The folder can't be listed, or has no source locale.",
    FileName "file-name" "A file whose name or format makes it no locale, or a second file for one.",
    Unreadable "unreadable" "A file that can't be read, or decoded.",
    Syntax "syntax" "Bad syntax, in the file or in a text.",
    Limit "limit" "Something is larger or deeper than its limit.",
    DuplicateKey "duplicate-key" "A key, or an arm, that stands twice.",
    BadKey "bad-key" "A key that is reserved, or can't be used.",
    Shape "shape" "A value that is no text, or a table where none fits.",
    ForeignPlaceholder "foreign-placeholder" "A placeholder that the source lacks.",
    DroppedPlaceholder "dropped-placeholder" "A text lacks a placeholder of the source.",
    MissingForm "missing-form" "A plural lacks a category, or is plain text.",
    SpareForm "spare-form" "A plural has a form that would never be used.",
    UnknownKey "unknown-key" "A translation has a key that the source lacks.",
    ForeignSyntax "foreign-syntax" "The source seems to be written for another tool.",
    Reference "reference" "A reference that leads nowhere, or back to itself.",
    Function "function" "A function or a format that is not supported, or a wrong use of `NUMBER`.",
    Html "html" "An HTML message has a tag, an attribute or a placeholder that it must not have.",
    RareLocale "rare-locale" "A locale with few texts, whose name is one slip from another's.",
    UnusedKey "unused-key" "No source file names a key.",
    Stale "stale" "A translation was made from another source text.",
    Lock "lock" "The lock can't be read.",
    UnknownCall "unknown-call" "A call names a key that the source lacks.",
    Missing "missing" "A message is not translated.",
}

/// The argument of `catalog!` that a compile error points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The path of the folder.
    Folder,
    /// The value of `source`.
    Source,
}

/// A fault or a notice.
#[derive(Clone, Debug)]
pub struct Finding {
    /// How much it matters.
    pub level: Level,
    /// What kind it is.
    pub code: Code,
    /// The path of its file, unless it is about the folder.
    pub file: Option<Arc<str>>,
    /// The text of that file, if `span` refers to it.
    pub document: Option<Arc<Document>>,
    /// Where in the file it is.
    pub span: Span,
    /// The tag of the locale that it is about.
    pub locale: Option<Arc<str>>,
    /// The key of the message that it is about.
    pub key: Option<Arc<str>>,
    /// The cause, in one line.
    pub message: Words,
    /// What else the reader needs to know.
    pub note: Option<Words>,
    /// The fix. It is empty where there is nothing to say.
    pub help: Words,
    /// How many further faults the same text has, which were too many to list.
    pub more: usize,
    /// The argument of `catalog!` that its compile error points at.
    pub blame: Blame,
}

impl Finding {
    /// A fault at `span`. [`Findings::add`](super::Findings::add) fills in the file later.
    pub fn new(
        code: Code,
        message: impl Into<Words>,
        span: impl Into<Span>,
        help: impl Into<Words>,
    ) -> Self {
        Self {
            level: Level::Fault,
            code,
            file: None,
            document: None,
            span: span.into(),
            locale: None,
            key: None,
            message: message.into(),
            note: None,
            help: help.into(),
            more: 0,
            blame: Blame::Folder,
        }
    }

    /// A fault with no span. `text` may go on with lines that start with `note: ` and `help: `.
    #[must_use]
    pub fn unplaced(code: Code, text: &str) -> Self {
        let (text, help) = text.rsplit_once("\nhelp: ").unwrap_or((text, ""));
        let (message, note) =
            text.rsplit_once("\nnote: ").map_or((text, None), |(text, note)| (text, Some(note)));
        let note = note.map(|note| note.to_owned().into());
        Self { note, ..Self::new(code, message.to_owned(), 0..0, help.to_owned()) }
    }

    /// Adds a note.
    #[must_use]
    pub fn note(self, note: impl Into<Words>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    /// Makes it a notice, unless `is_fault`.
    #[must_use]
    pub fn fault_if(self, is_fault: bool) -> Self {
        Self { level: if is_fault { Level::Fault } else { Level::Notice }, ..self }
    }

    /// Sets the file of a finding that has no span in it.
    #[must_use]
    pub fn in_file(self, path: &str) -> Self {
        Self { file: Some(path.into()), ..self }
    }

    /// Its line and its column in characters, both counted from 1.
    #[must_use]
    pub fn position(&self) -> Option<(usize, usize)> {
        let document = self.document.as_ref()?;
        let start = document.locate(self.span).start;
        let (line, line_start) = document.line_at(start);
        Some((line, document.text[line_start..start].chars().count() + 1))
    }

    /// Whether it would print wrong text.
    #[must_use]
    pub fn is_fault(&self) -> bool {
        self.level == Level::Fault
    }
}
