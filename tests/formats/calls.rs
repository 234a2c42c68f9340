//! The macros of these catalogs, and folders that are loaded over them.

use std::fs;

use slashfmt::{Bundle, CatalogLocale};

mod po {
    slashfmt::catalog!("formats/po", source = "en", macro_name = "tr", html = "<*");
}
use po::{Locale, tr};

mod front {
    slashfmt::catalog!("formats/front", source = "en", macro_name = "t", syntax = "i18next");
}

fn load<L: CatalogLocale>(name: &str, text: &str) -> Bundle<L> {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
    Bundle::load(root).unwrap()
}

#[test]
fn calls_have_the_syntax_of_the_tr_crate() {
    let (de, path, room, folder) = (Locale::De, "a.txt", "Lobby", "A");
    assert_eq!(tr!("Could not read {}", path), "Could not read a.txt");
    assert_eq!(tr!(de, "Could not read {}", path), "a.txt konnte nicht gelesen werden");
    assert_eq!(
        [
            tr!(de, "Leave {room}?", room),
            tr!(de, "Leave {room}?"),
            tr!(de, "Leave {room}?", room = "Lobby",)
        ],
        ["Lobby verlassen?"; 3]
    );
    assert_eq!([tr!(de, "Open"), tr!(&de, "File menu" => "Open")], ["Offen", "Öffnen"]);
    assert_eq!(tr!(de, "Move {} to {}", 1 + 1, folder), "Nach A: 2");
    let files = |count: usize| tr!(de, "One file in {}" | "{n} files in {}" % count + 1, folder);
    assert_eq!([0, 1].map(files), ["Eine Datei in A", "2 Dateien in A"]);
    assert_eq!(tr!(de, "<b>{}</b> left", "<").to_string(), "<b>&lt;</b> ist fort");
}

#[test]
fn the_count_fills_a_last_placeholder_and_is_evaluated_once() {
    let mut counts = [3, 1].into_iter();
    assert_eq!(
        tr!(Locale::De, "{} member" | "{} members" % counts.next().unwrap()),
        "3 Mitglieder"
    );
    assert_eq!(tr!(Locale::En, "{} member" | "{} members" % -1, "minus one"), "minus one member");
    assert_eq!(counts.len(), 1);
}

#[test]
fn a_literal_that_is_in_no_file_prints_itself() {
    let (user, r#type) = (Locale::translator("de"), 7);
    assert_eq!(tr!(user, "New {{{type:03}}} {-h} {}", 1), "New {007} {-h} 1");
    assert_eq!(tr!(user, "Other menu" => "Open"), "Open");
    assert_eq!(tr!(user, "One file in {}" | "{n} documents in {}" % 2_u8, "A"), "2 documents in A");
    assert_eq!(tr!(Locale::De, "<i>{}</i>", "&").to_string(), "<i>&amp;</i>");
}

#[test]
fn a_macro_of_the_user_may_pass_the_call_on() {
    macro_rules! owned {
        ($($tokens:tt)*) => { tr!(Locale::De, $($tokens)*).into_owned() };
    }
    macro_rules! counted {
        ($one:literal, $many:expr, $count:expr) => {
            tr!(Locale::De, $one | $many % $count)
        };
    }
    let room = 5;
    assert_eq!(owned!("Leave {room}?"), "5 verlassen?");
    assert_eq!(counted!("{} member", "{} members", 1 + 1), "2 Mitglieder");
}

#[test]
fn a_loaded_po_file_brings_its_own_rule() {
    let file = r#"
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n<5 ? 1 : 2;\n"
msgid "{} member"
msgid_plural "{} members"
msgstr[0] "{} člen"
msgstr[1] "{} členové"
msgstr[2] "{} členů"
msgid "Could not read {}"
msgstr "Chyba"
msgid "Unknown"
msgstr "Neznámý"
"#;
    let bundle = load::<Locale>("cs/LC_MESSAGES/app.po", file);
    let czech = bundle.negotiate("cs, de");
    let codes: Vec<_> = bundle.findings().iter().map(|it| it.code()).collect();
    assert_eq!(codes, ["dropped-placeholder", "unknown-key"]);
    assert_eq!(
        [3, 7].map(|n| tr!(czech, "{} member" | "{} members" % n)),
        ["3 členové", "7 členů"]
    );
    assert_eq!([tr!(czech, "Quit"), tr!(czech, "Unknown")], ["Beenden", "Unknown"]);
    assert_eq!(czech.lookup("{} member", &[("n", &1), ("1", &1)]).unwrap(), "1 člen");
    assert_eq!(czech.lookup("File menu\u{4}Open", &[]).unwrap(), "Öffnen");
}

#[test]
fn i18next_has_namespaces_and_a_loaded_text_changes_those_that_refer_to_it() {
    use front::{Locale, t};
    assert_eq!(t!(Locale::De, "login:title", name = "Ana"), "Sign in, Ana");
    assert_eq!(t!(Locale::De, "tray.quit"), "Arcade beenden");
    let text = r#"{"app": "Spielhalle", "tray": {"games_one": "Ein Spiel", "games_other": "{{count}} Spiele"}}"#;
    let bundle = load::<Locale>("de/translation.json", text);
    assert_eq!(t!(bundle.negotiate("de"), "tray.quit"), "Spielhalle beenden");
    assert_eq!(t!(bundle.negotiate("de"), "tray.games", count = 2), "2 Spiele");
}
