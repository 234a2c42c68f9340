use slashfmt::fmt_escaped;

fn main() {
    let text = "a";
    let _ = fmt_escaped!([PosixShell], "sh -c 'cat '{text}");
    let _ = fmt_escaped!([PosixShell], "sed s/a/{text}/");
}
