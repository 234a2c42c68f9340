use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([PosixShell], "sed s/{1}/{2}/", "" => [SedPattern], "a\0" => [SedReplacement]);
}
