//! Names, `{}` and specs in the macros: which argument each placeholder means.

use std::cell::RefCell;
use std::fmt;

use slashfmt::{
    const_placeholders, fmt_escaped, fmt_placeholders, placeholders, write_placeholders,
};

/// The same tokens give the same text in `format!` and in each macro.
macro_rules! as_format {
    ($($call:tt)*) => {{
        let mut written = String::new();
        write_placeholders!(written, $($call)*).unwrap();
        let results = [fmt_placeholders!($($call)*), placeholders!($($call)*).to_string(), written];
        assert_eq!(results, [&*format!($($call)*); 3]);
    }};
}

#[test]
fn arguments_are_found_as_format_finds_them() {
    const LIMIT: u8 = 9;
    let (user, r#type, 名前, _hidden, width) = ("ana", 'x', 1.5, true, 7);
    as_format!("{user} {type} {名前} {_hidden} {LIMIT} {user:?}");
    as_format!("{} of {:}, {user}", 1, 2, user = "shadows",);
    as_format!("{type} {match}", r#type = 1, r#match = 2);
    as_format!("{} {a}", 1 == 1, a = 2 == 2);
    as_format!("{:.*} {:width$.*} {user:>w$}", 2, 1.0, 1, 2.25, w = 5);
    as_format!("{width:width$.width$}|{user:.p$}", p = &2);
    as_format!("{user:}<5}|{user:{>5}|{:x?}", [10, 11]);
    // The name in the template is decomposed, and the variable's is not.
    let é = 1;
    assert_eq!(fmt_placeholders!("{e\u{301}}"), "1");
}

#[test]
fn numbers_count_from_one_in_specs_too() {
    let why = Some(1);
    assert_eq!(fmt_placeholders!("{2:<5} {1:#06x} {why:?}", 255, "a"), "a     0x00ff Some(1)");
    assert_eq!(fmt_placeholders!("{1:2$.3$}|{1:02$}", 1.0, 6, 2), "  1.00|000001");
}

#[test]
fn self_is_captured() {
    #[derive(Debug)]
    struct Unit;
    impl fmt::Display for Unit {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write_placeholders!(f, "<{self:?}>")
        }
    }
    assert_eq!(Unit.to_string(), "<Unit>");
}

#[test]
fn a_capture_is_looked_up_where_the_literal_was_written() {
    macro_rules! inner {
        ($template:literal $(, $name:ident = $value:expr)?) => {{
            let x = "inner";
            (fmt_placeholders!($template $(, $name = $value)?), fmt_placeholders!("{x}"))
        }};
    }
    let x = "outer";
    assert_eq!(inner!("{x}"), ("outer".into(), "inner".into()));
    assert_eq!(inner!("{x}", x = 1).0, "1");
}

#[test]
fn arguments_are_evaluated_once_in_order_and_borrowed() {
    let log = RefCell::new(String::new());
    let note = |c| {
        log.borrow_mut().push(c);
        c
    };
    assert_eq!(
        fmt_placeholders!("{z}{y:?}{}{z:2}", note('a'), y = note('b'), z = note('c')),
        "c'b'ac "
    );
    let lazy = placeholders!("{z:2}{z:?}", z = note('d').to_string());
    assert_eq!(format!("{lazy}{lazy:>7}{lazy:.1?}"), r#"d "d"  d "d"d"#);
    assert_eq!(log.take(), "abcd");

    let owned = String::from("ab");
    assert_eq!(fmt_placeholders!("{owned:3}{:?}{:>2}", [1, 2][..], owned[1..]), "ab [1, 2] b");
    assert_eq!(owned, "ab");
}

#[test]
fn only_the_named_trait_is_needed_and_types_are_inferred() {
    struct OnlyHex;
    impl fmt::LowerHex for OnlyHex {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.pad("hex")
        }
    }
    let (small, width) = (-1, 4);
    assert_eq!(fmt_placeholders!("{:>width$x} {small:x}", OnlyHex), " hex ff");
    let _: i8 = small;
}

#[test]
fn futures_stay_send() {
    async fn send<T: Send>(value: T) -> T {
        value
    }
    let future = async {
        let (user, mut out) = (String::from("a"), String::new());
        out += &send(fmt_placeholders!("{user:?}{:2}", send(1).await)).await;
        out += &send(fmt_escaped!([Html], "{user:2}{}", send(2).await)).await.unwrap();
        write_placeholders!(out, "{user:.0}{:x}", send(10).await).unwrap();
        let lazy = placeholders!("{user}{:02}", send(4).await);
        out + &send(lazy).await.to_string()
    };
    let future: &mut (dyn Future<Output = String> + Send + Unpin) = &mut Box::pin(future);
    let context = &mut std::task::Context::from_waker(std::task::Waker::noop());
    assert_eq!(std::pin::Pin::new(future).poll(context), "\"a\" 1a 2aa04".to_owned().into());
}

#[test]
fn a_width_past_the_limit_panics_as_in_format() {
    let width = std::hint::black_box(65_536);
    assert!(std::panic::catch_unwind(|| format!("{:width$}", 1)).is_err());
    assert!(std::panic::catch_unwind(|| fmt_placeholders!("{:width$}", 1)).is_err());
    assert!(std::panic::catch_unwind(|| fmt_placeholders!("{:.width$}", 1.0)).is_err());
}

#[test]
fn braces_and_the_help_for_them() {
    let (name, dir) = ("x", "C:");
    assert_eq!(fmt_placeholders!(r"\{name\} \{{name}\} {dir}\\{name}"), r"{name} {x} C:\x");
    assert_eq!(fmt_placeholders!(r"{name}} \}\} { } { :?} {...}"), "x} }} { } { :?} {...}");
    assert_eq!(fmt_placeholders!(r#"{"a": {"b": {name}}}"#), r#"{"a": {"b": x}}"#);
    assert_eq!(fmt_placeholders!("${name}"), "$x");
    assert_eq!(fmt_escaped!([PosixShell], r"ls $\{HOME\}/{name}").unwrap(), "ls ${HOME}/'x'");
    // Without a name, `{}` or a spec, these are text.
    assert_eq!(fmt_placeholders!(r"$\{HOME} \{} \{2} {1}", 1), format!("${{HOME}} {{}} {{2}} 1"));
    assert_eq!(
        fmt_placeholders!(r#"{"a": {"b": {1}}} }"#, 1),
        format!(r#"{{"a": {{"b": 1}}}} }}"#)
    );
    assert_eq!(fmt_placeholders!(r"C:\\{name} \}\}"), format!(r"C:\{name} }}}}"));
    // A constant is a numbered template, which has no names to mistake.
    const NUMBERED: &str = r"\{name} }} {1}";
    assert_eq!(fmt_placeholders!(NUMBERED, 1), "{name} }} 1");
}

#[test]
fn named_arguments_take_layers() {
    let file = "a b";
    let command = fmt_escaped!([PosixShell], "grep -e {p} -m {:02} {file} {p:.1}", 7, p = ".*" => [BasicRegex]);
    assert_eq!(command.unwrap(), r"grep -e '\.\*' -m '07' 'a b' '\.'");
}

#[test]
fn constants_take_names() {
    const NAME: &str = "job";
    const ID: &str = const_placeholders!("{NAME}-{:04}-{mask:#x}-{NAME:.1}", 7, mask = -1_i8);
    assert_eq!(ID, "job-0007-0xff-j");
}

#[test]
fn a_placeholder_may_name_a_field() {
    use slashfmt::{const_placeholders, fmt_escaped, fmt_html, fmt_placeholders, fmt_shell};
    struct Team {
        name: &'static str,
        r#type: ((u8, f64), Vec<u8>),
        out: String,
    }
    impl Team {
        fn greet(&mut self) {
            slashfmt::write_placeholders!(self.out, "{self.name}!").unwrap();
        }
    }
    let make = || Team { name: "-<", r#type: ((1, 0.25), vec![2, 3]), out: String::new() };
    let (mut team, mut calls) = (make(), 0);
    assert_eq!(fmt_placeholders!("{team.name:>3} {team.type.0.1:.1}"), " -< 0.2");
    assert_eq!(fmt_placeholders!("{t.name}{t.type.0.0}", t = (make(), calls += 1).0), "-<1");
    assert_eq!(calls, 1);
    assert_eq!(slashfmt::placeholders!("{t.name}{team.name}", t = &team).to_string(), "-<-<");
    assert_eq!(
        fmt_html!("{t.name}{team.type.1...}{t.type.1...}", t = make()).as_ref(),
        "-&lt;2323"
    );
    assert_eq!(fmt_escaped!([], "{t.name}", t = team => [Html]).unwrap(), "-&lt;");
    assert!(fmt_shell!("ls {team.name}").unwrap_err().to_string().ends_with("`team.name`"));
    const PAIR: (u8, &str) = (1, "a");
    assert_eq!(const_placeholders!("{PAIR.1}{p.0}", p = PAIR), "a1");
    assert_eq!(fmt_placeholders!(r"$\{team.name}{team.name}"), "${team.name}-<");
    team.greet();
    assert_eq!(team.out, "-<!");
}

#[test]
fn an_iterator_is_consumed_and_a_collection_borrowed() {
    use slashfmt::{fmt_escaped, fmt_shell};
    let names = vec!["a b".to_owned(), "c".into()];
    let mut rest = names.iter();
    assert_eq!(
        fmt_shell!("ls -- {:...} {names...}", rest.by_ref().take(1)).unwrap().to_string(),
        "ls -- 'a b' 'a b' 'c'"
    );
    assert_eq!(fmt_escaped!([JsonString], "[{rest...}]").unwrap(), r#"["c"]"#);
    assert_eq!(names.len(), 2);
}
