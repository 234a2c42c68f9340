//! Edits of seeded catalogs. The model writes each file afresh, in the same style, as it should be afterwards.

use fastrand::Rng;
use tempfile::TempDir;

use crate::{ok, package, tree, write};

const TEXTS: [&str; 6] = ["k0", "k1 = k2", "größe 𝄞", "a, b", "# k1", "k2: x"];

/// A key, below the table `menu` or not, and the seed of how it is written.
#[derive(Clone)]
struct Entry {
    is_inner: bool,
    key: String,
    seed: u64,
    /// If not, only the comment above it is written.
    is_there: bool,
}

/// An entry's line, and any comment above it.
fn lines(format: &str, tag: &str, Entry { is_inner, key, seed, .. }: &Entry) -> [String; 2] {
    let rng = &mut Rng::with_seed(*seed);
    let text = format!("{tag} {}", TEXTS[rng.usize(..TEXTS.len())]);
    let mut pick = |all: &[&'static str]| all[rng.usize(..all.len())];
    let (comment, quote, gap) = (
        pick(&["", "\n", "# k0 is 'k1'\n", "## é\n\n"]),
        pick(&["", "'", "\""]),
        pick(&["", " ", "   "]),
    );
    let indent = if *is_inner { "  " } else { "" };
    let line = match format {
        "toml" => {
            let sign = pick(&["'", "\"", "'''", "\"\"\""]);
            let start = if sign.len() == 3 { "\n" } else { "" };
            format!(
                "{gap}{quote}{key}{quote}{gap}= {sign}{start}{text}{sign}{}\n",
                pick(&["", " # k2"])
            )
        }
        "yml" => {
            let value = pick(&["'@'", "\"@\" # k2", "|-\n    @", ">-\n    @\n    more"])
                .replace('@', &text);
            format!("{indent}{quote}{key}{quote}{gap}: {value}\n")
        }
        "ftl" => {
            let start = if *is_inner { "  ." } else { "" };
            format!(
                "{start}{key}{gap}={}{text}{}\n",
                pick(&[" ", "\n    "]),
                pick(&["", "\n    k0 = more"])
            )
        }
        _ => format!("\"{key}\"{gap}:{gap}\"{}\"", text.replace('ö', pick(&["ö", "\\u00f6"]))),
    };
    let has_comment = format != "json" && !(format == "ftl" && *is_inner);
    [if has_comment { comment.to_owned() } else { String::new() }, line]
}

fn file(format: &str, tag: &str, entries: &[Entry], seed: u64) -> String {
    let rng = &mut Rng::with_seed(seed);
    let comma = [",", ", ", "\n,", ",\n\t"][rng.usize(..4)];
    let [outer, inner] = [false, true].map(|is_inner| {
        let own = entries.iter().filter(|it| it.is_inner == is_inner).map(|it| {
            let [comment, line] = lines(format, tag, it);
            let gap = if comment.ends_with("'\n") { "\n" } else { "" };
            comment + if it.is_there { &line } else { gap }
        });
        own.filter(|it| !it.is_empty()).collect::<Vec<_>>().join(if format == "json" {
            comma
        } else {
            ""
        })
    });
    let text = match format {
        "toml" => format!("{outer}[menu]\n{inner}"),
        "yml" => format!("{outer}menu:\n{inner}"),
        "ftl" => format!("{outer}menu = x\n{inner}"),
        _ => format!("{{ {outer}{comma}\"menu\": {{{inner}\n}}}}"),
    };
    let text = if rng.bool() { text.replace('\n', "\r\n") } else { text };
    if rng.bool() { format!("\u{feff}{text}") } else { text }
}

fn catalog(format: &str, locales: &[(&str, Vec<Entry>)], seed: u64) -> TempDir {
    let root = package("", &[]);
    for ((tag, entries), seed) in locales.iter().zip(seed..) {
        write(&root, &format!("l/{tag}.{format}"), file(format, tag, entries, seed));
    }
    ok(&root, "sync");
    root
}

#[test]
fn every_other_byte_and_text_stays() {
    for seed in 0..std::env::var("SEEDS").map_or(40, |count| count.parse().unwrap()) {
        let (rng, format) =
            (&mut Rng::with_seed(seed), ["toml", "yml", "ftl", "json"][seed as usize % 4]);
        // The source has `k0` to `k2` on both levels, and a translation has further keys.
        let mut locales = [("en", 3), ("de", 5), ("fr", 4)].map(|(tag, count)| {
            let entry = |at: usize| Entry {
                is_inner: at % 2 == 1,
                key: format!("k{}", at / 2),
                seed: rng.u64(..),
                is_there: true,
            };
            let mut entries: Vec<Entry> = (0..2 * count).map(entry).collect();
            rng.shuffle(&mut entries);
            (tag, entries)
        });
        let root = catalog(format, &locales, seed);
        let show = |key: &str| ok(&root, &format!("show l {key} --locale de"));

        let (is_inner, key) = (rng.bool(), format!("k{}", rng.u8(..3)));
        let [table, other] = if is_inner { ["menu.", ""] } else { ["", "menu."] };
        let texts = [table, other].map(|table| show(&format!("{table}{key}")));
        ok(&root, &format!("rename {table}{key} {table}new-key"));
        let all = locales.iter_mut().flat_map(|(_, entries)| entries);
        all.filter(|it| it.is_inner == is_inner && it.key == key)
            .for_each(|it| it.key = "new-key".into());
        assert_eq!(tree(&root), tree(&catalog(format, &locales, seed)), "seed {seed}");

        ok(&root, "sync --prune");
        let all = locales.iter_mut().flat_map(|(_, entries)| entries);
        all.for_each(|it| it.is_there = !["k3", "k4"].contains(&&*it.key));
        assert_eq!(tree(&root), tree(&catalog(format, &locales, seed)), "seed {seed}");
        assert_eq!([show(&format!("{table}new-key")), show(&format!("{other}{key}"))], texts);
    }
}
