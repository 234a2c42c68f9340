//! Every macro, with no `std`, no prelude, the dependency renamed and strict lints.
#![no_std]
#![no_implicit_prelude]
#![forbid(unsafe_code)]
#![deny(warnings, missing_docs, unused, unused_qualifications, unused_results, trivial_casts)]
#![deny(clippy::pedantic, clippy::nursery)]

#[cfg(feature = "alloc")]
extern crate alloc;

/// Stands for another crate's macro, which forwards what it has already parsed.
macro_rules! forward {
    ($name:ident!($($arg:expr),*)) => { ::renamed::$name!($($arg,)*) };
}

// An expansion that relied on these names would get the wrong thing.
#[allow(dead_code, non_camel_case_types)]
struct usize;
#[allow(dead_code, non_camel_case_types)]
struct u32;
#[allow(dead_code, non_upper_case_globals)]
const text: () = ();

const PAIR: &str = "{2}, {1}";
const LEVELS: u8 = 2;

/// The forms that give a constant.
pub const CONSTANTS: [&str; 8] = [
    ::renamed::const_placeholders!("{2}, {1}", 1, "a",),
    forward!(const_placeholders!(PAIR, 2 - 1, 'a')),
    ::renamed::escape_n!(2, "(",),
    ::renamed::escape_n!(LEVELS, const { "(" }),
    forward!(escape_n!(LEVELS, "(")),
    ::core::concat!(forward!(escape_n!(1, "("))),
    forward!(escape_for!([PosixShell, Glob], "*")),
    forward!(manipulate!("abc")),
];

/// The forms that need no heap.
///
/// # Errors
///
/// Those of `out`.
pub fn write(out: &mut dyn ::core::fmt::Write, number: i32) -> ::core::fmt::Result {
    let lazy = ::renamed::placeholders!(PAIR, number + 1, "a",);
    ::renamed::write_placeholders!(out, "{1};", lazy,)?;
    ::renamed::write_placeholders!(out, "")?;
    forward!(write_placeholders!(out, PAIR, number * 2, forward!(placeholders!("b"))))?;
    ::renamed::format_into(out, ";{1}", &forward!(args!(number - 1)))
}

/// Names and specs, which need no heap either.
///
/// # Errors
///
/// Those of `out`.
pub fn write_specs(out: &mut dyn ::core::fmt::Write, size: f64, pad: u8) -> ::core::fmt::Result {
    let lazy = ::renamed::placeholders!("{size:.*}{:?}", 1, "a",);
    ::renamed::write_placeholders!(
        out,
        "{lazy:>wide$};{pad:#04x}",
        wide = ::core::convert::From::from(pad)
    )?;
    forward!(write_placeholders!(
        out,
        ";{LEVELS}{name:2}",
        name = ::renamed::const_placeholders!("{LEVELS:02}")
    ))
}

/// Escaping without a heap.
///
/// # Errors
///
/// Those of `out`, and a `name` with a NUL.
pub fn write_command(
    out: &mut dyn ::core::fmt::Write,
    name: &str,
) -> ::core::result::Result<(), ::renamed::EscapeError> {
    ::renamed::write_escaped!(
        out,
        [PosixShell],
        "ls {name} {:x...} {LEVELS:raw}; exit {:02}; ",
        [10, 11],
        3,
    )?;
    forward!(write_escaped!(out, [PosixShell], "ls -- {2} {1}", name, 1))
}

/// A static template with names.
#[cfg(feature = "alloc")]
pub static NAMED: ::renamed::Template = forward!(template!("{size:.1}", ["size"]));

/// A static template.
#[cfg(feature = "alloc")]
pub static TEMPLATE: ::renamed::Template = forward!(template!(PAIR));

/// A static escaper.
#[cfg(feature = "alloc")]
pub static ESCAPER: ::renamed::Escaper = forward!(escaper!([Html]));

/// A catalog.
#[cfg(feature = "catalog")]
pub mod messages {
    ::renamed::catalog!("../../../examples/login_page/locales", source = "en",);
}

/// A catalog in the macro style.
#[cfg(feature = "catalog")]
pub mod keyed {
    ::renamed::catalog!(
        "../../../tests/catalog/keyed",
        source = "en",
        macro_name = "t",
        html = "*_html"
    );
}

/// Each kind of message, by its key.
#[cfg(feature = "catalog")]
#[must_use]
pub fn by_key(locale: keyed::Locale, name: &str) -> [alloc::borrow::Cow<'static, str>; 4] {
    let html =
        keyed::t!(locale, "inbox_html", count = 1 + 1, sender = keyed::t!(locale, "rule_html"));
    [
        keyed::t!(locale, "cancel",),
        keyed::t!(keyed::Locale::De, "menu", "recent", name),
        keyed::t!(&locale, "summary", "files" => 2, folder = html),
        keyed::t!(locale, "skipping", 1, name, -1.5),
    ]
}

/// The forms that allocate.
///
/// # Errors
///
/// If `name` has a NUL.
#[cfg(feature = "alloc")]
pub fn allocate(
    name: &str,
) -> ::core::result::Result<alloc::string::String, ::renamed::EscapeError> {
    let escaped = forward!(escape_n!(LEVELS, name));
    let pair = forward!(fmt_placeholders!(PAIR, escaped, ::renamed::fmt_placeholders!("x",)));
    let inner = forward!(fmt_escaped!([PosixShell], "ls -- {2} {1}", pair, 1 + 1))?;
    let script = forward!(fmt_shell!("sed 's/{1}/x/' | sh -c 'head -{2}'", name, 1))?;
    let _ = ::renamed::fmt_shell!("ssh host {script}",)?;
    ::renamed::fmt_escaped!([Html,], "{1} {2}", inner, ::renamed::escape_n!(1, name) => [SqlLike],)
}

/// HTML, from a literal and from a constant.
#[cfg(feature = "alloc")]
pub fn html(name: &str) -> ::renamed::Markup {
    let items = [forward!(fmt_html!(::core::concat!("{2}, ", "{1}"), name, 1 + 1))];
    ::renamed::fmt_html!("<p title='{name:>2}'>{items...}{:raw}</p>", "<br>",)
}

/// The forms that need types, and an iterator.
#[cfg(feature = "alloc")]
pub fn form(pair: (bool, u8), tip: ::core::option::Option<&str>) -> ::renamed::Markup {
    let mut page = ::renamed::Markup::with_capacity(64);
    ::renamed::write_html!(page, "<h{pair.1} hidden='{pair.0}' title='{tip?}'>{:...}", 1..3,);
    forward!(write_html!(&mut page, "<p onclick='f({p.0})' style='top:{p.1}'>", p = pair));
    page
}

#[cfg(test)]
mod tests {
    extern crate std;

    use ::core::assert_eq;

    #[test]
    fn forms_without_a_heap() {
        assert_eq!(
            super::CONSTANTS,
            ["a, 1", "a, 1", r"\\\(", r"\\\(", r"\\\(", r"\(", "'[*]'", "ab#"]
        );
        let mut out = std::string::String::new();
        super::write(&mut out, 5).unwrap();
        assert_eq!(out, "a, 6;b, 10;4");
        out.clear();
        super::write_specs(&mut out, 1.25, 8).unwrap();
        assert_eq!(out, r#"  1.2"a";0x08;202"#);
        out.clear();
        super::write_command(&mut out, "n").unwrap();
        assert_eq!(out, "ls 'n' 'a' 'b' 2; exit '03'; ls -- '1' 'n'");
        assert_eq!(
            super::write_command(&mut out, "\0").unwrap_err().offset(),
            ::core::option::Option::Some(0)
        );
    }

    #[test]
    #[cfg(feature = "catalog")]
    fn catalog() {
        assert_eq!(
            super::messages::last_logins(super::messages::Locale::En, 1, "ana"),
            "Last login attempt by ana"
        );
        assert_eq!(
            super::by_key(super::keyed::Locale::En, "a"),
            ["Cancel", "Open a", "2 files in <b>2</b> letters from <hr>", "-1.5 and 1"]
        );
    }

    #[test]
    #[cfg(feature = "alloc")]
    fn forms_that_allocate() {
        assert_eq!(
            super::TEMPLATE.format_escaping_args(&super::ESCAPER, &["<", ">"]).unwrap(),
            "&gt;, &lt;"
        );
        assert_eq!(
            ::core::convert::AsRef::<str>::as_ref(&super::html("<")),
            "<p title=' &lt;'>2, &lt;<br></p>"
        );
        assert_eq!(
            ::core::convert::AsRef::<str>::as_ref(&super::form(
                (true, 2),
                ::core::option::Option::None
            )),
            "<h2 hidden>12<p onclick='f(true)' style='top:2'>"
        );
        // Plain strings and integers take a path of their own.
        assert_eq!(
            ::core::convert::AsRef::<str>::as_ref(&::renamed::fmt_html!("<p>{} {}</p>", "a<b", 7)),
            "<p>a&lt;b 7</p>"
        );
        assert_eq!(super::NAMED.format(&[2.0]).unwrap(), "2.0");
        assert_eq!(super::allocate("_").unwrap(), r"ls -- &#39;2&#39; &#39;x, _&#39; \_");
    }
}
