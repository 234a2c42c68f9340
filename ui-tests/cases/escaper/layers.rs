use slashfmt::escaper;

fn main() {
    let _ = escaper!(Html);
    let _ = escaper!(Html, Glob);
    let _ = escaper!([SedPattern, PosixShell]);
    let _ = escaper!([Glob, Regex]);
    let _ = escaper!([Html, Html, Html, Html, Html, Html, Html, Html, Html]);
}
