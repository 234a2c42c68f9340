use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([WindowsArg], r#"tool "{1}""#, "a");
    let _ = fmt_escaped!([WindowsArg], "tool /out:{1}", "a");
    let _ = fmt_escaped!([WindowsArg], r#"tool "a""b" {1}"#, "a");
    let _ = fmt_escaped!([WindowsArg], "cmd /c echo {1}", "a");
    let _ = fmt_escaped!([WindowsArg], "pwsh -Command echo {1}", "a");
    let _ = fmt_escaped!([WindowsArg], "{1} /all", r"C:\tools\");
}
