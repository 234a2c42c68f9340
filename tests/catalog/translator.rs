//! `Locale::translator`, which remembers a user's request.

mod messages {
    slashfmt::catalog!(
        "catalog/users",
        source = "en",
        macro_name = "t",
        html = "*_html",
        locale = "explicit"
    );
}
use messages::{Locale, t};

#[test]
fn a_missing_text_comes_from_the_next_language() {
    let user = Locale::translator("ca, es;q=0.8");
    assert_eq!([t!(user, "save"), t!(user, "quit"), t!(&user, "help")], ["Desa", "Salir", "Help"]);
    assert_eq!(user.lookup("quit", &[]).unwrap(), "Salir");
    assert_eq!((user.locale(), user.tag(), user.native_name()), (Locale::Ca, "ca", "català"));
    assert_eq!(t!(user.locale(), "quit"), "Quit");
    assert_eq!(t!(Locale::translator("ca, en, es"), "quit"), "Quit");
}

#[test]
fn numbers_follow_the_user_s_region_in_the_user_s_language() {
    let user = Locale::translator("ca-ES, es-MX");
    assert_eq!(t!(user, "size", n = 12345.5), "12,345.5 octetos");
    assert_eq!(t!(user, "sum_html", n = 12345.5).to_string(), "<b>12,345.5</b>");
    assert_eq!(user.lookup("size", &[("n", &12345.5)]).unwrap(), "12,345.5 octetos");
    assert_eq!(t!(Locale::Es, "size", n = 12345.5), "12.345,5 octetos");
    assert_eq!(t!(Locale::translator("es-AR"), "total", n = 12345.5), "12,345.5 in all");
    assert_eq!(t!(Locale::translator("es, en-DE"), "total", n = 12345.5), "12.345,5 in all");
}
