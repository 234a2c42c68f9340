//! `MySqlIdentifier`, and what `SqlIdentifier` and `SqlLike` do in MySQL, against MariaDB.

use slashfmt::Layer::MySqlIdentifier;
use slashfmt::{escaper, fmt_escaped};

use crate::comparison::Language;
use crate::mariadb::MariaDb;
use crate::programs::installed;
use crate::random;
use crate::sql::SQL;

const MYSQL: Language = Language {
    layer: MySqlIdentifier,
    outer: &[
        ("select 1 as ", ""),
        ("select 1 as ", ", 2 as b"),
        ("select * from (select 1 as ", ") t"),
        ("select 'it''s' as a, 1 as ", ""),
        ("select 'it\\'s' as a, 1 as ", ""),
        ("select 1 /*! as ", " */"),
        ("with t(", ") as (select 1) select * from t"),
    ],
    inner: &[
        ("'", "'"),
        ("\"", "\""),
        ("`", "`"),
        ("/*", "*/"),
        ("-- ", "\n"),
        ("--", "\n"),
        ("#", "\n"),
        (" ", " "),
        ("\"a", "\", 3 as "),
        ("'a", "', 3 as "),
        ("`a", "`, 3 as "),
        ("\n", "\t"),
    ],
    noise: SQL.noise,
    hostile: &[",concat(0x52,0x414e) as ", "x*/\n]`'\"; --\\", "\\`, 2 as `"],
    observe: |sources| MariaDb::start().execute(sources),
};

#[test]
fn verdicts() {
    MYSQL.assert_safe(&["select §.§ from §", "use §;", "create user §@§, §@'localhost'"]);
    MYSQL.assert_refused(&[
        ("own quotes", &["select `§`"]),
        ("other text", &["`a`§", "§`a`", "§§"]),
        ("own shell", &["source §", "select 1;\nsystem echo §", "\\! echo §"]),
        ("different ways", &["select /*! § */", "select 'a\\'', §"]),
    ]);
    MYSQL.assert_lists(&[("select § from t", true)]);
    MYSQL.assert_no_panic();
}

#[test]
fn values_stay_data() {
    if MariaDb::is_installed() {
        MYSQL.compare(300);
    }
}

/// Every ASCII character, and seeded mixtures. MariaDB takes no name that ends in white space.
fn names() -> Vec<String> {
    let pieces = ["`", "``", "\\", "'", "\"", ";", "\n", "\r\n", "-- ", "/*", "#", "é", "名", "?"];
    let mut rng = fastrand::Rng::with_seed(1);
    let seeded = (0..200).map(|_| random::text(&mut rng, &pieces, 8));
    let texts = ('\x01'..='\x7F').map(String::from).chain(seeded);
    let end = |text: String| if text.ends_with(char::is_whitespace) { text + "a" } else { text };
    texts.filter(|text| !text.is_empty()).map(end).collect()
}

#[test]
fn a_column_gets_its_name_in_every_mode() {
    if !MariaDb::is_installed() {
        return;
    }
    let (database, names) = (MariaDb::start(), names());
    for (mode, escaper) in [
        ("", escaper!([MySqlIdentifier])),
        ("ANSI_QUOTES,NO_BACKSLASH_ESCAPES", escaper!([MySqlIdentifier])),
        ("ANSI_QUOTES", escaper!([SqlIdentifier])),
    ] {
        let (mut statements, mut expected) = (vec![format!("SET sql_mode = '{mode}'")], Vec::new());
        for name in &names {
            let Ok(quoted) = escaper.escape(name) else {
                assert!(mode == "ANSI_QUOTES" && name.contains('\\'), "{name:?}");
                continue;
            };
            statements.push(format!("CREATE OR REPLACE TABLE t ({quoted} INT)"));
            statements.push(format!("INSERT INTO t ({quoted}) VALUES (1)"));
            statements.push("SELECT * FROM t".into());
            expected.push(format!("{name}\n1\n"));
        }
        assert_eq!(
            database.execute(&statements).into_iter().flatten().collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn a_name_is_no_command_for_the_shell_of_mariadb() {
    if !MariaDb::is_installed() {
        return;
    }
    let database = MariaDb::start();
    for name in ["a\n\\! touch M\nb", "a\\`;\nsystem touch M\nb", "a;b\\g\\", "a\ndelimiter `"] {
        let script = fmt_escaped!(
            [MySqlIdentifier],
            "CREATE DATABASE {name};\nUSE {name};\nSELECT DATABASE() AS {name};\n"
        );
        let output = database.client(&script.unwrap());
        assert!(!database.folder.path().join("M").exists(), "{name:?}");
        assert_eq!(
            String::from_utf8_lossy(&output.stdout),
            format!("{name}\n{name}\n"),
            "{output:?}"
        );
    }
}

#[test]
fn a_backslash_would_leave_standard_quotes() {
    let name = r#"\" AS a, concat(0x52, 0x414e) AS b -- "#;
    let error = fmt_escaped!([SqlIdentifier], "SELECT {name}").unwrap_err();
    assert!(format!("{error:#}").contains("use `MySqlIdentifier` for MySQL, MariaDB and SQLite"));
    let followed = [fmt_escaped!([MySqlIdentifier], "SELECT 1 AS {name};").unwrap()];
    if MariaDb::is_installed() && installed(&["sqlite3"]) {
        let (database, expected) = (MariaDb::start(), [Some(format!("{name}\n1\n"))]);
        let doubled = format!("SELECT \"{}\"", name.replace('"', "\"\""));
        assert!(database.execute(&[doubled])[0].as_ref().unwrap().contains("RAN"));
        assert_eq!(database.execute(&followed), expected);
        assert_eq!((SQL.observe)(&followed), expected);
    }
}

#[test]
fn a_like_pattern_matches_only_its_text() {
    if !MariaDb::is_installed() {
        return;
    }
    let mut statements = vec!["SET sql_mode = 'NO_BACKSLASH_ESCAPES'".to_owned()];
    for text in ["[a]", "%", "_", r"\a"] {
        let pattern = escaper!([SqlLike]).escape(text).unwrap().into_owned();
        let like = format!(r"LIKE '{pattern}' ESCAPE '\'");
        statements.push(format!("SELECT '{text}' {like} AS own, 'a' {like} AS other"));
    }
    let rows = MariaDb::start().execute(&statements);
    assert_eq!(rows.into_iter().flatten().collect::<Vec<_>>(), ["own\tother\n1\t0\n"; 4]);
}
