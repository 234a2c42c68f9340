//! `WindowsArg`, against .NET, which splits a command line as the C runtime does.

use slashfmt::Layer;

use crate::comparison::{Language, observe_with_json};
use crate::languages::fill;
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
        "tool -- § §",
        r#""C:\My Tools\a.exe" "a \" b" "c\\" "" -- §"#,
        "tool a\\\t-- §",
        "perl -e print -- §",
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
        ("read again", &["pwsh -Command echo §", "powershell §", "pwsh -c a §"]),
        ("the program or script file", &["§ a", "pwsh -File §", "wsl --exec §"]),
        ("whole script", &["pwsh -NoProfile -Command §", "docker exec a sh -c §", "sed -e p -e §"]),
        ("an interpreter expects", &["python3.13.exe §", "python -W ignore §", "bash -lc §"]),
        ("shell will read again", &["ssh h cat §", "ssh -o § h", "sshpass -e ssh h §"]),
        ("`wsl`", &["wsl cat §", "wsl -d Debian §", "wsl grep -e §"]),
    ]);
    WINDOWS.assert_lists(&[("tool -- § a", true), ("§", false), ("pwsh -c §", false)]);
    WINDOWS.assert_no_panic();
}

#[test]
fn a_value_is_not_an_option() {
    let codes = [
        "tool §",
        "tool cmd §",
        "tool -- git fetch §",
        "powershell.exe -File a.ps1 §",
        "python tool.py §",
        "ssh -p § § uptime",
        "wsl -d § --exec cat §",
    ];
    for code in codes {
        for value in ["a b", "", "-", "-1.5", r".\-a", "–"] {
            assert!(fill(&[Layer::WindowsArg], code, &[value]).is_ok(), "{code} {value}");
        }
        for value in ["-a", "--", "/a", "/1", "–a"] {
            assert!(fill(&[Layer::WindowsArg], code, &[value]).is_err(), "{code} {value}");
        }
    }
    let files = ["a", "-b"];
    assert!(slashfmt::fmt_escaped!([WindowsArg], "tool {files...}").is_err());
}

#[test]
fn trust_lifts_no_refusal_that_is_about_quoting() {
    let is_taken = |code: &str, value: &str| fill(&[Layer::WindowsArg], code, &[value]).is_ok();
    for code in ["‡ a", "tool ‡", "pwsh -Command ‡", "pwsh -File ‡", "python ‡", "ssh h ‡"]
    {
        assert!(is_taken(code, "-a"), "{code}");
    }
    for code in ["cmd /c ‡", "wsl ‡", "pwsh -Command echo ‡", "tool \"‡\"", "‡ -c §"] {
        assert!(!is_taken(code, "a"), "{code}");
    }
    assert!(!is_taken("‡ a", "a\" b") && !is_taken("‡", "a\\"));
}

#[test]
fn values_stay_data() {
    if installed(&["pwsh"]) {
        WINDOWS.compare(300);
    }
}
