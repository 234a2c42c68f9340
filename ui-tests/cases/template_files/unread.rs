use slashfmt::{fmt_escaped, fmt_html, fmt_placeholders};

fn main() {
    let _ = fmt_html!(include_str!("missing.html"));
    let _ = fmt_placeholders!(include_str!("missing.txt"), name = "a");
    let _ = fmt_escaped!([PosixShell], env!("SLASHFMT_NOT_SET"));
    let _ = fmt_escaped!([PosixShell], concat!("ls ", stringify!(a)));
    let _ = fmt_placeholders!(concat!("{name} ", stringify!(a)));
}
