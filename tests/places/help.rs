//! Follows the help of the shell's and HTML's guards, and of lists. The other helps are followed
//! beside their language's tests.

use scraper::{Html as Page, Selector};
use slashfmt::Layer::{self, *};
use slashfmt::{fmt_escaped, fmt_html};
use slashfmt_places::{Form, Hole, Verdict};

use crate::programs::{installed, run};
use crate::scripts::assert_help;
use crate::support::{fill, places};

const HOSTILE: &str = "-e PATH[$(touch M)]`touch M`';touch M;'\";touch M;\" /e;# @{[`touch M`]}";

/// Asserts that `rule` refuses `value` in the last place of `code`, with a help that holds `help`.
#[track_caller]
fn assert_rule(rule: &str, layers: &[Layer], code: &str, value: &str, help: &str) {
    let guard = places(&[Hole::value(layers)], code).pop().unwrap().guard();
    assert_eq!(guard.map(|guard| guard.rule.name), Some(rule), "{code}");
    assert_help(layers, code, value, help);
}

#[track_caller]
fn assert_prints(script: &str, expected: &str) {
    let folder = tempfile::tempdir().unwrap();
    let output = run(folder.path(), &["bash", "-c", script], "a\n");
    assert!(!folder.path().join("M").exists(), "{script}");
    assert!(String::from_utf8_lossy(&output.stdout).contains(expected), "{script}: {output:?}");
}

/// These ask for another value, so the hostile one stays refused and the one asked for arrives.
#[test]
fn a_value_that_a_help_asks_for_arrives() {
    if !installed(&["bash"]) {
        return;
    }
    #[rustfmt::skip]
    let rows: [(&str, &str, &str, &[&str], &str); 5] = [
        ("SHELL_NUMBER", "let n=§; echo $n", "a number", &["-12"], "-12"),
        ("SHELL_NAME", "read §; echo $touch_M", "letters, digits", &["touch_M"], "a"),
        ("SHELL_EXPANDED", "compgen -W §", "without substitutions", &["a;touch M;'b' |c >M"], "a;touch"),
        ("SHELL_PLAIN", "x=§; eval \"echo $x\"", "`_-.,/:@%+=`", &["M_-.,/:@%+="], "M_-.,/:@%+="),
        ("SHELL_FORMATTED", "printf § §", "", &["%d", "12"], "12"),
    ];
    for (rule, code, help, values, printed) in rows {
        assert_rule(rule, &[PosixShell], code, HOSTILE, help);
        let hostile = [&values[..values.len() - 1], &[HOSTILE]].concat();
        assert!(fill(&[PosixShell], code, &hostile).is_err(), "{code}");
        assert_prints(&fill(&[PosixShell], code, values).unwrap(), printed);
    }
}

#[test]
fn a_command_that_a_help_asks_for_takes_a_hostile_value() {
    if !installed(&["bash", "sh", "sed", "awk", "perl", "node"]) {
        return;
    }
    let quoted = fill(&[PosixShell], "§", &[HOSTILE]).unwrap();
    let (environment, perl) =
        (r#"v=§ awk 'BEGIN { print ENVIRON["v"] }'"#, "perl -e 'print @ARGV' -- §");
    // The rule, its layers and template, words of its help, the new template and its value.
    #[rustfmt::skip]
    let rows: [(_, &[Layer], _, _, _, &str); 12] = [
        ("SHELL_QUOTED", &[PosixShell], r#"sh -c "printf %s '"§"'""#, "remove the script's quotes", "sh -c 'printf %s '§", &quoted),
        ("SHELL_QUOTED", &[PosixShell], r#"eval 'printf %s "'§'"'"#, "remove the script's quotes", "eval 'printf %s '§", &quoted),
        ("SHELL_WORDS", &[PosixShell], "sh -c 'printf %s '§", "quote it for that shell", "sh -c 'printf %s '§", &quoted),
        ("SHELL_OPTION", &[PosixShell], "compgen §", "`--`", "compgen -- §; printf %s §", HOSTILE),
        ("SHELL_FORMAT", &[PosixShell], "printf §", "printf %s {1}", "printf %s §", HOSTILE),
        ("SHELL_FOREIGN", &[PosixShell], "node -e 'x='§", "after `--`", "node -e 'console.log(process.argv[1])' -- §", HOSTILE),
        ("SCRIPT_PLAIN", &[PosixShell, BasicRegex], "sh -c 'echo '§", "after `--`", "sh -c 'printf %s \"$1\"' -- §", HOSTILE),
        ("SCRIPT_PLAIN", &[PosixShell, Regex], "eval perl -e §", "after `--`", perl, HOSTILE),
        ("SHELL_SCRIPT_OPTION", &[PosixShell], "perl -e 'print @ARGV' §", "`--`", perl, HOSTILE),
        ("SHELL_SCRIPT_OPTION", &[PosixShell], "sed -n p §", "`--`", "sed -n p -- § 2>&1", HOSTILE),
        ("SHELL_SCRIPT_OPTION", &[PosixShell], "perl -ne print §", "`< {1}`", "{ perl -ne print < §; } 2>&1", HOSTILE),
        ("AWK_QUOTED", &[PosixShell], "awk 'BEGIN { print \"'§'\" }'", "ENVIRON", environment, HOSTILE),
    ];
    for (rule, layers, code, help, fixed, value) in rows {
        assert_rule(rule, layers, code, HOSTILE, help);
        assert_prints(&fill(&[PosixShell], fixed, &[value]).unwrap(), HOSTILE);
    }
}

#[test]
fn one_value_in_place_of_a_list_is_checked() {
    if !installed(&["bash"]) {
        return;
    }
    let list = [Hole { form: Form::List, ..Hole::value(&[PosixShell]) }];
    for (code, arrives) in [("cat <<< §", true), ("compgen §", false)] {
        let verdict = places(&list, code)[0].verdict;
        assert!(
            matches!(verdict, Verdict::Refused(reason) if format!("{reason:?}").contains("remove the `...`"))
        );
        let script = fill(&[PosixShell], code, &[HOSTILE]);
        assert_eq!(script.is_ok(), arrives, "{code}");
        script.iter().for_each(|script| assert_prints(script, HOSTILE));
    }
}

/// Each element's name with those of its attributes, and all text and values, as a parser reads them.
fn parsed(page: &str) -> (String, String) {
    let page = Page::parse_fragment(page);
    let (mut names, mut data) = (Vec::new(), page.root_element().text().collect::<String>());
    for element in page.select(&Selector::parse("html *").unwrap()) {
        names.push(element.value().name());
        for (name, value) in element.value().attrs() {
            names.push(name);
            data.push_str(value);
        }
    }
    (names.join(" "), data)
}

#[test]
fn a_page_that_a_help_asks_for_takes_a_hostile_value() {
    let v = "javascript:m()//\"' onclick=m() --></script><img src=x onerror=m()>--";
    let json = fmt_escaped!([JsonString], "[{v}]").unwrap();
    let filled = |layer: Layer, code: &str| fill(&[layer], code, &[v]).unwrap();
    let in_data = || String::from(fmt_html!("<p data-v='{v}'>"));
    // The rule, its layer and template, words of its help, the new page, its names and its data.
    #[rustfmt::skip]
    let rows: [(&str, Layer, &str, &str, String, &str, &str); 11] = [
        ("HTML_TAG_NAME", Html, "<§>", "each element", fmt_html!("<b>{v}</b>").into(), "b", v),
        ("HTML_ATTRIBUTE_NAME", Html, "<p §>", "each attribute", fmt_html!("<p id='{v}'>").into(), "p id", v),
        ("HTML_URL", Html, "<a href='§'>", "replaces", fmt_html!("<a href='{v}'>").into(), "a href", "about:invalid"),
        ("HTML_UNQUOTED", Html, "<p id=§>", "in quotes", filled(Html, "<p id='§'>"), "p id", v),
        ("HTML_COMMENT", Html, "<!-- §> --><p>", "a space", filled(Html, "<!-- § > --><p>"), "p", ""),
        ("HTML_NUMBER", Html, "<p onclick='f(§)'>", "`data-`", in_data(), "p data-v", v),
        ("HTML_STRING", Html, "<p onclick=\"f('§')\">", "`data-`", in_data(), "p data-v", v),
        ("HTML_WORDS", Html, "<a href='javascript:§'>", "`data-`", in_data(), "p data-v", v),
        ("HTML_STYLE", Html, "<p style='top: §'>", "`class`", fmt_html!("<p class='{v}'>").into(), "p class", v),
        ("HTML_UNKNOWN", Html, "<svg><title><b></title>§", "what to change", fmt_html!("<svg><title>&lt;b></title></svg>{v}").into(), "svg title", &format!("<b>{v}")),
        ("HTML_JSON_IN_MARKUP", JsonString, "<p data-v='[§]'>", "call of its own", fmt_html!("<p data-v='{json}'>").into(), "p data-v", &json),
    ];
    for (rule, layer, code, help, page, names, data) in rows {
        assert_rule(rule, &[layer], code, v, help);
        assert_eq!(parsed(&page), (names.to_owned(), data.to_owned()), "{rule}");
    }

    assert_rule(
        "HTML_JSON_IN_SCRIPT",
        &[JsonString],
        "<script>f(§)</script>",
        v,
        "`JavaScriptString`",
    );
    assert_help(&[JavaScriptString], "<p onclick=\"f(§)\">", v, "in single quotes");
    for (page, expected) in [
        (filled(JavaScriptString, "<script>f(§)</script>"), "script"),
        (fmt_html!("<script>f({v})</script>").into(), "script"),
        (filled(JavaScriptString, "<p onclick='f(§)'>"), "p onclick"),
        (filled(JavaScriptString, "<p data-v='f(§)'>"), "p data-v"),
    ] {
        let (names, code) = parsed(&page);
        let literal = code.strip_prefix("f(").unwrap().strip_suffix(')').unwrap();
        assert_eq!((&*names, &*serde_json::from_str::<String>(literal).unwrap()), (expected, v));
    }
}
