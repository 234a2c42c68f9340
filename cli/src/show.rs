//! `slashfmt show`

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use slashfmt_catalog::model::{ArgumentName, Catalog, Code, Finding, Signature};
use slashfmt_catalog::{
    Disk, Options, Suggester, Syntax, add_pseudo, is_pseudo, label, printable, quoted, render,
    samples, tables, tags,
};
use slashfmt_runtime::__private::locale::{Body, MessageTable};
use slashfmt_runtime::__private::{Arg, HtmlArg};

use crate::command::Show;
use crate::error::Error;
use crate::open::{Opened, open};
use crate::target::{self, Target};
use crate::terminal::{Terminal, note};

/// Returns whether the message and its file are free of faults.
pub fn run(command: &Show, out: &mut Terminal) -> Result<bool, Error> {
    let (folder, words) = parts(command);
    let words: Vec<&str> = words.iter().map(|word| text(word)).collect::<Result<_, _>>()?;
    let (typed, values) = (words[0], &words[1..]);
    let (_, targets) = target::all(folder, &command.catalog)?;
    let key =
        command.context.iter().map(|context| format!("{context}\u{4}")).collect::<String>() + typed;
    let mut opened = likeliest(&targets, &key)?;
    if let Some(catalog) =
        opened.catalog.as_mut().filter(|_| command.locale.as_deref().is_some_and(is_pseudo))
    {
        add_pseudo(catalog);
        opened.locales.clone_from(&catalog.locales);
    }
    let catalog = opened.catalog()?;
    let locale = command.locale.as_deref().map_or(Ok(catalog.source), |tag| opened.locale(tag))?;
    // The key may be in the source's file, with a value that is not a message.
    let index = find_key(catalog, &key).inspect_err(|_| {
        report_faults(&opened, catalog, [catalog.source; 2], typed);
    })?;
    let signature = &catalog.signatures[index];
    let first_number = u16::from(catalog.syntax == Syntax::Strict);
    let spell = |name: &ArgumentName| match name {
        ArgumentName::Number(position) => (position + first_number).to_string(),
        ArgumentName::Named(name) => name.to_string(),
    };
    let names: Vec<String> =
        signature.parameters.iter().map(|parameter| spell(&parameter.name)).collect();

    let is_clean = report_faults(&opened, catalog, [locale, catalog.source], &signature.key);
    if !signature.is_valid {
        return Ok(false);
    }
    let given = given(values, &names)?;
    // The text is made as in a program, from the same table by the same loop.
    let tables = tables(catalog).map_err(|fault| Error(render(&fault)))?;
    let body = MessageTable(&tables[index]).body(locale);
    let supplier = &catalog.locales[body.supplier()];
    if body.supplier() != locale {
        note(&format!(
            "note: `{}` has no text for this message, so it shows that of `{}`",
            catalog.locales[locale].tag, supplier.tag
        ));
    }
    let message = catalog.message(body.supplier(), index).expect("the supplier has the text");

    let (mut rows, mut seen) = (Vec::new(), HashSet::new());
    for sample in samples(message, &supplier.plural_tag) {
        let (mut values, mut label) = (given.clone(), Vec::new());
        for (name, value) in sample {
            let at = signature
                .parameters
                .iter()
                .position(|parameter| parameter.name == name)
                .expect("the checks have found it");
            if values[at].is_none() {
                label.push(printable(&format!("{}={value}", names[at])));
                values[at] = Some(value);
            }
        }
        let values: Vec<String> = values
            .into_iter()
            .zip(&names)
            .map(|(value, name)| value.unwrap_or_else(|| format!("{{{name}}}")))
            .collect();
        if seen.insert(label.clone()) {
            rows.push((label.join(" "), fill(body, signature, &values)));
        }
    }
    let width = rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    for (label, text) in rows {
        // Each form is kept to one line, so that a line of a text can't pass for another form, or
        // for a CI command.
        let text = printable(&text);
        out.line(if width == 0 { text } else { format!("{label:width$}  {text}") });
    }
    Ok(is_clean)
}

/// Of several catalogs or domains, the first that has `key`. Failing that, it is one that can say why:
/// with a like key, or with a fault in the source that may hide it.
fn likeliest(targets: &[Target], key: &str) -> Result<Opened, Error> {
    let rank = |opened: &Opened| {
        let Some(catalog) = &opened.catalog else { return 2 };
        let mut keys = catalog.signatures.iter().map(|it| &*it.key);
        let source = Some(catalog.locales[catalog.source].tag.to_string().into());
        let may_hide = |it: &Finding| it.is_fault() && it.key.is_none() && it.locale == source;
        if find_key(catalog, key).is_ok() {
            0
        } else if Suggester::new(keys.clone()).nearest(key).is_some()
            || keys.any(|it| it.contains(key))
        {
            1
        } else if opened.findings.iter().any(may_hide) {
            2
        } else {
            3
        }
    };
    let mut all = Vec::new();
    for target in targets {
        match open(target) {
            Ok(opened) if rank(&opened) == 0 => return Ok(opened),
            other => all.push(other),
        }
    }
    all.into_iter().min_by_key(|it| it.as_ref().map_or(2, rank)).expect("there is a target")
}

/// The folder, and then the key with the values. A key may have a `=`, and may be named as some
/// folder is.
fn parts(command: &Show) -> (Option<&Path>, &[OsString]) {
    let is_catalog = |folder: &Path| !tags(&Disk::at(folder), &Options::default()).is_empty();
    match (command.folder.as_deref(), &command.words[..]) {
        (None, [folder, key, ..])
            if !key.to_string_lossy().contains('=') || is_catalog(folder.as_ref()) =>
        {
            (Some(folder.as_ref()), &command.words[1..])
        }
        other => other,
    }
}

fn text(word: &OsStr) -> Result<&str, Error> {
    word.to_str().ok_or_else(|| {
        let summary = format!("{} is not UTF-8", quoted(&word.to_string_lossy()));
        Error::new(&summary, "write the key and the values in UTF-8")
    })
}

fn find_key(catalog: &Catalog, key: &str) -> Result<usize, Error> {
    // The key of a gettext plural goes on with its second msgid.
    let is_plural = |it: &Signature| it.key.split_once('\0').is_some_and(|(first, _)| first == key);
    let exact = catalog.signatures.iter().position(|signature| *signature.key == *key);
    exact.or_else(|| catalog.signatures.iter().position(is_plural)).ok_or_else(|| {
        let key = &label(key);
        let keys: Vec<String> = catalog.signatures.iter().map(Signature::label).collect();
        Error::no_key(key, &keys)
    })
}

/// The value that the command line gives for each of `names`.
fn given(pairs: &[&str], names: &[String]) -> Result<Vec<Option<String>>, Error> {
    let mut values = vec![None; names.len()];
    for pair in pairs {
        let malformed = || {
            Error::new(
                &format!("{} is no value for a placeholder", quoted(pair)),
                "write it as `name=value`",
            )
        };
        let (name, value) = pair.split_once('=').ok_or_else(malformed)?;
        let unknown = || {
            Error::not_among(
                &format!("the message has no placeholder {}", quoted(name)),
                name,
                "placeholders",
                names,
            )
        };
        let at = names.iter().position(|known| known == name).ok_or_else(unknown)?;
        if values[at].replace(value.to_owned()).is_some() {
            return Err(Error::new(&format!("{} is given twice", quoted(name)), "remove one"));
        }
    }
    Ok(values)
}

/// Shows the faults that may have changed the text, and says whether there are none.
fn report_faults(opened: &Opened, catalog: &Catalog, locales: [usize; 2], key: &str) -> bool {
    let tags = locales.map(|index| catalog.locales[index].tag.to_string());
    let faults = opened.findings.iter().filter(|finding| {
        (finding.is_fault() || finding.code == Code::Stale)
            && finding.locale.as_deref().is_none_or(|locale| tags.iter().any(|tag| tag == locale))
            && finding.key.as_deref().is_none_or(|concerned| concerned == key)
    });
    faults
        .inspect(|it| note(&format!("{}[{}]: {}\n", it.level.name(), it.code.name(), render(it))))
        .filter(|it| it.is_fault())
        .count()
        == 0
}

fn fill(body: Body<'_>, signature: &Signature, values: &[String]) -> String {
    // A program would pass a fraction as a float. A precision rounds a float, and would truncate a
    // string.
    let floats: Vec<Option<f64>> = values
        .iter()
        .map(|value| {
            value
                .parse()
                .ok()
                .filter(|float: &f64| value.contains('.') && float.to_string() == *value)
        })
        .collect();
    let floats: Vec<Option<&f64>> = floats.iter().map(Option::as_ref).collect();
    let integers: Vec<Option<i64>> = values
        .iter()
        .map(|value| value.parse().ok().filter(|integer: &i64| integer.to_string() == *value))
        .collect();
    let integers: Vec<Option<&i64>> = integers.iter().map(Option::as_ref).collect();
    let args: Vec<Arg<'_>> = (values.iter().zip(&floats).zip(&integers))
        .map(|((text, float), integer)| {
            float.as_ref().map(Arg::of).or(integer.as_ref().map(Arg::of)).unwrap_or(Arg::Str(text))
        })
        .collect();
    match (values.is_empty(), signature.is_html) {
        (true, _) => body.as_str().to_owned(),
        (false, true) => {
            body.fill_html(&args.into_iter().map(HtmlArg::Value).collect::<Vec<_>>()).into()
        }
        (false, false) => body.fill(&args).into_owned(),
    }
}
