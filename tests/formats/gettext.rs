//! Which text a PO file gives for a count, against `msgfmt` and `ngettext`.

use std::fs;
use std::process::Command;

use fastrand::Rng;
use serde_json::json;

use crate::{NOTHING, open, options, programs};

const REAL_RULES: [(usize, &str); 7] = [
    (1, "0"),
    (2, "n!=1"),
    (2, "(n > 1)"),
    (3, "(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2"),
    (
        4,
        "n==1? 3 : n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2",
    ),
    (6, "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"),
    (3, "n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2"),
];

fn expression(random: &mut Rng, depth: u8) -> String {
    let kind = random.u8(..if depth > 3 { 2 } else { 9 });
    let mut inner = || expression(random, depth + 1);
    match kind {
        0 => "n".into(),
        1 => random.choice([0, 1, 2, 3, 10, 127, 1000]).unwrap().to_string(),
        2 => format!("({})", inner()),
        3 => format!("!{}", inner()),
        4 => format!("{} ? {}:{}", inner(), inner(), inner()),
        5 => format!(
            "{} {} {}",
            inner(),
            random.choice(["%", "/"]).unwrap(),
            random.choice(["3", "200", "(n % 5 + 1)"]).unwrap()
        ),
        _ => {
            let (left, right) = (inner(), inner());
            let sign = random
                .choice(["||", "&&", "==", "!=", "<", ">", "<=", ">=", "+", "-", "*"])
                .unwrap();
            format!("{left}{sign} {right}")
        }
    }
}

/// A PO string with the text of `seed`, in any of the ways to write one.
fn string(random: &mut Rng, seed: &str) -> String {
    let pieces = [
        "é",
        " ",
        r"\n",
        r"\t",
        r#"\""#,
        r"\\",
        r"\101",
        r"\x41 ",
        r"\303\251",
        "\"\n\"",
        "\" \"",
        "'%",
        "#",
    ];
    let rest: String = (0..random.usize(..5)).map(|_| random.choice(pieces).unwrap()).collect();
    format!("\"{seed}{rest}.\"")
}

/// A formula that agrees with a language's categories takes a short cut through them.
#[test]
fn the_short_cut_changes_no_form() {
    let odd =
        [(2, "n != 1 && n != 150"), (2, "n % 1000 != 1"), (2, "n % 100 != 1"), (2, "n - 1 != 0")];
    let counts = || (0..1300).chain([2000, 21_000, 100_000, 1_000_000, 1_000_001, 3_000_000]);
    for (forms, rule) in REAL_RULES.into_iter().chain(odd) {
        let texts: String = (0..forms).map(|form| format!("msgstr[{form}] \"{form}\"\n")).collect();
        let file = format!(
            "msgid \"\" msgstr \"nplurals={forms}; plural={rule}\" msgid \"a\" msgid_plural \"b\" {texts}"
        );
        // `tlh` has no categories, so it takes no short cut.
        let tags = ["tlh", "ar", "br", "cs", "de", "fr", "kw", "ru"];
        let opened = open(&tags.map(|tag| (format!("{tag}.po"), &file)), &options(""));
        for count in counts() {
            let texts = tags.map(|tag| opened.text(tag, "a\0b", &json!({"n": count})).unwrap());
            assert!(texts.iter().all(|text| *text == texts[0]), "{rule} of {count}: {texts:?}");
        }
    }
}

#[test]
fn seeded_files_give_what_gettext_gives() {
    if !programs::installed(&["msgfmt", "ngettext", "gettext"]) {
        return;
    }
    let (mut random, root) = (Rng::with_seed(4), tempfile::tempdir().unwrap());
    fs::create_dir_all(root.path().join("de/LC_MESSAGES")).unwrap();
    let ask = |program: &str, args: &[&str]| {
        let mut command = Command::new(program);
        command.env("TEXTDOMAINDIR", root.path()).env("LANGUAGE", "de").env("LC_ALL", "C.UTF-8");
        String::from_utf8(command.args(["-d", "app"]).args(args).output().unwrap().stdout).unwrap()
    };
    let seeded: Vec<_> =
        (0..60).map(|_| (4, format!("({}) % 4", expression(&mut random, 0)))).collect();
    for (forms, rule) in
        REAL_RULES.map(|(forms, rule)| (forms, rule.to_owned())).into_iter().chain(seeded)
    {
        let header = format!(
            "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals={forms}; plural={rule};\\n"
        );
        let mut file =
            format!("msgid \"\"\nmsgstr \"{header}\"\n\nmsgid \"one\"\nmsgid_plural \"many\"\n");
        (0..forms).for_each(|form| {
            file += &format!("msgstr[{form}] {}\n", string(&mut random, &form.to_string()))
        });
        let keys = ["a", "b", "menu\u{4}a"];
        for (key, head) in
            keys.iter().zip(["msgid \"a\"", "msgid \"\" \"b\"", "msgctxt \"menu\"\nmsgid \"a\""])
        {
            let text =
                if random.u8(..4) == 0 { "\"\"".into() } else { string(&mut random, &key[..1]) };
            let before = random
                .choice([
                    "",
                    "#, fuzzy\n",
                    "#, c-format, fuzzy\n#| msgid \"x\"\n",
                    "# fuzzy\n#: a.rs:1\n",
                ])
                .unwrap();
            let obsolete = format!("#, fuzzy\n#~ msgid \"old {}\"\n#~ msgstr \"x\"\n", head.len());
            file += &format!("\n{obsolete}\n{before}{head}\nmsgstr {text}\n");
        }
        let compiled =
            programs::run(root.path(), &["msgfmt", "-o", "de/LC_MESSAGES/app.mo", "-"], &file);
        assert!(compiled.status.success(), "{file}{}", String::from_utf8_lossy(&compiled.stderr));

        let opened = open(&[("de.po", &file)], &options(""));
        assert_eq!(opened.found(), NOTHING, "{file}");
        for count in [0, 1, 2, 5, 11, 21, 104, 999, 1_000_000] {
            let ours = opened.text("de", "one\0many", &json!({"n": count})).unwrap();
            assert_eq!(
                ours,
                ask("ngettext", &["one", "many", &count.to_string()]),
                "{rule} of {count}"
            );
        }
        for (key, args) in keys.into_iter().zip([&["a"][..], &["b"], &["-c", "menu", "a"]]) {
            assert_eq!(opened.text("de", key, &json!({})).unwrap(), ask("gettext", args), "{file}");
        }
    }
}
