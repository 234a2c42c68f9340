use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([PosixShell], "sed -n p {1}", "-e1e touch M");
    let _ = fmt_escaped!([PosixShell], "awk -f report.awk {1}", "--file=other.awk");
    let _ = fmt_escaped!([PosixShell], "perl -e 1 {1}", "-MModule");
    // What the help asks for compiles.
    let _ = fmt_escaped!([PosixShell], "sed -n p -- {1}", "-e1e touch M");
    let _ = fmt_escaped!([PosixShell], "awk -f report.awk -- {1}", "--file=other.awk");
    let _ = fmt_escaped!([PosixShell], "perl -e 1 -- {1}", "-MModule");
}
