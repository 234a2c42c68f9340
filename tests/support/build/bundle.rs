//! Catalogs for the test `bundle`. Each is compiled twice: whole, and bare of the translations that
//! the test then loads. One is seeded here, in TOML and JSON; the others are those of other tests.

use std::fs;
use std::path::Path;

use fastrand::Rng;

const MESSAGES: usize = 42;
const WORDS: [&str; 6] = ["word", "größe", "名前", "😀", "it's", "100%"];
const ARGUMENTS: [&[&str]; 4] = [
    &["{n}", "{n:n}", "{n:>12.2n}", "{n:.1}", "{n:.1n}", "{n:>9}"],
    &["{k}", "{k:n}", "{k:^6}", "{k:<9n}"],
    &["{who}", "{who:*^9.3}", "{who:>30}"],
    &["{g}", "{g:.1}"],
];

/// Each file, with the plural forms of its language. The first is the source.
const FILES: [(&str, &[&str]); 7] = [
    ("en.toml", &["one", "other"]),
    ("en-IN.json", &["one", "other"]),
    ("de.json", &["one", "other"]),
    ("de-CH.toml", &["one", "other"]),
    ("ru.json", &["one", "few", "many", "other"]),
    ("ar-EG.toml", &["zero", "one", "two", "few", "many", "other"]),
    ("ja.toml", &["other"]),
];

pub fn write(out: &Path) {
    let tree = write_tree(&out.join("tree"));
    let fluent: String = (0..crate::fluent::MESSAGES)
        .map(|index| format!("compare!({:?}, n, k, who, g);\n", crate::fluent::key(index)))
        .collect();
    let code = fs::read_to_string(out.join("rust_i18n.rs")).unwrap();
    let rust_i18n = &code[code.find("compare!").unwrap()..code.rfind('}').unwrap()];
    let fluent_options = r#"source = "de", unused = "allow", isolate = true"#;
    let catalogs: [(&str, &str, &[&str], &str); 3] = [
        ("tree", r#"source = "en", html = "*_html""#, &["en.toml"], &tree),
        ("fluent", fluent_options, &["de.ftl"], &fluent),
        (
            "rust_i18n",
            r#"source = "en", syntax = "rust-i18n""#,
            &[
                "app.yml",
                "app.json",
                "app.toml",
                "en.yml",
                "inner/part.en.json",
                "inner/part.en.toml",
            ],
            rust_i18n,
        ),
    ];
    for (name, options, kept, calls) in catalogs {
        let (whole, bare) = (out.join(name), out.join(format!("{name}_bare")));
        for file in kept {
            fs::create_dir_all(bare.join(file).parent().unwrap()).unwrap();
            fs::copy(whole.join(file), bare.join(file)).unwrap();
        }
        let code = format!(
            "mod whole {{ slashfmt::catalog!({whole:?}, {options}, macro_name = \"t\"); }}
            mod bare {{ slashfmt::catalog!({bare:?}, {options}, macro_name = \"t\"); }}
            const FOLDER: &str = {whole:?};
            #[allow(unused_variables)]
            fn compare_all(pair: &mut Pair<'_>, n: f64, k: i64, who: &str, g: &str) {{
                with_pair!(pair);
                {calls}
            }}"
        );
        fs::write(out.join(format!("bundle_{name}.rs")), code).unwrap();
    }
}

/// Writes the TOML and JSON catalog, and gives a call for each message.
fn write_tree(folder: &Path) -> String {
    fs::create_dir_all(folder).unwrap();
    let mut rng = Rng::with_seed(11);
    for (name, forms) in FILES {
        let (is_json, mut members) = (name.ends_with(".json"), Vec::new());
        let member =
            |key: &str, value: &str| format!("{key:?}{} {value}", if is_json { ":" } else { " =" });
        for index in 0..MESSAGES {
            if name != FILES[0].0 && rng.u8(..3) == 0 {
                continue;
            }
            let mut table = |kind: &str, by: &str, arms: &[&str]| {
                let mut members = vec![member(kind, &format!("{by:?}"))];
                members.extend(arms.iter().map(|arm| member(arm, &text(&ARGUMENTS, &mut rng))));
                format!("{{ {} }}", members.join(", "))
            };
            let value = match index % 7 {
                0 => table("$plural", "n", &[&["=5"], forms].concat()),
                1 => table("$select", "g", &["female", "other"]),
                2 if name.starts_with("en") => {
                    table("$ordinal", "k", &["one", "two", "few", "other"])
                }
                2 => table("$ordinal", "k", &["other"]),
                3 => text(&ARGUMENTS, &mut rng),
                4 => text(&[], &mut rng),
                5 => text(&[&["{1}", "{1:n}"], &["{2}", "{2:>8}"]], &mut rng),
                _ => {
                    let inner = text(&ARGUMENTS, &mut rng);
                    format!(
                        r#""<a href='/u/{{who}}' title='{{g}}'>{}</a>""#,
                        inner.trim_matches('"')
                    )
                }
            };
            members.push(member(&key(index), &value));
        }
        let text =
            if is_json { format!("{{{}}}", members.join(",\n")) } else { members.join("\n") };
        fs::write(folder.join(name), text).unwrap();
    }
    let call = |index: usize| match index % 7 {
        4 => format!("compare!({:?});\n", key(index)),
        5 => format!("compare!({:?}; n, who);\n", key(index)),
        _ => format!("compare!({:?}, n, k, who, g);\n", key(index)),
    };
    (0..MESSAGES).map(call).collect()
}

fn key(index: usize) -> String {
    format!("m{index}{}", if index % 7 == 6 { "_html" } else { "" })
}

/// A quoted text with one spelling of each argument.
fn text(arguments: &[&[&str]], rng: &mut Rng) -> String {
    let mut pieces: Vec<&str> = arguments.iter().map(|all| *rng.choice(*all).unwrap()).collect();
    pieces.extend((0..rng.usize(1..4)).map(|_| rng.choice(WORDS).unwrap()));
    rng.shuffle(&mut pieces);
    format!("\"{}\"", pieces.join(" "))
}
