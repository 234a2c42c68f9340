use slashfmt::{fmt_escaped, write_escaped};

const LIST: &str = "ls -- {1}";

fn main() {
    let (mut out, list) = (String::new(), LIST);
    let _ = fmt_escaped!([PosixShell], LIST, "a");
    let _ = write_escaped!(out, [PosixShell], LIST, "a");
    let _ = fmt_escaped!([PosixShell], list, "a");
}
