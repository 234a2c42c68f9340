use slashfmt::escaper;

fn main() {
    let _ = escaper!([Htlm]);
    let _ = escaper!([Shell]);
    let _ = escaper!([sed_pattern]);
    let _ = escaper!(Html);
    let _ = escaper!(Html, Glob);
    let _ = escaper!([SedPattern, PosixShell]);
    let _ = escaper!([Glob, Regex]);
    let _ = escaper!([Html, Html, Html, Html, Html, Html, Html, Html, Html]);
}
