//! A page of slashfmt's manual, with links that work in its rustdoc.

use std::path::Path;
use std::{env, fs};

/// The page for the module `name`.
pub fn page(name: &str) -> String {
    let root = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    let path = Path::new(&root).join(format!("docs/{}.md", name.replace('_', "-")));
    let text = fs::read_to_string(path).expect("each module of the manual has a page");
    let mut pieces = text.split("](");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let end = piece.find(|c: char| !c.is_ascii_alphanumeric() && !"-_./".contains(c));
        let (file, rest) = piece.split_at(end.unwrap_or(0));
        let is_link = !file.is_empty() && rest.starts_with([')', '#']);
        format!("{text}]({}{rest}", if is_link { target(file) } else { file.to_owned() })
    })
}

/// The module of another page, or else the file among the package's sources.
fn target(file: &str) -> String {
    let sources = concat!("https://docs.rs/crate/slashfmt/", env!("CARGO_PKG_VERSION"), "/source");
    match (file.strip_prefix("../"), file.strip_suffix(".md")) {
        (Some(outside), _) => format!("{sources}/{outside}"),
        (None, Some(page)) => format!("crate::manual::{}", page.replace('-', "_")),
        (None, None) => format!("{sources}/docs/{file}"),
    }
}
