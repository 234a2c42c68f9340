//! Our tables against those of the `toml` crate.

use toml::de::{DeTable, DeValue};

use crate::Memory;
use crate::reading::{by_key, findings, texts};

/// Adds a line for each text, and says whether all values are texts or tables.
fn flatten(table: &DeTable<'_>, prefix: &str, out: &mut Vec<String>) -> bool {
    table.iter().all(|(key, value)| match value.get_ref() {
        _ if key.get_ref() == "$schema" => true,
        DeValue::String(text) => {
            out.push(format!("en {prefix}{}={text}", key.get_ref()));
            true
        }
        DeValue::Table(inner) => flatten(inner, &format!("{prefix}{}.", key.get_ref()), out),
        _ => false,
    })
}

#[test]
fn a_file_is_accepted_and_read_as_the_toml_crate_does() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut accepted = 0;
    for _ in 0..8000 {
        let mut file = String::new();
        for _ in 0..rng.usize(1..6) {
            // Under `$schema` any value may stand, so only TOML's own rules can refuse it.
            let shape = [
                "[@]",
                "[@]",
                "[[@]]",
                "@ = #",
                "@ = #",
                "@ = {@ = #, @ = #}",
                "@ = {@ = {@ = #}, @ = #}",
                "@ = [{@ = #, @ = #}]",
            ];
            for sign in rng.choice(shape).unwrap().chars() {
                match sign {
                    '@' => {
                        let parts = (0..rng.usize(1..4))
                            .map(|_| rng.choice(["a", "'a'", "b", "'$schema'"]).unwrap());
                        file += &parts.collect::<Vec<_>>().join(".");
                    }
                    '#' if rng.u8(..10) == 0 => {
                        file +=
                            rng.choice(["1", "{}", "2020-13-01", "2020-12-01", "x", ""]).unwrap()
                    }
                    '#' => file += &format!("'{}'", rng.u8(..)),
                    _ => file.push(sign),
                }
            }
            file.push('\n');
        }
        let mut expected = Vec::new();
        let is_valid =
            DeTable::parse(&file).is_ok_and(|table| flatten(table.get_ref(), "", &mut expected));
        let folder = Memory(&[("en.toml", &file)]);
        assert_eq!(findings(&folder, &by_key()).is_empty(), is_valid, "{file}");
        if is_valid {
            let mut found = texts(&folder, &by_key());
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{file}");
            accepted += 1;
        }
    }
    assert!(accepted > 1200, "{accepted}");
}
