//! Makes a function of each message of a checked catalog, for a `catalog!` without `macro_name`.
//!
//! This step adds the two faults that only functions can have: a key that gives no name of its own
//! in Rust, and a message with named arguments.

mod name;

pub use name::rust_name;

use std::collections::HashMap;

use crate::model::{ArgumentName, Code, Finding, Findings, Parameter};
use crate::pack::Keyed;
use crate::report::{self, Error};
use crate::words::{ADD_MACRO_NAME, clip, quoted};

/// What a part of a key becomes.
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
    /// The positions of those that choose a plural form.
    pub counts: Vec<u16>,
    /// As in [`Keyed`].
    pub is_simple: bool,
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

/// The functions and modules of `messages`, in the order of the source's files.
///
/// # Errors
///
/// The first hundred faults, and then a count of the others.
pub fn functions(messages: Vec<Keyed>) -> Result<Vec<Member>, Vec<Error>> {
    let mut findings = Findings::new(false);
    let members = members(messages, 0, &mut findings);
    if findings.list.is_empty() { Ok(members) } else { Err(report::errors(&findings)) }
}

/// The members of the module that the first `start` bytes of each key name.
fn members(messages: Vec<Keyed>, start: usize, findings: &mut Findings) -> Vec<Member> {
    // The messages of each member: one for a function, and all below it for a module.
    let mut groups: Vec<Vec<Keyed>> = Vec::new();
    let mut modules: HashMap<String, usize> = HashMap::new();
    for message in messages {
        let index = match message.key[start..].split_once('.') {
            Some((part, _)) => *modules.entry(part.to_owned()).or_insert(groups.len()),
            None => groups.len(),
        };
        match groups.get_mut(index) {
            Some(group) => group.push(message),
            None => groups.push(vec![message]),
        }
    }
    // A function and a module may share a name.
    let mut taken: HashMap<(String, bool), String> = HashMap::new();
    let member = |mut group: Vec<Keyed>| {
        let first = &group[0];
        let dot = first.key[start..].find('.').map(|len| start + len);
        let key = &first.key[..dot.unwrap_or(first.key.len())];
        let label = key.split('.').map(clip).collect::<Vec<_>>().join(".");
        let mut refuse = |code: Code, title: String, help: &'static str| {
            let fault = Finding::new(code, title, first.span, help);
            findings.add(&first.document, None, vec![fault]);
        };
        let name = rust_name(&key[start..]).map_err(|why| {
            let help = "rename it with letters, digits and `_`; a dot in a key opens a namespace";
            refuse(Code::BadKey, format!("the key `{label}` gives no name in Rust: {why}"), help);
        });
        let name = name.ok()?;
        if let Some(other) = taken.insert((name.clone(), dot.is_some()), label.clone()) {
            let title = format!("the keys `{other}` and `{label}` both get the name `{name}`");
            refuse(Code::DuplicateKey, title, "rename one of them");
        }
        if let Some(dot) = dot {
            return Some(Member::Module(Module {
                name,
                members: members(group, dot + 1, findings),
            }));
        }
        let used = positions(&first.parameters).map_err(|named| {
            let title = format!(
                "`{label}` has the argument {}, but a function takes its arguments by number",
                quoted(named)
            );
            refuse(Code::Syntax, title, ADD_MACRO_NAME);
        });
        Some(Member::Function(function(name, used.ok()?, group.pop()?)))
    };
    groups.into_iter().filter_map(member).collect()
}

/// The position of each parameter, or the name of one that has none.
fn positions(parameters: &[Parameter]) -> Result<Vec<u16>, &str> {
    let positions = parameters.iter().map(|parameter| match (&parameter.name, parameters) {
        (ArgumentName::Number(position), _) => Ok(*position),
        // The count of a plural without placeholders has a name that the file never wrote.
        (_, [Parameter { is_counted: true, is_printed: false, .. }]) => Ok(0),
        (ArgumentName::Named(name), _) => Err(&**name),
    });
    positions.collect()
}

fn function(name: String, used: Vec<u16>, message: Keyed) -> Function {
    let Keyed { source_text, parameters, is_simple, table, .. } = message;
    let counts = used.iter().zip(&parameters).filter(|(_, parameter)| parameter.is_counted);
    let counts = counts.map(|(&position, _)| position).collect();
    let arity = used.last().map_or(0, |&last| usize::from(last) + 1);
    Function { name, source_text, arity, used, counts, is_simple, table }
}
