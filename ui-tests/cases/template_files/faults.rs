use slashfmt::{fmt_escaped, fmt_html, fmt_placeholders, template};

fn main() {
    let name = "a";
    let _ = fmt_placeholders!(include_str!("faults.txt"));
    let _ = template!(include_str!("faults.txt"), ["name"]);
    let _ = fmt_escaped!([PosixShell], concat!("set -e; ", include_str!("script.sh")));
    let _ = fmt_html!(include_str!("page.html"));
    let _ = fmt_placeholders!(concat!("{name} ", "{1"));
}
