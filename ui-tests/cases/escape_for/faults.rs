use slashfmt::escape_for;

fn main() {
    let name = "a";
    let _ = escape_for!([PosixShell], "a\0b");
    let _ = escape_for!([BasicRegex], "a\nb");
    let _ = escape_for!([SedPattern], "");
    let _ = escape_for!([Html], name);
    let _ = escape_for!([Glob, PosixShell], "a");
    let _ = escape_for!("a");
}
