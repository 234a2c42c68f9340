//! The template macros: their agreement with run time, and how they treat arguments.

use std::cell::{Cell, RefCell};
use std::fmt::{self, Display};
use std::io;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Mutex;

use slashfmt::{
    Template, args, const_placeholders, fmt_escaped, fmt_placeholders, placeholders, template,
    write_placeholders,
};

/// Every form, with the template as a literal and as a constant.
macro_rules! agree {
    ($template:literal $(, $arg:expr)* => $expected:expr) => {{
        const CONSTANT: &str = $template;
        agree!(@forms $template $(, $arg)* => $expected);
        agree!(@forms CONSTANT $(, $arg)* => $expected);
        assert_eq!(fmt_escaped!([], $template $(, $arg)*).unwrap(), $expected);
        assert_eq!(slashfmt::format($template, &args![$($arg),*]), $expected);
    }};
    (@forms $template:expr $(, $arg:expr)* => $expected:expr) => {{
        static STATIC: Template = template!($template);
        assert_eq!(STATIC, Template::parse($template).unwrap());
        let (mut string, mut bytes) = (String::new(), Vec::new());
        write_placeholders!(string, $template $(, $arg)*).unwrap();
        write_placeholders!(bytes, $template $(, $arg)*).unwrap();
        let results = [
            fmt_placeholders!($template $(, $arg)*),
            placeholders!($template $(, $arg)*).to_string(),
            const_placeholders!($template $(, $arg)*).to_owned(),
            STATIC.format(&args![$($arg),*]).unwrap(),
            string,
            String::from_utf8(bytes).unwrap(),
        ];
        assert_eq!(results, [$expected; 6]);
    }};
}

#[test]
fn all_forms_agree() {
    agree!("" => "");
    agree!("Last {1} login attempts by {2}", 20, "ana" => "Last 20 login attempts by ana");
    agree!("{2}的最后{1}次登录尝试", 20, "ana" => "ana的最后20次登录尝试");
    agree!("{1}{1}{02}", -5, '名' => "-5-5名");
    agree!("{{1}}", true => "{true}");
    agree!(r"\{1} {\1} {1\} {name\} \｛1｝ {1}", "" => "{1} {1} {1} {name} ｛1｝ ");
    agree!(r"D:\\{1}\\", u128::MAX => r"D:\340282366920938463463374607431768211455\");
    agree!(r#"{"id": {1}} { } {"#, i64::MIN => r#"{"id": -9223372036854775808} { } {"#);
    agree!("\u{7B}1}\n\0", 1 + 2 => "3\n\0");
    agree!("{10}{9}{8}{7}{6}{5}{4}{3}{2}{1}", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 => "9876543210");
}

#[test]
fn an_argument_is_never_scanned() {
    agree!("{1} {2}", "{2}", "{1}" => "{2} {1}");
    agree!("{1}{2}", "\\", "\\{1}" => "\\\\{1}");
    agree!("{{1}}", 1 => "{1}");
}

#[test]
fn constant_expressions_are_templates() {
    struct Holder;
    impl Holder {
        const TEXT: &str = "<{1}>";
    }
    const fn pick() -> &'static str {
        "({1})"
    }
    assert_eq!(fmt_placeholders!(concat!("{", 1, "}!"), 7), "7!");
    assert_eq!(fmt_placeholders!(Holder::TEXT, 7), "<7>");
    assert_eq!(fmt_placeholders!(pick(), 7), "(7)");
    assert_eq!(
        fmt_placeholders!(const_placeholders!(r"{1}\{1}", const_placeholders!("{1}", 6)), 7),
        "67"
    );
}

#[test]
fn a_constant_template_may_have_64_kib() {
    const BYTES: &[[u8; 4]] = &[*b"{1}x"; 16 << 10];
    const DENSE: &str = match str::from_utf8(BYTES.as_flattened()) {
        Ok(text) => text,
        Err(_) => unreachable!(),
    };
    assert_eq!(fmt_placeholders!(DENSE, 7), "7x".repeat(16 << 10));
}

#[test]
fn arguments_are_evaluated_once_in_order_and_before_the_destination() {
    let (log, mut out) = (RefCell::new(String::new()), String::new());
    let note = |c| {
        log.borrow_mut().push(c);
        c
    };
    assert_eq!(fmt_placeholders!("{2}{1}{2}", note('a'), note('b')), "bab");
    assert_eq!(placeholders!("{2}{1}{2}", note('c'), note('d')).to_string(), "dcd");
    assert_eq!(fmt_escaped!([Html], "{2}{1}{2}", note('e'), note('f')).unwrap(), "fef");
    assert_eq!(slashfmt::format("{2}{1}{2}", &args![note('g'), note('h')]), "hgh");
    write_placeholders!((note('k'), &mut out).1, "{2}{1}{2}", note('i'), note('j')).unwrap();
    write_placeholders!(out, "{1}", out.len()).unwrap();
    assert_eq!((log.take(), out), ("abcdefghijk".into(), "jij3".into()));
}

#[test]
fn arguments_are_borrowed_and_may_be_unsized() {
    fn generic<T: Display + ?Sized>(value: &T) -> String {
        fmt_placeholders!("{1}{2}", value, *value)
    }
    let owned = String::from("ab");
    let erased: &dyn Display = &1.5;
    assert_eq!(fmt_placeholders!("{1}{2}{3}", owned, owned[1..], *erased), "abb1.5");
    assert_eq!(
        [generic("s"), generic(&owned), generic(erased), generic(&7)],
        ["ss", "abab", "1.51.5", "77"]
    );
}

#[test]
fn types_are_inferred_from_later_code() {
    let (small, parsed) = (200, "5".parse().unwrap());
    assert_eq!(fmt_placeholders!("{1} {2} {3}", small, parsed, 1.5), "200 5 1.5");
    let _: (u8, i64) = (small, parsed);
}

#[test]
fn a_type_that_derefs_to_str_keeps_its_display() {
    struct Secret(String);
    impl Deref for Secret {
        type Target = String;
        fn deref(&self) -> &String {
            &self.0
        }
    }
    impl Display for Secret {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("***")
        }
    }
    let (secret, mut out) = (Secret("password".into()), String::new());
    write_placeholders!(out, "{1}", secret).unwrap();
    let results = [
        out,
        fmt_placeholders!("{1}", secret),
        fmt_placeholders!("{1}", Box::new(&secret)),
        placeholders!("{1}", &secret).to_string(),
        fmt_escaped!([Html], "{1}", secret).unwrap(),
        slashfmt::format("{1}", &args![secret]),
        template!("{1}").format(&[secret]).unwrap(),
    ];
    assert_eq!(results, ["***"; 7]);
}

#[test]
fn futures_stay_send() {
    async fn send<T: Send>(value: T) -> T {
        value
    }
    fn run(future: impl Future<Output = String> + Send) -> String {
        let context = &mut std::task::Context::from_waker(std::task::Waker::noop());
        let std::task::Poll::Ready(text) = std::pin::pin!(future).poll(context) else {
            panic!("pending")
        };
        text
    }
    let text = run(async {
        let (user, mut out) = (String::from("a"), String::new());
        out += &fmt_placeholders!("{1}{2}", user, send(1).await);
        out += &send(fmt_placeholders!("{1}", Rc::new(2))).await;
        out += &send(slashfmt::format("{1}", &args![user])).await;
        out += &send(fmt_escaped!([Html], "{1}{2}", user, send(3).await)).await.unwrap();
        write_placeholders!(out, "{1}{2}", user, send(4).await).unwrap();
        let lazy = placeholders!("{1}{2}", user, send(5).await);
        out + &send(lazy).await.to_string()
    });
    assert_eq!(text, "a12aa3a4a5");
}

#[test]
fn lazy_text_is_padded_and_cut_as_a_str_is() {
    let lazy = placeholders!("名{1}-{2}", 10 + 2, format_args!("{}é", 'x'));
    let text = "名12-xé";
    macro_rules! same {
        ($($spec:literal)*) => {$(
            for width in 0..10 {
                for precision in 0..8 {
                    let both: [&dyn Display; 2] = [&lazy, &text];
                    let [ours, theirs] = both.map(|value| format!(concat!($spec, "{w}{p}"), value, w = width, p = precision));
                    assert_eq!(ours, theirs);
                }
            }
        )*};
    }
    same!("{}" "{:w$}" "{:.p$}" "{:>w$.p$}" "{:é^w$.p$}" "{:*<w$}" "{:+#0w$}");
    assert_eq!(format!("{lazy:?}"), text);
    assert_eq!(format!("{:+#}", placeholders!("{1}", 1.5)), "1.5");
}

#[test]
fn lazy_text_calls_display_once_without_padding() {
    let calls = Cell::new(0);
    struct Counted<'a>(&'a Cell<u32>);
    impl Display for Counted<'_> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.replace(self.0.get() + 1).fmt(f)
        }
    }
    let lazy = placeholders!("{1}", Counted(&calls));
    assert_eq!(format!("{lazy}{lazy:.1}"), "01");
}

#[derive(Default)]
struct Both(String);

impl fmt::Write for Both {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        Ok(())
    }
}

impl io::Write for Both {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        panic!("fmt::Write should win")
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn fmt_write_wins() -> fmt::Result {
    let mut both = Both::default();
    write_placeholders!(both, "{1}", 1)?;
    write_placeholders!(&mut both, "{1}", 2)?;
    write_placeholders!(&mut &mut both, "{1}", 3)?;
    let locked = Mutex::new(both);
    write_placeholders!(locked.lock().unwrap(), "{1}", 4)?;
    assert_eq!(locked.lock().unwrap().0, "1234");
    Ok(())
}

#[test]
fn destinations_are_as_for_write() -> Result<(), Box<dyn std::error::Error>> {
    struct Point(f32);
    impl Display for Point {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write_placeholders!(f, "(")?;
            write_placeholders!(f, "{1})", self.0)
        }
    }
    assert_eq!(format!("{:>9.3}", Point(1.5)), "(1.5)");

    let (mut string, bytes) = (String::new(), RefCell::new(Vec::new()));
    write_placeholders!(&mut string as &mut dyn fmt::Write, "{1}", 1)?;
    write_placeholders!(bytes.borrow_mut(), "{1}", string)?;
    write_placeholders!(&mut *bytes.borrow_mut() as &mut dyn io::Write, "{1}", 2)?;
    assert_eq!(bytes.take(), b"12");

    let mut array = [0_u8; 3];
    let mut cursor = &mut array[..];
    write_placeholders!(cursor, "{1}", 12)?;
    assert_eq!(
        write_placeholders!(cursor, "{1}", 34).unwrap_err().kind(),
        io::ErrorKind::WriteZero
    );
    assert_eq!(&array, b"123");
    Ok(())
}
