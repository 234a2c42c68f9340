//! Encodes the checked messages as tables, which `catalog!` emits as string literals.
//!
//! Each message has one `table`, which points each locale to a `body`: its text, with steps that
//! print arguments and choose arms. The runtime's `message` module defines the format and reads it.

mod body;
mod forms;
mod table;

pub use table::tables;

use std::sync::Arc;

use crate::model::{
    ArgumentName, Catalog, CatalogFinding, FolderLocale, Namespace, Parameter, Signature,
};

/// A catalog without faults.
#[derive(Debug)]
pub struct Packed {
    /// The locales, in the order of their tags.
    pub locales: Vec<FolderLocale>,
    /// The index of the source locale.
    pub source: usize,
    /// In the function style, the functions and modules, in the order of the source file.
    pub members: Vec<Member>,
    /// In the macro style, the messages, in the order of the source's files.
    pub messages: Vec<Keyed>,
    /// In the macro style, the indices of the locales that have no text yet.
    pub empty: Vec<usize>,
    /// What `faults = "fallback"` skipped.
    pub warning: Option<String>,
}

/// What a key becomes in the function style.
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
    /// The positions of the arguments that the message uses, in the order in which its table takes
    /// them.
    pub used: Vec<u16>,
    /// Whether its first argument is a count.
    pub is_plural: bool,
    /// Its texts in all locales.
    pub table: String,
}

/// A message that is found by its key.
#[derive(Debug)]
pub struct Keyed {
    /// The whole key.
    pub key: Arc<str>,
    /// The source's text as it was written. A table has a line for each arm.
    pub source_text: String,
    /// Its arguments, in the order in which the table takes them.
    pub parameters: Vec<Parameter>,
    /// Whether it gives markup.
    pub is_html: bool,
    /// Its texts in all locales.
    pub table: String,
}

/// The module of a namespace.
#[derive(Debug)]
pub struct Module {
    /// An identifier, or a keyword that has a raw form.
    pub name: String,
    /// Its functions and modules.
    pub members: Vec<Member>,
}

/// Packs a catalog. It fails if a message is too large for its table.
pub fn pack(
    catalog: Catalog,
    is_macro_style: bool,
    warning: Option<String>,
) -> Result<Packed, Box<CatalogFinding>> {
    let mut tables = tables(&catalog)?;
    let Catalog { locales, source, signatures, root, translations } = catalog;
    let (mut members, mut messages, mut empty) = (Vec::new(), Vec::new(), Vec::new());
    if is_macro_style {
        messages.extend(signatures.into_iter().zip(tables).map(keyed));
        let is_empty = |&at: &usize| at != source && translations[at].messages.is_empty();
        empty.extend((0..locales.len()).filter(is_empty));
    } else {
        members = members_of(root, &signatures, &mut tables);
    }
    Ok(Packed { locales, source, members, messages, empty, warning })
}

fn keyed((signature, table): (Signature, String)) -> Keyed {
    let source_text = signature.source_text();
    let Signature { key, parameters, is_html, .. } = signature;
    Keyed { key, source_text, parameters, is_html, table }
}

fn members_of(
    namespace: Namespace,
    signatures: &[Signature],
    tables: &mut [String],
) -> Vec<Member> {
    let mut members = Vec::new();
    for item in namespace.items {
        if let Some(index) = item.message {
            let table = std::mem::take(&mut tables[index]);
            members.push(Member::Function(function(item.name.clone(), &signatures[index], table)));
        }
        if let Some(inner) = item.namespace {
            let inner = members_of(*inner, signatures, tables);
            members.push(Member::Module(Module { name: item.name, members: inner }));
        }
    }
    members
}

fn function(name: String, signature: &Signature, table: String) -> Function {
    let position = |parameter: &Parameter| match parameter.name {
        ArgumentName::Number(position) => position,
        ArgumentName::Named(_) => unreachable!("the function style has no names"),
    };
    Function {
        name,
        source_text: signature.source_text(),
        arity: signature.arity(),
        used: signature.parameters.iter().map(position).collect(),
        is_plural: signature.is_table,
        table,
    }
}
