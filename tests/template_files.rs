//! Templates that the macros read from `include_str!`, `concat!` and `env!`.

use std::path::Path;

use slashfmt::{
    Template, args, const_placeholders, fmt_escaped, fmt_html, fmt_placeholders, placeholders,
    template, write_escaped, write_placeholders,
};

#[test]
fn a_file_has_names_and_specs() {
    let (user, mut out, expected) = ("ana", String::new(), "ana has   7 files\n");
    assert_eq!(fmt_placeholders!(include_str!("template_files/greeting.txt"), count = 7), expected);
    let lazy = placeholders!(include_str!("template_files/greeting.txt"), count = 7);
    assert_eq!(lazy.to_string(), expected);
    write_placeholders!(out, include_str!("template_files/greeting.txt"), count = 7).unwrap();
    assert_eq!(out, expected);

    const FILLED: &str =
        const_placeholders!(include_str!("template_files/greeting.txt"), user = "ana", count = 7);
    assert_eq!(FILLED, expected);
    static NAMED: Template =
        template!(include_str!("template_files/greeting.txt"), ["user", "count"]);
    assert_eq!(NAMED.format(&args![user, 7]).unwrap(), expected);
    static NUMBERED: Template = template!(include_str!("template_files/numbered.txt"));
    assert_eq!(NUMBERED.format(&[1, 2]).unwrap(), "2, 1");
}

#[test]
fn the_macros_that_escape_read_files() {
    let (files, mut out) = ([Path::new("a b"), Path::new("c")], String::new());
    let command = fmt_escaped!([PosixShell], include_str!("template_files/list.sh"));
    assert_eq!(command.unwrap(), "ls -- 'a b' 'c'");
    write_escaped!(out, [PosixShell], concat!("cd / && ", include_str!("template_files/list.sh")))
        .unwrap();
    assert_eq!(out, "cd / && ls -- 'a b' 'c'");

    let (name, rows) = ("R&D", [fmt_html!(concat!("<br", ">"))]);
    let page = fmt_html!(include_str!("template_files/row.html"));
    assert_eq!(page.as_ref(), r#"<a href="/s?q=R%26D">R&amp;D</a><br>"#);
}

#[test]
fn the_text_is_what_rustc_gives() {
    macro_rules! same {
        ($template:expr) => {
            // Only a macro that escapes can't fall back on rustc's own reading.
            assert_eq!(fmt_escaped!([], $template, "é").unwrap(), $template.replace("{1}", "é"));
        };
    }
    assert_eq!(include_str!("template_files/windows.txt"), "\u{FEFF}a\r\n{1}\r\n");
    same!(include_str!("template_files/windows.txt"));
    same!(::core::include_str!(std::concat!(
        core::env!("CARGO_MANIFEST_DIR"),
        "/template_files/windows.txt",
    ),));
    same!(concat!['{', 1, "}", concat!(), r"a", true, -0x10, 1_0u8, 1_0.50, -2.5E+3f32, 3f64]);
    same!(concat!(env!("CARGO_PKG_NAME", "no name"), "{1}"));
}

#[test]
fn a_name_is_looked_up_where_its_part_was_written() {
    macro_rules! tagged {
        ($message:literal) => {{
            let tag = "macro";
            fmt_placeholders!(concat!("[{tag}] ", $message))
        }};
    }
    let tag = "caller";
    assert_eq!(tagged!("{tag}"), "[macro] caller");
}

#[test]
fn another_macro_makes_it_a_constant() {
    assert_eq!(fmt_placeholders!(concat!(stringify!(a), "={1}"), 5), "a=5");
}
