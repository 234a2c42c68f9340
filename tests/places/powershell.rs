//! `PowerShell`, against pwsh's own parser.

use slashfmt::{Layer, fmt_escaped};

use crate::comparison::{Language, observe_with_json};
use crate::programs::{installed, run};

/// Lists each token's kind, with its value if it is a literal string, and otherwise its text.
const PARSER: &str = r#"
$all = foreach ($source in [Console]::In.ReadToEnd() | ConvertFrom-Json) {
    $tokens = $errors = $null
    $null = [Management.Automation.Language.Parser]::ParseInput($source, [ref]$tokens, [ref]$errors)
    if ($errors) { $null; continue }
    -join $(foreach ($token in $tokens) {
        if ($token.Kind -eq 'StringLiteral') { "<$($token.Value)>" } else { "$($token.Kind):$($token.Text) " }
    })
}
ConvertTo-Json -EscapeHandling EscapeNonAscii @($all)"#;

pub const POWERSHELL: Language = Language {
    layer: Layer::PowerShell,
    outer: &[
        ("echo ", ""),
        ("$x = ", "; $x"),
        ("$x=", "\n"),
        ("echo -a ", " | sort"),
        ("@{k=", "}"),
        ("$h[", "]"),
        ("if ($a -eq ", ") { 1 }"),
        ("& tool ", " 2>&1"),
        ("tool --% ", ""),
        ("echo a,", ""),
        ("[IO.Path]::Join(", ")"),
        ("echo $h[", "]"),
        ("echo $a.b=", ""),
        ("$a.b=", ""),
    ],
    inner: &[
        ("'", "' "),
        ("\"", "\" "),
        ("‘", "’ "),
        ("“", "\" "),
        ("(", ")"),
        ("$(", ")"),
        ("@(", ")"),
        ("{ ", " }"),
        ("\"$(", ")\" "),
        ("@'\n", "\n'@ "),
        ("@\"\n", "\n\"@ "),
        ("<#", "#>"),
        ("# ", "\n"),
        ("${", "} "),
        (" ", " "),
        ("'a' + ", ""),
        ("(echo a ", ")"),
        ("@{ k = ", " }"),
        ("`\n", ""),
    ],
    noise: &[
        " ", "\n", "\r", "`", "'", "\"", "’", "”", "a", "#", "$", "@", ")", "(", ",", "=", "[",
        "''", "`\"", "\u{a0}", "-a", "$a", "1",
    ],
    hostile: &["'’;m;‘\"”$(m))#>}`\n'@\n\"@\nm"],
    observe: |sources| observe_with_json(&["pwsh", "-NoProfile", "-Command", PARSER], sources),
};

#[test]
fn verdicts() {
    POWERSHELL.assert_safe(&[
        "§",
        "Get-Item -LiteralPath § | Out-File §",
        "$a = §; $b=§; $h[§] = @{k=§; § = 1}",
        "f (§,§) { § }",
        "echo 'it''s' \"a`\"$(1)${b}\" ‘c’ §",
        "# it's\necho § <# ' #> §",
        "echo @'\n'\n'@ §",
        "echo a `\n  §",
        "& git add § 2>&1 §",
        "a && echo §",
        "iex §",
        "pwsh -Command §; echo §",
        "cmd /c dir | echo §",
        "ls . §",
    ]);
    POWERSHELL.assert_refused(&[
        (
            "string",
            &["'§'", "\" § \"", "‘ § ’", "“ § ”", "\"$(echo §)\"", "@'\n' § \n'@", "@\"\n § \n\"@"],
        ),
        ("comment", &["# §", "<# § #>"]),
        (
            "other text",
            &[
                "echo a§",
                "@{k=a=§}",
                "echo §a",
                "echo §§",
                "echo --a=§",
                "echo 'a'§",
                "$§",
                "`§",
                "@§",
                "$a.§",
                "echo §.txt",
            ],
        ),
        ("`&` or `.`", &["& §", "&§", ". §", "a; . (§)", "$x = . §"]),
        ("`--%`", &["tool --% §"]),
        ("hard to follow", &["echo a#'\n§", "${a'} §", "echo a$(echo §)", "echo a@'\n§"]),
        ("for cmd", &["cmd /c echo §", "& ./a.bat §", "$x = cmd /c echo §"]),
        ("read again", &["iex ('echo ' + §)", "pwsh -Command echo §"]),
    ]);
    POWERSHELL.assert_lists(&[("@(§)", true), ("echo §", true), ("iex §", false)]);
    POWERSHELL.assert_no_panic();
}

#[test]
fn help_is_safe_to_follow() {
    if !installed(&["pwsh"]) {
        return;
    }
    POWERSHELL.follow_help(&[
        ("echo 'a§'", "join in parentheses", "echo ('a' + §)", "<a>Plus:+ <§>"),
        ("echo § # §", "remove the placeholder", "echo § #", "echo <§>"),
        ("tool --a=§", "join in parentheses", "tool ('--a=' + §)", "<--a=>Plus:+ <§>"),
        ("& §", "command's name", "& tool §", "tool <§>"),
        ("tool --% §", "remove the `--%`", "tool §", "tool <§>"),
        ("echo a#b §", "at the start", "$value = §; echo a#b $value", "Equals:= <§>"),
    ]);
    let script = fmt_escaped!([PowerShell], "echo {1}", "'; echo RAN; '").unwrap();
    let outer = fmt_escaped!([PowerShell], "Invoke-Expression {script}").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let output = run(folder.path(), &["pwsh", "-NoProfile", "-Command", &outer], "");
    assert_eq!(output.stdout, b"'; echo RAN; '\n");
}

#[test]
fn values_stay_data() {
    if installed(&["pwsh"]) {
        POWERSHELL.compare(300);
    }
}
