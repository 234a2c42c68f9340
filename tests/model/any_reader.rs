//! What holds for every reader, whatever the template and the value.

use slashfmt::Layer::{self, *};
use slashfmt::{Escaper, Template};

/// A stack for each reader, and for those that run inside a shell word.
pub const STACKS: &[&[Layer]] = &[
    &[PosixShell],
    &[PosixShellDoubleQuoted],
    &[PosixShell, SedPattern],
    &[PosixShell, SedReplacement],
    &[PosixShell, Regex],
    &[PerlString],
    &[SedPattern],
    &[SedReplacement],
    &[BasicRegex],
    &[ExtendedRegex],
    &[Regex],
    &[Glob],
    &[SqlLike],
    &[JsonString],
    &[JavaScriptString],
    &[Html],
    &[Xml],
    &[UrlComponent],
    &[Fish],
    &[PowerShell],
    &[WindowsArg],
    &[SqlIdentifier],
    &[MySqlIdentifier],
];

/// In `code`, `§` is the placeholder. A reader never changes the text: it gives plain substitution
/// or a whole report, the same each time. In JSON, the value changes nothing but one string.
pub fn check(stacks: &[&[Layer]], code: &str, value: &str) {
    let source =
        code.replace('\\', r"\\").replace('{', r"\{").replace('｛', r"\｛").replace('§', "{1}");
    let template = Template::parse(&source).unwrap();
    for &layers in stacks {
        let escaper = Escaper::new(layers).unwrap();
        let result = template.format_escaping_args(&escaper, &[value]);
        assert_eq!(
            result,
            template.format_escaping_args(&escaper, &[value]),
            "{layers:?} {code:?}"
        );
        match result {
            Ok(filled) => {
                // Only a URL's query takes what its layer alone refuses.
                let escaped = escaper.escape(value).unwrap_or_else(|_| {
                    assert!(
                        !code.contains('§')
                            || (layers == [UrlComponent] && code.contains(['?', '#'])),
                        "{layers:?} {code:?}"
                    );
                    value.into()
                });
                assert_eq!(filled, code.replace('§', &escaped), "{layers:?} {code:?}");
                if layers == [JsonString] {
                    let is_json =
                        |text: &str| serde_json::from_str::<serde_json::Value>(text).is_ok();
                    assert_eq!(is_json(&filled), is_json(&code.replace('§', "\"\"")), "{code:?}");
                }
            }
            Err(error) => {
                assert_eq!(&source[error.span()], "{1}", "{layers:?} {code:?}");
                let report = format!("{error:#}");
                assert!(report.lines().last().unwrap().starts_with("help: "), "{report}");
            }
        }
    }
}
