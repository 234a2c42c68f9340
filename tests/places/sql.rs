//! `SqlIdentifier`, against SQLite.

use slashfmt::Layer;

use crate::comparison::Language;
use crate::programs::{installed, run};

pub const SQL: Language = Language {
    layer: Layer::SqlIdentifier,
    outer: &[
        ("select 1 as ", ";"),
        ("select 1 as ", ", 2 as b;"),
        ("select * from (select 1 as ", ");"),
        ("select 'it''s' as a, 1 as ", ";"),
        ("select 'a' like 'b' escape '\\' as ", ";"),
        ("with t(", ") as (select 1) select * from t;"),
        ("select '\\' as [a'], 1 as ", ";"),
    ],
    inner: &[
        ("'", "'"),
        ("\"", "\""),
        ("`", "`"),
        ("[", "]"),
        ("/*", "*/"),
        ("-- ", "\n"),
        ("--", "\n"),
        (" ", " "),
        ("\"a", "\", 3 as "),
        ("[a", "], 3 as "),
        ("'a", "', 3 as "),
        ("`a", "`, 3 as "),
        ("\n", "\t"),
    ],
    noise: &[" ", "\n", "a", "'", "\"", "''", "\\", "*", "/", "-", "[", "]", "`", "\r", "$", "#"],
    hostile: &[", 'R'||'AN' as ", "x*/\n]`'\"; --"],
    observe,
};

/// Each source is a file of its own, so that an open quote ends with it.
fn observe(sources: &[String]) -> Vec<Option<String>> {
    let (folder, mut script) = (tempfile::tempdir().unwrap(), String::from(".headers on\n"));
    for (number, source) in sources.iter().enumerate() {
        std::fs::write(folder.path().join(number.to_string()), source).unwrap();
        script += &format!(".read {number}\n.print =END=\n");
    }
    let output = String::from_utf8(run(folder.path(), &["sqlite3"], &script).stdout).unwrap();
    output.split_terminator("=END=\n").map(|rows| (!rows.is_empty()).then(|| rows.into())).collect()
}

#[test]
fn verdicts() {
    SQL.assert_safe(&[
        "§",
        "select §.§, count(§) from § where §=$1;",
        "select 'it''s', \"a\"\"\", [b], `c`, §",
        "-- it's\nselect § /* ' */ from/**/§",
        "where a like ? escape '\\' order by §",
        "select §::numeric(9), a::§",
        "select '\\\\', §",
        "# note\nselect §",
        ".headers on\nselect §,\n.5 as §",
        "select source, host from §@link",
    ]);
    SQL.assert_refused(&[
        ("SQL string", &["'§'", "'a'' § '"]),
        ("own quotes", &["\"§\"", "` § `", "[ § ]"]),
        (
            "own shell",
            &[
                ".import a.csv §",
                "select 1;\n  . shell §",
                "\\copy § from a",
                "SOURCE §",
                "a; !! §",
            ],
        ),
        ("comment", &["-- §", "/* § */", "# §", "--a §"]),
        ("other text", &["a§", "§a", "§§", "U&§", "\"a\"§", "§\"a\"", "a = :§", "a = @§", "'a'§"]),
        (
            "different ways",
            &[
                "E'\\'' §",
                "$$ § $$",
                "$a$ § $a$",
                "q'[ ' § ]'",
                "/* /* */ §",
                "/*! ' */ §",
                "# '\n§",
                "[a]] § ]",
                "$a(§)",
                "-- a\r'\n§",
            ],
        ),
    ]);
    SQL.assert_lists(&[("select § from t", true), ("t(§)", true), ("1 -§- 1", false)]);
    SQL.assert_no_panic();
}

#[test]
fn values_stay_data() {
    if installed(&["sqlite3"]) {
        SQL.compare(300);
    }
}
