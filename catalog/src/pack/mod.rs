//! Puts the checked texts into the shape that the macro emits.

mod table;

pub use table::{Table, Templates};

use slashfmt_runtime::__compiler::locale::PluralRule;

use crate::fallback;
use crate::model::{Catalog, Code, Finding, Locale, Message, Namespace};

/// A catalog without faults.
#[derive(Debug)]
pub struct Packed {
    /// The locales, in the order of their tags.
    pub locales: Vec<Locale>,
    /// The place of the source locale.
    pub source: usize,
    /// The functions and modules, in the order of the source file.
    pub members: Vec<Member>,
    /// What `faults = "fallback"` skipped.
    pub warning: Option<String>,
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

/// Packs a catalog of the function style. It fails if a message is too large for its table.
pub fn functions(catalog: &Catalog, warning: Option<String>) -> Result<Packed, Box<Finding>> {
    let tags = || catalog.locales.iter().map(|locale| locale.tag);
    let packer = Packer {
        catalog,
        chains: fallback::chains(tags(), catalog.source),
        rules: tags().map(|tag| PluralRule::of(&tag).unwrap_or(PluralRule::ROOT)).collect(),
    };
    let members = packer.members(&catalog.root)?;
    Ok(Packed { locales: catalog.locales.clone(), source: catalog.source, members, warning })
}

struct Packer<'a> {
    catalog: &'a Catalog,
    chains: Vec<Vec<usize>>,
    rules: Vec<PluralRule>,
}

impl Packer<'_> {
    fn members(&self, namespace: &Namespace) -> Result<Vec<Member>, Box<Finding>> {
        let mut members = Vec::new();
        for item in &namespace.items {
            if let Some(index) = item.message {
                members.push(Member::Function(self.function(item.name.clone(), index)?));
            }
            if let Some(inner) = &item.namespace {
                members.push(Member::Module(Module {
                    name: item.name.clone(),
                    members: self.members(inner)?,
                }));
            }
        }
        Ok(members)
    }

    fn function(&self, name: String, index: usize) -> Result<Function, Box<Finding>> {
        let signature = &self.catalog.signatures[index];
        let messages: Vec<Option<&Message>> =
            (0..self.chains.len()).map(|locale| self.catalog.message(locale, index)).collect();
        // The first of each locale's chain that has the message. The source has them all.
        let supplier =
            |chain: &Vec<usize>| chain.iter().copied().find(|&locale| messages[locale].is_some());
        let suppliers: Vec<usize> = self.chains.iter().filter_map(supplier).collect();
        let table = if signature.is_table {
            Table::plurals(&messages, &suppliers, &self.rules)
        } else if signature.arity() > 0 {
            Table::templates(&messages, &suppliers)
        } else {
            Table::plain(&messages, &suppliers)
        };
        let table = table.ok_or_else(|| {
            let title = format!("the texts of `{}` come to more than 4 GiB", signature.label());
            Finding::new(Code::Limit, title, 0..0, "split the message")
        })?;
        Ok(Function { name, source_text: signature.source_text(), arity: signature.arity(), table })
    }
}
