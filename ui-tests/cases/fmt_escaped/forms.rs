use slashfmt::fmt_escaped;

fn main() {
    let words = ["a", "b"];
    let _ = fmt_escaped!([Regex], "{words...}");
    let _ = fmt_escaped!([], "{:...}", words);
    let _ = fmt_escaped!([PosixShell], "ls {words:raw...}");
    let _ = fmt_escaped!([PosixShell], "ls {:raw}", "*" => [Glob]);
    let _ = slashfmt::fmt_placeholders!("{words...} {:path} {:raw}", "a", "b");
}
