use slashfmt::{fmt_escaped, fmt_html, fmt_placeholders, template};

fn main() {
    let x = "a";
    let _ = fmt_escaped!([PosixShell], "ls {x:path:trusted}");
    let _ = fmt_escaped!([PosixShell], "ls {x...:trusted}");
    let _ = fmt_escaped!([PosixShell], "ls {x:trusted.2}");
    let _ = fmt_escaped!([PosixShell], "ls {x:trusted:raw}");
    let _ = fmt_escaped!([PosixShell], "ls {x:trusted:z}");
    let _ = fmt_placeholders!("{x:trusted}");
    let _ = fmt_html!("{x:trusted}");
    let _ = template!("{1:trusted}");
}
