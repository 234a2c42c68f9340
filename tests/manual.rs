//! Runs the examples on those pages of the manual that `src/lib.rs` can't: the ones that need other
//! crates, or a folder beside `Cargo.toml` with the name that a user's project would give it.

#[cfg(doctest)]
#[doc = include_str!("../docs/catalog-numbers.md")]
mod catalog_numbers {}

// It reads `i18n/`.
#[cfg(doctest)]
#[doc = include_str!("../docs/coming-from-fluent.md")]
mod coming_from_fluent {}

// It reads `po/`.
#[cfg(doctest)]
#[doc = include_str!("../docs/coming-from-gettext.md")]
mod coming_from_gettext {}

// It reads `public/`.
#[cfg(doctest)]
#[doc = include_str!("../docs/coming-from-i18next.md")]
mod coming_from_i18next {}

// It reads `lang/`.
#[cfg(doctest)]
#[doc = include_str!("../docs/coming-from-icu.md")]
mod coming_from_icu {}

// It reads `locales/`.
#[cfg(doctest)]
#[doc = include_str!("../docs/coming-from-rust-i18n.md")]
mod coming_from_rust_i18n {}

// It uses minijinja.
#[cfg(doctest)]
#[doc = include_str!("../docs/loading.md")]
mod loading {}

/// No Rust example escapes the tests, and the files and the error that a page shows are real.
///
/// ```
/// use std::{fs, path::Path};
///
/// let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
/// let read = |path: &str| fs::read_to_string(root.join(path)).expect(path);
/// let tested = read("src/lib.rs") + &read("tests/manual.rs");
/// let names = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().file_name());
/// let pages = names.map(|name| format!("docs/{}", name.to_str().unwrap()));
///
/// let (fence, mut files_shown) = ("`".repeat(3), 0);
/// for page in pages.filter(|page| page.ends_with(".md")).chain(["README.md".into()]) {
///     for block in read(&page).split(&fence).skip(1).step_by(2) {
///         let (language, text) = block.split_once('\n').unwrap();
///         if language.starts_with("rust") {
///             assert_eq!(language, "rust", "{page} has an example that does not run");
///             assert!(tested.contains(&format!("\"../{page}\"")), "{page} is not tested");
///         }
///
///         // A block that starts with `# folder/file` shows lines of that file, in their order.
///         let named = text.strip_prefix(if language == "json" { "// " } else { "# " });
///         let Some((path, shown)) = named.and_then(|text| text.split_once('\n')) else { continue };
///         if ["toml", "ftl", "yaml", "po", "json"].contains(&language) && path.contains('/') {
///             let package = if path.starts_with("docs/") { "." } else { "tests" };
///             let file = read(&format!("{package}/{path}"));
///             let mut lines = file.lines();
///             for line in shown.lines() {
///                 assert!(lines.any(|real| real == line), "{page}: {path} lacks `{line}`");
///             }
///             files_shown += 1;
///         }
///     }
/// }
/// assert!(files_shown > 0);
///
/// let page = read("docs/catalogs.md");
/// let error = page.split(&fence).find_map(|block| block.strip_prefix("text\n")).unwrap();
/// let snapshot = read("ui-tests/cases/catalog/foreign_placeholder.stderr");
/// assert!(snapshot.contains(&error.replace("locales/", "catalog/foreign_placeholder/")));
/// ```
#[cfg(doctest)]
mod blocks {}
