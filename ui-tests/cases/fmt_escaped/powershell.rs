use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([PowerShell], r#"echo "Hello, {1}""#, "a");
    let _ = fmt_escaped!([PowerShell], "# {1}", "a");
    let _ = fmt_escaped!([PowerShell], "tool --name={1}", "a");
    let _ = fmt_escaped!([PowerShell], "& {1}", "a");
    let _ = fmt_escaped!([PowerShell], "tool --% {1}", "a");
    let _ = fmt_escaped!([PowerShell], "Remove-Item {1}", "a");
    let _ = fmt_escaped!([PowerShell], "iex ('echo ' + {1})", "a");
}
