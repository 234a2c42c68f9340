use slashfmt::{fmt_placeholders, fmt_shell, template};

fn main() {
    let _ = fmt_placeholders!(r"C:\{dir}");
    let _ = fmt_placeholders!(r"{1}\{file.name:>8}", "logs");
    let _ = fmt_placeholders!("end }}");
    let _ = fmt_shell!("echo {1} }}", "a");
    let _ = template!(r"C:\{dir}", ["dir"]);
}
