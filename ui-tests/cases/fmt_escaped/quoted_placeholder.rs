use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([PosixShell], "echo '{1}'", "a");
    let _ = fmt_escaped!([PosixShell], "echo ${1}", "a");
    let _ = fmt_escaped!([PosixShell], r#"cd "$(dirname "{1}")""#, "a");
    let _ = fmt_escaped!([PosixShell], "echo $(( {1} ))", "a");
    let _ = fmt_escaped!([PerlString], "print q({1})", "a");
    let _ = fmt_escaped!([], "'{1}' '{2}'", "a" => [Glob], "b" => [PosixShell]);
    let _ = fmt_escaped!([PosixShell], "echo \"{1}\"", "a");
}
