use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([WindowsArg], r#"tool "{1}""#, "a");
    let _ = fmt_escaped!([WindowsArg], "tool /out:{1}", "a");
    let _ = fmt_escaped!([WindowsArg], r#"tool "a""b" {1}"#, "a");
    let _ = fmt_escaped!([WindowsArg], "cmd /c echo {1}", "a");
    let _ = fmt_escaped!([WindowsArg], "pwsh -Command echo {1}", "a");
    let _ = fmt_escaped!([WindowsArg], "{1:trusted} /all", r"C:\tools\");
    let _ = fmt_escaped!([WindowsArg], "{1} /all", "a");
    let _ = fmt_escaped!([WindowsArg], "tool {1}", "/all");
    let _ = fmt_escaped!([WindowsArg], "pwsh -Command {1}", "a");
    let _ = fmt_escaped!([WindowsArg], "python {1}", "a");
    let _ = fmt_escaped!([WindowsArg], "ssh host cat {1}", "a");
    let _ = fmt_escaped!([WindowsArg], "wsl cat {1}", "a");
}
