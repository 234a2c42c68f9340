//! Writes the untranslated entries of a `.pot`, or of a new `.po`.

use std::fs;

use slashfmt_catalog::PoEntry;

use crate::edit::Editor;

pub struct Message {
    /// Its lines that start with `#`, but for its flags.
    pub comments: Vec<String>,
    pub flags: Vec<String>,
    pub context: Option<String>,
    pub id: String,
    pub plural: Option<String>,
}

/// The name of the catalog's `.pot`: after its domain, or the one that is there, or after the package.
pub fn name(editor: &Editor) -> String {
    let entries = fs::read_dir(&editor.target.folder).into_iter().flatten().flatten();
    let existing = || {
        entries
            .filter_map(|it| Some(it.file_name().to_str()?.strip_suffix(".pot")?.to_owned()))
            .min()
    };
    let package = || editor.target.declaration.as_ref()?.package.name.clone();
    let stem = editor.target.options.domain.clone().or_else(existing).or_else(package);
    format!("{}.pot", stem.as_deref().unwrap_or("messages"))
}

/// The header for a language and its `Plural-Forms`, or for a template. It has no date, so that the same
/// calls give the same file.
pub fn header(language: Option<(&str, &str)>) -> String {
    let tag = language.map_or_else(String::new, |(tag, _)| tag.replace('-', "_"));
    let mut fields = format!(
        "Project-Id-Version: \nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \nLanguage: {tag}\n\
         MIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n"
    );
    // A template has no rule: `msgfmt -c` refuses a blank one, and English's would stay in copies.
    fields.extend(language.map(|(_, rule)| format!("Plural-Forms: {rule}\n")));
    format!("msgid \"\"\n{}", field("msgstr", &fields))
}

/// A keyword and its text, with a string for each line.
fn field(keyword: &str, text: &str) -> String {
    let escaped = |c: char| match c {
        '\n' => r"\n".to_owned(),
        '\t' => r"\t".to_owned(),
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_ascii_control() => format!("\\{:03o}", u32::from(c)),
        _ => c.to_string(),
    };
    let lines: Vec<String> = text
        .split_inclusive('\n')
        .map(|line| format!("\"{}\"\n", line.chars().map(escaped).collect::<String>()))
        .collect();
    format!("{keyword} {}{}", if lines.len() == 1 { "" } else { "\"\"\n" }, lines.concat())
}

impl Message {
    /// `entry` of the file `text`, with the comments above it, unless it is the header.
    pub fn of(entry: &PoEntry, text: &str) -> Option<Self> {
        let above =
            text[..entry.context.as_ref().unwrap_or(&entry.id).span.start].rsplit('\n').skip(1);
        let mut comments: Vec<String> =
            above.take_while(|line| line.starts_with('#')).map(str::to_owned).collect();
        comments.reverse();
        let flags = comments
            .extract_if(.., |line| line.starts_with("#,"))
            .map(|line| line[2..].trim().to_owned())
            .collect();
        let [context, plural] =
            [&entry.context, &entry.plural].map(|it| Some(it.as_ref()?.value.clone()));
        (context.is_some() || !entry.id.value.is_empty()).then(|| Self {
            comments,
            flags,
            context,
            id: entry.id.value.clone(),
            plural,
        })
    }

    /// The message with a catalog's `key`.
    pub fn of_key(key: &str) -> Self {
        let (key, plural) =
            key.split_once('\0').map_or((key, None), |(key, it)| (key, Some(it.to_owned())));
        let (context, id) =
            key.split_once('\u{4}').map_or((None, key), |(it, id)| (Some(it.to_owned()), id));
        Self { comments: Vec::new(), flags: Vec::new(), context, id: id.to_owned(), plural }
    }

    /// Its entry after a blank line, for a language with this many plural `forms`.
    pub fn entry(&self, forms: usize) -> String {
        let mut out: String = self.comments.iter().map(|line| format!("\n{line}")).collect();
        out.extend((!self.flags.is_empty()).then(|| format!("\n#, {}", self.flags.join(", "))));
        out += "\n";
        out.extend(self.context.as_ref().map(|context| field("msgctxt", context)));
        out += &field("msgid", &self.id);
        match &self.plural {
            Some(plural) => {
                out + &field("msgid_plural", plural)
                    + &(0..forms).map(|form| format!("msgstr[{form}] \"\"\n")).collect::<String>()
            }
            None => out + "msgstr \"\"\n",
        }
    }
}
