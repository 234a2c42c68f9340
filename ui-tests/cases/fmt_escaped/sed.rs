use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([SedReplacement], "s|a|{1}|", "b|c");
    let _ = fmt_escaped!([SedReplacement], "s/a/b/{1}", "e");
    let _ = fmt_escaped!([SedReplacement], "/x/{1}", "d");
    let _ = fmt_escaped!([SedReplacement], "s/a/echo {1}/e", "b");
    let _ = fmt_escaped!([SedReplacement], "s/{1}/b/", "a");
    let _ = fmt_escaped!([SedReplacement], "s/a/b/w {1}", "out");
    let _ = fmt_escaped!([SedReplacement], "1a {1}", " b");
}
