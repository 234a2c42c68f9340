//! A loaded text is the compiled one. The program that loads is built without the translations, so
//! no compiled text can stand in for one that `load` lost.

/// Defines `compare!`, which the generated code calls for each message.
macro_rules! with_pair {
    ($pair:ident) => { with_pair!($pair $) };
    ($pair:ident $d:tt) => {
        macro_rules! compare {
            (@ $d key:tt [$d($d arguments:tt)*] $d pairs:expr) => {
                let expected = whole::t!($pair.locale, $d key $d($d arguments)*);
                let loaded = bare::t!($pair.loaded, $d key $d($d arguments)*);
                $pair.check($d key, expected.as_ref(), loaded.as_ref(), $d pairs);
            };
            ($d key:tt; $d first:ident, $d second:ident) => {
                compare!(@ $d key [, $d first, $d second] &[("1", &$d first), ("2", &$d second)]);
            };
            ($d key:tt $d(, $d name:ident)*) => {
                compare!(@ $d key [$d(, $d name)*] &[$d((stringify!($d name), &$d name)),*]);
            };
            ($d key:tt $d(, $d name:tt => $d value:tt)*) => {
                compare!(@ $d key [$d(, $d name => $d value)*] &[$d(($d name, &$d value)),*]);
            };
        }
    };
}

macro_rules! seeded {
    ($name:ident, $file:literal, texts = $texts:expr) => {
        mod $name {
            use std::fmt::Display;

            use slashfmt::{Bundle, Translator};

            include!(concat!(env!("OUT_DIR"), $file));

            /// One locale: compiled, loaded, and compiled but found by key.
            struct Pair<'a> {
                locale: whole::Locale,
                loaded: Translator<'a, bare::Locale>,
                builtin: Translator<'a, whole::Locale>,
                compared: usize,
            }

            impl Pair<'_> {
                fn check(
                    &mut self,
                    key: &str,
                    expected: &str,
                    loaded: &str,
                    args: &[(&str, &dyn Display)],
                ) {
                    let place = (self.locale, key);
                    assert_eq!(loaded, expected, "{place:?}");
                    assert_eq!(self.loaded.lookup(key, args).unwrap(), expected, "{place:?}");
                    assert_eq!(self.builtin.lookup(key, args).unwrap(), expected, "{place:?}");
                    self.compared += 1;
                }
            }

            #[test]
            fn a_loaded_text_is_the_compiled_one() {
                let (loaded, builtin) = (Bundle::load(FOLDER).unwrap(), Bundle::builtin());
                let faults: Vec<_> = loaded.findings().iter().filter(|it| it.is_fault()).collect();
                assert!(faults.is_empty(), "{faults:#?}");
                assert!(
                    crate::tags(&loaded)
                        .into_iter()
                        .eq(whole::Locale::ALL.iter().map(|it| it.tag()))
                );
                let mut compared = 0;
                for &locale in whole::Locale::ALL {
                    let (loaded, builtin) =
                        (loaded.negotiate(locale.tag()), builtin.negotiate(locale.tag()));
                    let about = (locale.tag(), locale.native_name(), locale.is_rtl());
                    assert_eq!((loaded.tag(), loaded.native_name(), loaded.is_rtl()), about);
                    assert_eq!((builtin.tag(), builtin.native_name(), builtin.is_rtl()), about);
                    let mut pair = Pair { locale, loaded, builtin, compared: 0 };
                    for n in super::NUMBERS {
                        for (k, who, g) in super::OTHERS {
                            compare_all(&mut pair, n, k, who, g);
                        }
                    }
                    compared += pair.compared;
                }
                assert_eq!(compared, $texts * super::NUMBERS.len() * super::OTHERS.len());
            }
        }
    };
}

const NUMBERS: [f64; 11] = [0.0, 1.0, -1.0, 2.0, 5.0, 11.0, 21.0, 1.5, 0.25, 2.675, 1_234_567.85];
const OTHERS: [(i64, &str, &str); 4] = [
    (0, "{n} { $n } %{count}", "female"),
    (1, "<b a='\"'>&", "male"),
    (22, "שלום", ""),
    (-1_000_003, "..", "other"),
];

seeded!(toml_and_json, "/bundle_tree.rs", texts = 7 * 42);
seeded!(fluent, "/bundle_fluent.rs", texts = 6 * 60);
seeded!(rust_i18n, "/bundle_rust_i18n.rs", texts = 4 * 120);
