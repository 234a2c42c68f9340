use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([ExtendedRegex], "^[{1}]", "a-z");
    let _ = fmt_escaped!([Regex], r"(a)\\1{1}", "0");
    let _ = fmt_escaped!([Regex], "{1}+", "ab");
    let _ = fmt_escaped!([Regex], "[{1}-z]", "a");
    let _ = fmt_escaped!([Regex], "(?x) a # {1}", "a");
    let _ = fmt_escaped!([Regex], r"a\{{1}}", "2,5");
    let _ = fmt_escaped!([SqlLike], "[{1}]", "a");
}
