use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([JavaScriptString], "greet('Hello, {1}')", "a");
    let _ = fmt_escaped!([JavaScriptString], "greet(`Hello, {1}`)", "a");
    let _ = fmt_escaped!([JavaScriptString], "// by {1}", "a");
    let _ = fmt_escaped!([JavaScriptString], "/{1}/.test(text)", "a");
    let _ = fmt_escaped!([JavaScriptString], "user.{1}", "a");
    let _ = fmt_escaped!([JavaScriptString], r"f(\{ {1}: 1 \})", "a");
    let _ = fmt_escaped!([JavaScriptString], "{1}; f()", "a");
    let _ = fmt_escaped!([JavaScriptString], "i++ / f({1})", "a");
    let _ = fmt_escaped!([JavaScriptString], "f(]; g({1})", "a");
    let _ = fmt_escaped!([JavaScriptString], "x = {1...};", ["a"]);
    let _ = fmt_escaped!([JavaScriptString], "eval({1})", "a");
    let _ = fmt_escaped!([JavaScriptString], "setTimeout('show(' + {1} + ')', 10)", "a");
    let _ = fmt_escaped!([JavaScriptString], "require({1})", "a");
    let _ = fmt_escaped!([JavaScriptString], "execSync('cat ' + {1})", "a");
    let _ = fmt_escaped!([JavaScriptString], "p.innerHTML = {1};", "a");
    let _ = fmt_escaped!([JavaScriptString], "location.href = {1};", "a");
}
