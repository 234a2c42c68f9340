//! `PowerShell`, against pwsh's own parser.

use slashfmt::Layer;

use crate::comparison::{Language, observe_with_json};
use crate::programs::installed;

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
    #[rustfmt::skip]
    POWERSHELL.assert_takes_text(&[
        "§", "Get-Item -LiteralPath § | Out-File -LiteralPath §", "$a = §; $b=§; $h[§] = @{k=§; § = 1}", "Get-F (§,§) { § }",
        "echo 'it''s' \"a`\"$(1)${b}\" ‘c’ §", "# it's\necho § <# ' #> §", "echo @'\n'\n'@ §", "echo a `\n  §",
        "& git add § 2>&1 §", "a && echo §", "cmd /c dir | echo §", "New-Item -ItemType Directory -Path §",
        "Copy-Item -LiteralPath § -Destination §", "if ($x -eq §) { Write-Output § }", "[IO.File]::ReadAllText(§)",
        "foreach ($f in §, §) { Write-Output $f }", "$env:A = §; tool",
    ]);
    #[rustfmt::skip]
    POWERSHELL.assert_refused(&[
        ("own quotes", &["'§'", "\" § \"", "‘ § ’", "“ § ”", "@'\n' § \n'@", "@\"\n § \n\"@"]),
        ("`$(…)`", &["\"$(echo §)\"", "echo a$(echo §)"]),
        ("comment", &["# §", "<# § #>"]),
        ("other text", &["echo a§", "@{k=a=§}", "b=§", "echo §a", "echo §§", "echo --a=§", "echo 'a'§", "echo §.txt"]),
        ("right after", &["$§", "`§"]),
        ("chooses the program", &["& §", "&§", ". §", "a; . (§)", "$x = . §", "$a.§", "$a | % §"]),
        ("unknown", &["tool --% §", "@§", "echo a#'\n§", "${a'} §", "echo a@'\n§"]),
        ("whole script", &["iex §", "pwsh -Command §", "& ./a.bat §"]),
    ]);
    #[rustfmt::skip]
    POWERSHELL.assert_takes_no_text(&[
        "cmd /c echo §", "$x = cmd /c echo §", "iex ('echo ' + §)", "pwsh -Command echo §", "§ | iex", "§ | % { iex $_ }",
        "function f($p) { iex $p }; f §", "[scriptblock]::Create(§).Invoke()", "$x -match §", "$x -notlike §", "Get-Item -Force §",
        "§ | Remove-Item", "Get-ChildItem -LiteralPath a §", "ls . §", "ssh h cat §", "$b = { param($p) iex $p }; & $b §",
    ]);
    POWERSHELL.assert_guarded(&[("git fetch §", &["a b"], &["--upload-pack=m"])]);
    POWERSHELL.assert_lists(&[("@(§)", true), ("echo §", true), ("iex §", false)]);
    POWERSHELL.assert_no_panic();
}

#[test]
fn values_stay_data() {
    if installed(&["pwsh"]) {
        POWERSHELL.compare(300);
    }
}

#[test]
fn a_comment_or_a_subexpression_is_not_missed_inside_a_word() {
    for code in [
        "echo @()<## §\n#>",
        "$h[<#§#>1]",
        "echo -a \u{a0}#(§)",
        "$x=1@$(§)",
        "@{k=$`\n$()$(§) }",
        "echo $h[# §\n1]",
        "$x = $`<##>`\n§$a",
        "1[1 + a§",
        "$x=1'a' + [§",
        "-a'a' + a§",
        "tool `\u{a0}# §",
        "echo $a@{ k = [§ }",
    ] {
        assert_eq!(
            crate::support::verdicts(&[POWERSHELL.layer], code),
            [crate::support::Judged::Refused],
            "{code}"
        );
    }
}
