//! Puts the checked texts into the shape that the macro emits.

mod fallback;
mod table;

pub use table::{Table, Templates};

use slashfmt_runtime::__compiler::locale::PluralRule;

use crate::check::{Body, Item, Message, Role, Source};
use crate::read::LocaleFile;
use crate::report::{Blame, Report};

/// A catalog without faults.
#[derive(Debug)]
pub struct Catalog {
    /// The locales, in the order of their tags.
    pub locales: Vec<Locale>,
    /// The place of the source locale.
    pub source: usize,
    /// The functions and modules, in the order of the source file.
    pub members: Vec<Member>,
    /// What `faults = "fallback"` skipped.
    pub warning: Option<String>,
}

/// One variant of the `Locale` enum.
#[derive(Debug)]
pub struct Locale {
    /// The name of its file.
    pub file: String,
    /// `EnUs`.
    pub variant: String,
    /// `en-US`.
    pub tag: String,
    /// The tag with an old language code replaced.
    pub canonical: String,
    /// Whether it is written from right to left.
    pub is_rtl: bool,
}

/// What a key becomes.
#[derive(Debug)]
pub enum Member {
    /// A message.
    Function(Function),
    /// A namespace.
    Module(Module),
}

/// The function of a message.
#[derive(Debug)]
pub struct Function {
    /// An identifier, or a keyword that has a raw form.
    pub name: String,
    /// The source's text as it was written. A plural has a line for each form.
    pub source_text: String,
    /// The number of arguments after the locale.
    pub arity: usize,
    /// Its texts in all locales.
    pub table: Table,
}

/// The module of a namespace.
#[derive(Debug)]
pub struct Module {
    /// An identifier, or a keyword that has a raw form.
    pub name: String,
    /// Its functions and modules.
    pub members: Vec<Member>,
}

pub fn catalog(
    files: &[LocaleFile],
    source_place: usize,
    source: &Source,
    bodies: &[Vec<Option<Body>>],
    report: &mut Report,
) -> Option<Catalog> {
    let builder = Builder {
        messages: &source.outline.messages,
        bodies,
        chains: fallback::chains(files, source_place),
        rules: files
            .iter()
            .map(|file| PluralRule::of(&file.tag).unwrap_or(PluralRule::ROOT))
            .collect(),
    };
    let members = builder.members(&source.outline.items).map_err(|key| {
        let message =
            format!("the texts of `{key}` come to more than 4 GiB\nhelp: split the message");
        report.error(Blame::Folder, message);
    });
    Some(Catalog {
        locales: files.iter().map(locale).collect(),
        source: source_place,
        members: members.ok()?,
        warning: report.warning(),
    })
}

fn locale(file: &LocaleFile) -> Locale {
    Locale {
        file: file.name.clone(),
        variant: file.variant.clone(),
        tag: file.tag.to_string(),
        canonical: file.tag.canonical().to_string(),
        is_rtl: file.tag.is_rtl(),
    }
}

struct Builder<'a> {
    messages: &'a [Message],
    /// By locale, then by message.
    bodies: &'a [Vec<Option<Body>>],
    chains: Vec<Vec<usize>>,
    rules: Vec<PluralRule>,
}

impl Builder<'_> {
    /// The error is the key of a message that is too large for its table.
    fn members(&self, items: &[Item]) -> Result<Vec<Member>, &str> {
        let member = |item: &Item| {
            let name = item.name.clone();
            Ok(match &item.role {
                Role::Message(place) => Member::Function(self.function(name, *place)?),
                Role::Namespace(items) => {
                    Member::Module(Module { name, members: self.members(items)? })
                }
            })
        };
        items.iter().map(member).collect()
    }

    fn function(&self, name: String, place: usize) -> Result<Function, &str> {
        let message = &self.messages[place];
        let bodies: Vec<Option<&Body>> =
            self.bodies.iter().map(|all| all[place].as_ref()).collect();
        let suppliers = fallback::suppliers(&self.chains, &bodies);
        let table = if message.is_plural {
            Table::plurals(&bodies, &suppliers, &self.rules)
        } else if message.arity() > 0 {
            Table::templates(&bodies, &suppliers)
        } else {
            Table::plain(&bodies, &suppliers)
        };
        let table = table.ok_or(&*message.key)?;
        Ok(Function { name, source_text: source_text(message), arity: message.arity(), table })
    }
}

fn source_text(message: &Message) -> String {
    let lines = message.forms.iter().map(|form| {
        if message.is_plural {
            format!("{}: {}", form.category.name(), form.written)
        } else {
            form.written.clone()
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}
