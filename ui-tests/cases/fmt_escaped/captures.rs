use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([PosixShell], "cd ${HOME}/{}", "a");
    let _ = fmt_escaped!([PerlString], "print ${name};");
    let _ = fmt_escaped!([], "cat {file}");
}
