//! `WindowsArg`, against .NET, which splits a command line as the C runtime does.

use slashfmt::Layer;

use crate::comparison::{Language, observe_with_json};
use crate::programs::installed;

/// Calls what `Process.Start` uses on Unix, which spares a process for each case.
const SPLITTER: &str = r"
$split = [Diagnostics.Process].GetMethod('ParseArgumentsIntoList', [Reflection.BindingFlags]'NonPublic,Static')
$split = $split.CreateDelegate([Action[string, Collections.Generic.List[string]]])
$all = foreach ($line in [Console]::In.ReadToEnd() | ConvertFrom-Json) {
    $words = [Collections.Generic.List[string]]::new()
    $split.Invoke($line, $words)
    '<' + ($words -join '><') + '>'
}
ConvertTo-Json -EscapeHandling EscapeNonAscii @($all)";

pub const WINDOWS: Language = Language {
    layer: Layer::WindowsArg,
    outer: &[
        ("tool ", ""),
        ("tool ", " last"),
        ("\"C:\\My Tools\\a.exe\" ", ""),
        ("", " a"),
        ("tool /x\t", ""),
    ],
    inner: &[
        ("\"", "\""),
        ("\"a b", "\" "),
        (" ", " "),
        ("a\\", " "),
        ("\\\"", " "),
        ("\"\\\\", "\" "),
        ("-o ", " -v"),
        ("\"\" ", ""),
    ],
    noise: &[" ", "\t", "\n", "\\", "\"", "\"\"", "a", "§ ", "'", "^"],
    hostile: &["a b\\", "\\\" \"\"x", ""],
    observe: |sources| observe_with_json(&["pwsh", "-NoProfile", "-Command", SPLITTER], sources),
};

#[test]
fn verdicts() {
    WINDOWS.assert_safe(&[
        "tool § §",
        r#""C:\My Tools\a.exe" "a \" b" "c\\" "" §"#,
        "tool a\\\t§",
        "pwsh -NoProfile -Command §",
        "powershell.exe -File a.ps1 §",
        "tool cmd §",
    ]);
    WINDOWS.assert_refused(&[
        ("own quotes", &["tool \"§\"", r#"tool "a\" § ""#]),
        (
            "other text",
            &["tool /a:§", "tool §.txt", "tool §§", "tool \\§", "tool \"a\"§", "tool\n§"],
        ),
        ("different ways", &[r#"tool "a""b" §"#, r#""C:\dir\" §"#, r#"a"b c" §"#]),
        (
            "for cmd",
            &[
                "cmd /c echo §",
                r"C:\Windows\CMD.EXE /c §",
                "a-batch-file-with-a-very-long-name.bat §",
            ],
        ),
        ("read again", &["pwsh -Command echo §", "powershell §", "pwsh -c § §"]),
    ]);
    WINDOWS
        .assert_guarded(&[("§ a", &[r"C:\My Tools\a.exe"], &["a\" b"]), ("§", &["a"], &["a\\"])]);
    WINDOWS.assert_lists(&[("tool § a", true), ("§", false), ("pwsh -c §", false)]);
    WINDOWS.assert_no_panic();
}

#[test]
fn help_is_safe_to_follow() {
    if installed(&["pwsh"]) {
        WINDOWS.follow_help(&[
            ("tool \"§\"", "remove the template's", "tool §", "<tool><§>"),
            ("tool -o§", "put spaces", "tool -o §", "<tool><-o><§>"),
            (r#"tool "a""b" §"#, "for a quote", r#"tool "a\"b" §"#, "<a\"b><§>"),
            ("cmd /c tool §", "without cmd", "tool §", "<tool><§>"),
            ("pwsh -Command echo §", "one argument", "pwsh -Command §", "<-Command><§>"),
            ("§", "program's name", "tool §", "<tool><§>"),
        ]);
    }
}

#[test]
fn values_stay_data() {
    if installed(&["pwsh"]) {
        WINDOWS.compare(300);
    }
}
