//! `slashfmt extract`

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use slashfmt_catalog::{Options, Syntax, counted, literal, po_entries, printable, quoted};

use crate::command::EditFlags;
use crate::edit::Editor;
use crate::error::Error;
use crate::pot::{self, Message};
use crate::project::Call;
use crate::terminal::Terminal;

pub fn run(flags: &EditFlags, out: &mut Terminal) -> Result<bool, Error> {
    let editor = Editor::open(flags)?;
    if editor.catalog().syntax != Syntax::Gettext {
        return Err(Error::new(
            "only a gettext catalog has its texts in the calls",
            "write the new message into the source's file",
        ));
    }
    let no_code = || {
        Error::new(
            "no `catalog!` was found for this folder",
            "run this in the folder of the project's `Cargo.toml`",
        )
    };
    let declaration = editor.target.declaration.as_ref().ok_or_else(no_code)?;
    let calls = editor.project.calls(declaration);
    editor.project.require_readable(declaration)?;
    let (mut messages, mut indices) = (Vec::<(Message, Vec<String>)>::new(), HashMap::new());
    for call in calls.iter().filter(|call| call.context.is_some() || !call.key.value.is_empty()) {
        let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let path = pathdiff::diff_paths(real(&call.file.path), real(&declaration.package.folder))
            .unwrap_or_default();
        let place =
            format!("{}:{}", printable(&path.to_string_lossy().replace('\\', "/")), call.line);
        let index = *indices
            .entry((call.context.clone(), call.key.value.clone()))
            .or_insert(messages.len());
        messages.extend((index == messages.len()).then(|| (message(call), Vec::new())));
        let (message, places) = &mut messages[index];
        if message.plural != call.plural {
            let summary = format!(
                "{} has one plural at {} and another, or none, at {place}",
                quoted(&message.id),
                places[0]
            );
            return Err(Error::new(
                &summary,
                "a PO file can have it only once, so give one of the calls a context",
            ));
        }
        let notes = notes(call);
        message.comments.extend(
            notes
                .iter()
                .filter(|_| !message.comments.contains(&notes[0]))
                .cloned()
                .collect::<Vec<_>>(),
        );
        places.push(place);
    }
    let mut messages: Vec<Message> = (messages.into_iter())
        .map(|(mut message, places)| {
            message.comments.extend(places.into_iter().map(|place| format!("#: {place}")));
            message
        })
        .collect();
    out.line(format_args!(
        "{} in {}",
        counted(messages.len(), "text"),
        counted(calls.len(), "call")
    ));

    // The header is the project's own, and so are the entries that come from other files than Rust's.
    let draft = editor.snapshot.draft(&pot::name(&editor))?;
    let old = &draft.document.text;
    let entries = po_entries(old).map_err(|fault| {
        Error::new(
            &format!("in {}, {}", quoted(&draft.document.path), fault.message),
            "mend or remove it first",
        )
    })?;
    let header = entries.first().filter(|it| Message::of(it, old).is_none());
    let header = header.map_or_else(
        || pot::header(None),
        |it| old[..it.texts[0].span.end].replace("charset=CHARSET", "charset=UTF-8") + "\n",
    );
    for mut kept in entries.iter().filter_map(|entry| Message::of(entry, old)) {
        let called = indices.get(&(kept.context.clone(), kept.id.clone())).copied();
        if let Some(index) = called {
            // Without `c-format`, msgfmt would stop checking a `%s` that the program replaces.
            let flags = kept.flags.iter().flat_map(|line| line.split(',')).map(str::trim);
            let own = &mut messages[index].flags;
            let is_rust = !own.is_empty();
            let stays = |flag: &&str| match *flag {
                "" | "rust-format" => false,
                "no-rust-format" => !is_rust,
                _ => true,
            };
            own.extend(flags.filter(stays).map(str::to_owned));
        }
        let places = kept
            .comments
            .iter()
            .filter_map(|line| line.strip_prefix("#:"))
            .flat_map(str::split_whitespace);
        let others: Vec<String> = places
            .filter(|it| !it.contains(".rs:") && !it.ends_with(".rs"))
            .map(|it| format!("#: {it}"))
            .collect();
        // An entry with no place at all was not written by this command.
        if others.is_empty() && kept.comments.iter().any(|line| line.starts_with("#:")) {
            continue;
        }
        kept.comments.retain(|line| !line.starts_with("#:"));
        kept.comments.extend(others);
        let Some(index) = called else {
            messages.push(kept);
            continue;
        };
        let comments = &mut messages[index].comments;
        kept.comments.retain(|line| !comments.contains(line));
        comments.extend(kept.comments);
        comments.sort_by_key(|line| line.starts_with("#:"));
    }
    let text = messages.iter().fold(header, |text, message| text + &message.entry(2));
    // Its entries must read back as the messages that they were made from.
    let entries = po_entries(&text).unwrap_or_default();
    let written = entries.iter().filter_map(|entry| Message::of(entry, &text));
    let ids = |it: &Message| (it.context.clone(), it.id.clone(), it.plural.clone());
    if !written.map(|it| ids(&it)).eq(messages.iter().map(ids)) {
        let help = "nothing was changed; look for a control character in a call's text";
        return Err(Error::new("a text can't be written in a PO file", help));
    }
    editor.finish(vec![draft.rewrite(text)], out)
}

fn message(call: &Call<'_>) -> Message {
    let (context, id, plural) = (call.context.clone(), call.key.value.clone(), call.plural.clone());
    let options = Options { syntax: Syntax::Gettext, ..Options::default() };
    let has_placeholder = literal(None, &id, plural.as_deref(), &options)
        .is_ok_and(|it| it.parameters.iter().any(|it| it.is_printed));
    Message {
        comments: Vec::new(),
        flags: Vec::from_iter(has_placeholder.then(|| "rust-format".to_owned())),
        context,
        id,
        plural,
    }
}

/// The comment for translators that stands just above `call`, or above the statement that it is the first text of.
fn notes(call: &Call<'_>) -> Vec<String> {
    let text = &call.file.document.text;
    let above = text[..call.start].rsplit('\n').skip(1).map(str::trim);
    let comment = |line: &'_ str| {
        let is_comment =
            line.starts_with(['/', '*']) || (line.ends_with("*/") && !line.contains("/*"));
        is_comment.then(|| line.trim_matches(['/', '*']).trim().to_owned())
    };
    let is_open = |line: &&str| {
        comment(line).is_none()
            && !line.is_empty()
            && !line.contains('"')
            && !line.ends_with([';', ',', '{', '}'])
    };
    let mut lines: Vec<String> =
        above.skip_while(is_open).map_while(comment).filter(|it| !it.is_empty()).collect();
    let first =
        lines.iter().rposition(|line| line.to_ascii_lowercase().starts_with("translators:"));
    lines.truncate(first.map_or(0, |at| at + 1));
    lines.iter().rev().map(|line| format!("#. {}", printable(line))).collect()
}
