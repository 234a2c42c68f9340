use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([Backticks, PosixShell], "x=`cat {1}`", "a");
    let _ = fmt_escaped!([PerlString, PosixShell], "system({1})", "a");
    let _ = fmt_escaped!([Html], "{1}", "a" => [JsonString]);
    let _ = fmt_escaped!([Regex], "{1}", "a" => [Glob]);
    let _ = fmt_escaped!([Html], "{1} {0}", "a" => Glob);
    let _ = fmt_escaped!("ls {1}", "a");
    let _ = fmt_escaped!("ls");
    let _ = fmt_escaped!([Html, Html, Html, Html, Html, Html, Html, Html], "{1}", "a" => [Glob]);
    let _ = fmt_escaped!([], "cp {1} {2}", "it's", "a; b" => [PosixShell]);
    let _ = fmt_escaped!("grep -e {}", "a" => [BasicRegex]);
    let _ = slashfmt::write_escaped!(String::new(), "grep -e {}", "a" => [BasicRegex]);
}
