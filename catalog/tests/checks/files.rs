use crate::{NONE, english, first_text, places, run, titles};

#[test]
fn a_bom_and_crlf_change_nothing() {
    let toml = "# comment\na = \"\"\"\none\ntwo {1}\"\"\" # comment\n";
    let json = "{\n  \"a\": \"one\\ntwo {1}\"\n}\n";
    for (name, text) in [("en.toml", toml), ("en.json", json), ("EN.JSON", json)] {
        for text in [text.to_owned(), text.replace('\n', "\r\n"), format!("\u{feff}{text}")] {
            assert_eq!(first_text(&run(&[(name, text)], &english()).unwrap()), "one\ntwo <0>");
        }
    }
    assert_eq!(
        places(&[("en.toml", "\u{feff}a = '{0}'\r\nb = 'é{0}'\r\n")]),
        ["en.toml:1:6", "en.toml:2:7"]
    );
}

#[test]
fn an_empty_file_is_a_locale() {
    for name in ["de.toml", "de.json"] {
        for text in ["", "\u{feff}", " \r\n\n"] {
            let catalog = run(&[("en.toml", "a = 'x'"), (name, text)], &english()).unwrap();
            assert_eq!(catalog.locales.len(), 2);
        }
    }
    assert!(run(&[("en.json", "")], &english()).unwrap().members.is_empty());
}

#[test]
fn utf_16_is_read_by_its_bom_and_no_other_encoding_passes() {
    for (name, text) in [("en.toml", "a = 'é😀'"), ("en.json", r#"{"a": "é😀"}"#)] {
        let marked = format!("\u{feff}{text}\r\n");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let encode = |text: &str| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
            assert_eq!(first_text(&run(&[(name, encode(&marked))], &english()).unwrap()), "é😀");
            assert!(run(&[(name, encode(&text.replace("é😀", "x")))], &english()).is_err());
        }
        for order in [u32::to_le_bytes, u32::to_be_bytes] {
            let bytes: Vec<u8> = marked.chars().map(u32::from).flat_map(order).collect();
            assert!(run(&[(name, bytes)], &english()).is_err());
        }
    }
    assert_eq!(titles(&[("en.toml", b"\xFF\xFEa\0=")]), ["the file is not UTF-16LE here"]);
    assert_eq!(places(&[("en.toml", b"a = '\xEF\xBF\xBD'\nb = 'gro\xDF'")]), ["en.toml:2:9"]);
}

#[test]
fn names_are_read_in_any_usual_spelling() {
    let names =
        ["en.toml", "pt_br.json", "es_419.toml", "sr@latin.json", "pr.json", "de_DE.UTF-8.toml"];
    let catalog = run(&names.map(|name| (name, "")), &english()).unwrap();
    let variants: Vec<&str> = catalog.locales.iter().map(|locale| &*locale.variant).collect();
    assert_eq!(variants, ["DeDe", "En", "Es419", "Pr", "PtBr", "SrLatn"]);
}

#[test]
fn other_files_and_hidden_ones_are_ignored() {
    let names = [
        "en.toml",
        "README.md",
        "LICENSE",
        ".de.toml",
        "._en.json",
        ".x.po",
        "en.toml~",
        "de.json.bak",
    ];
    let files = names.map(|name| (name, if name == "en.toml" { "" } else { "not a catalog" }));
    assert_eq!(run(&files, &english()).unwrap().locales.len(), 1);
}

#[test]
fn a_name_that_only_starts_like_a_tag_is_refused() {
    for name in [
        "app.de.json",
        "de.old.json",
        "de copy.json",
        "de (1).toml",
        "de-new.toml",
        "zh-bak.toml",
        "pt-rev.toml",
    ] {
        let expected = format!("the name of `locales/{name}` is no language tag");
        assert_eq!(titles(&[("en.toml", ""), (name, "")]), [expected]);
    }
}

#[test]
fn a_word_in_the_place_of_a_script_is_refused_but_may_be_private() {
    for name in ["de-copy.toml", "de_orig.json", "zh-Hnas.toml"] {
        assert!(titles(&[("en.toml", ""), (name, "")])[0].contains("in the place of a script"));
    }
    assert_eq!(titles(&[("en.toml", ""), ("de-x-copy.toml", "")]), NONE);
}

#[test]
fn every_duplicate_is_reported() {
    assert_eq!(
        places(&[("en.toml", "a = ''\na = ''\nb = ''\n'b' = ''")]),
        ["en.toml:2:1", "en.toml:4:1"]
    );
    let json = r#"{"a": {"b": ""}, "a.b": "", "c": {}, "c": {}}"#;
    assert_eq!(titles(&[("en.json", json)]), ["duplicate key `a.b`", "duplicate key `c`"]);
}

#[test]
fn the_column_is_right_behind_escapes_and_in_a_minified_file() {
    assert_eq!(places(&[("en.json", r#"{"a":"\u00e9\"{0}"}"#)]), ["en.json:1:15"]);
    let long = format!(r#"{{"a":"{}{{0}}{0}"}}"#, "é".repeat(100_000));
    assert_eq!(places(&[("en.json", &long)]), ["en.json:1:100007"]);
    assert!(run(&[("en.json", &long)], &english()).unwrap_err()[0].message.len() < 1000);
}

#[test]
fn a_fault_of_the_source_does_not_echo_in_translations() {
    assert_eq!(places(&[("en.toml", "a = '{0}'"), ("de.toml", "a = '{1}'")]), ["en.toml:1:6"]);
    assert_eq!(places(&[("en.toml", "a ="), ("de.toml", "a = '{1}'\nb = 1")]).len(), 2);
}

#[test]
fn a_character_that_only_looks_right_is_named() {
    let cases = [
        ("en.toml", "a = “x”", "straight quotes"),
        ("en.json", "{\"a\": “x”}", "straight quotes"),
        ("en.json", "{\"a\"：\"x\"}", "full-width"),
        ("en.toml", "a =\u{a0}\"x\"", "no-break"),
    ];
    for (name, text, cause) in cases {
        let message = &run(&[(name, text)], &english()).unwrap_err()[0].message;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn common_slips_get_their_own_help() {
    let cases = [
        ("a = \"say \" hi\" x\"", r#"write `\"`"#),
        ("a = 'l'homme'", "apostrophe"),
        ("größe = 'x'", "key in double quotes"),
        ("a = 'x',\nb = 'y'", "has lines such as"),
        ("a = '{0}'", "syntax = \"dotnet\""),
    ];
    for (text, help) in cases {
        let message = &run(&[("en.toml", text)], &english()).unwrap_err()[0].message;
        assert!(message.contains(help), "{message}");
    }
    let translated = run(&[("en.toml", "a = '{1}'"), ("de.toml", "a = '{0}'")], &english());
    assert!(!translated.unwrap_err()[0].message.contains("dotnet"));
}

#[test]
fn json_is_accepted_exactly_where_serde_json_does() {
    let places =
        [r#"{"a": "x@"}"#, r#"{"a@": "\\"}"#, r#"{"a": "\"@"}"#, r#"{"a": "\\"@}"#, r#" @{}"#];
    for odd in ('\0'..='\u{a0}').chain("\u{1680}\u{2003}\u{2028}\u{3000}\u{feff}".chars()) {
        for text in places.map(|place| place.replace('@', odd.encode_utf8(&mut [0; 4]))) {
            let is_json = serde_json::from_str::<serde_json::Value>(&text).is_ok();
            let titles = titles(&[("en.toml", ""), ("de.json", &text)]);
            assert_eq!(titles.is_empty(), is_json, "{text:?}: {titles:?}");
        }
    }
}

#[test]
fn schema_is_ignored_whatever_it_holds() {
    assert_eq!(titles(&[("en.json", r#"{"$schema": [1], "a": {"$schema": "x"}}"#)]), NONE);
}

/// Damaged copies of valid files reach the parsers' errors, and the drawing of each.
#[test]
fn no_damaged_file_panics() {
    let toml = "a = \"é\\u00e9 {1}\"\n'b.c' = '''\n{2}｛'''\n[d]\none = 'x'\nother = \"\"\"{1}\\\n \"\"\"\ne = {f = ''}";
    let json = "{\"a\": \"é\\ud83d\\ude00 {1}\",\n\"d\": {\"$kind\": \"plural\", \"one\": \"x\", \"other\": \"{1}\"}}";
    let pieces = [
        "{", "}", "[", "\"", "'", "\\", "\n", "\r", "\t", "\0", ".", "$", "0", "名", "\u{202e}",
        "\u{301}",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for _ in 0..10_000 {
        let (extension, valid) = rng.choice([("toml", toml), ("json", json)]).unwrap();
        let mut bytes = valid.as_bytes().to_vec();
        for _ in 0..rng.usize(1..4) {
            let start = rng.usize(..=bytes.len());
            let end = bytes.len().min(start + rng.choice([0, 0, 1, 3, 99]).unwrap());
            bytes.splice(start..end, rng.choice(pieces).unwrap().bytes());
        }
        let mut texts = [bytes, valid.as_bytes().to_vec()];
        rng.shuffle(&mut texts);
        let names = ["en", "de"].map(|tag| format!("{tag}.{extension}"));
        if let Err(errors) = run(&[(&names[0], &texts[0]), (&names[1], &texts[1])], &english()) {
            assert!(
                !errors.is_empty() && errors.iter().all(|error| error.message.contains("help: "))
            );
            refused += 1;
        }
    }
    assert!(refused > 5000);
}
