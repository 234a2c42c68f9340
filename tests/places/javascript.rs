//! `JavaScriptString` in a script, against node.

use slashfmt::Layer;

use crate::comparison::{Language, observe_with_json};
use crate::programs::installed;

const RUNNER: &str = r"
const sources = JSON.parse(require('fs').readFileSync(0, 'utf8'));
console.log(JSON.stringify(sources.map(source => {
    let log = '', code;
    try { code = new Function('out', 'm', 'a', source); } catch { return null; }
    const out = value => (log += `<${value}>`, 1);
    try { code(out, () => out('RAN'), 4); } catch { return log || null; }
    return log;
})));";

pub const JAVASCRIPT: Language = Language {
    layer: Layer::JavaScriptString,
    outer: &[
        ("out(", ")"),
        ("let x = ", "; out(x)"),
        ("if (a) /'/.test(a); out(", ")"),
        ("a++ / 2; out(", ") / 1"),
        ("{} /'/; out(", ") //'"),
        ("a <!-- it's\nout(", ")"),
        ("a\n--> `\nout(", ")"),
        ("a-->0; out(", ")"),
        ("a.return / out(", ") / 1"),
        ("for (const x of [", "]) out(x)"),
        ("// a\u{2028}out(", ")"),
        ("let x\n/", "/"),
        ("switch (a) { default: out(", ") }"),
        ("while (0) /", "/"),
    ],
    inner: &[
        ("'", "'+"),
        ("\"", "\"+"),
        ("'", "'"),
        ("\"", "\""),
        ("`", "`"),
        ("`${", "}`"),
        ("/*", "*/"),
        ("//", "\n"),
        ("/", "/"),
        ("/[/", "]/+"),
        ("(", ")"),
        ("[", "]"),
        ("({k: ", "}).k"),
        ("(() => { return ", " })()"),
        ("a / 2 + ", ""),
        ("(a) / 2 + ", ""),
        ("a ? ", " : 0"),
        ("typeof /'/ + ", ""),
        ("1. / 2 + ", ""),
        ("/\\//.source + ", ""),
        ("`${`}`}` + ", ""),
    ],
    noise: &[
        " ", "\n", "\\", "'", "\"", "`", "/", "'\\'' + ", "a + ", "\u{a0}", "<!--", "-->", "}",
    ],
    hostile: &["+m()+", "*/m()/*/+m()+/`+m()+`${m()}\\\n'\""],
    observe: |sources| observe_with_json(&["node", "-e", RUNNER], sources),
};

#[test]
fn verdicts() {
    JAVASCRIPT.assert_safe(&[
        "§",
        "f(§, [§], {k: §, [§]: 1})",
        "x = a ? § : §;",
        "`a${§}b${`${§}`}`",
        "/* ' */ §",
        "// '\nreturn §",
        "x = /['\"/]/g.test(§)",
        "a / 2 + §",
        "if (a) /'/.test(§)",
        "x.if(a) / f(§)",
        "x <!-- '\n= §",
        "x =\n--> '\n§",
        "a-->0 ? § : 1",
        "case §: break",
        "await §",
        "#!/bin/node '\nf(§)",
        "f(...§)",
        "for await (x of y) /'/.test(§)",
        "}); f(§)",
    ]);
    JAVASCRIPT.assert_refused(&[
        ("string", &["'§'", "\"a\\\"§\"", "'a\\\n§'"]),
        ("template literal", &["`§`", "`${a}§`", "`\\${§}`"]),
        ("comment", &["// §", "/* § */", "a <!-- §", "a\n --> §", "/*\n*/ --> §"]),
        ("regular expression", &["/§/", "x = /[/]§/", "return /§/", "if (a) /§/"]),
        ("no expression", &["a.§", "a §", "§§", "import §", "let §", "a?.§"]),
        ("`__proto__`", &["x = {§: 1}", "x = {a, § /**/ : 1}"]),
        ("directive", &["§; f()", "function f() { §\ng() }"]),
        ("may divide", &["{} /a/; f(§)", "a++ / f(§)", "let x\n/a/; f(§)", "yield /a/ + §"]),
        ("malformed", &["'a\nf(§)", "(]; f(§)", "\\u0061 = §", "a <!-- `\nf(§)"]),
        ("32 levels", &[&format!("{}§", "(".repeat(33))]),
    ]);
    JAVASCRIPT.assert_lists(&[("[§]", true), ("f(1, §)", true), ("x = § / 2", false)]);
    JAVASCRIPT.assert_no_panic();
}

#[test]
fn help_is_safe_to_follow() {
    if installed(&["node"]) {
        JAVASCRIPT.follow_help(&[
            ("out('a§')", "join with `+`", "out('a' + §)", "<a§>"),
            ("out(`a§`)", "join with `+`", "out(`a` + §)", "<a§>"),
            ("out(§) // §", "remove the placeholder", "out(§) //", "<§>"),
            ("out(/§/.test(§))", "includes", "out(§.includes(§))", "<true>"),
            ("out(a §)", "put an operator", "out(a + §)", "<4§>"),
            ("out(Object.keys({§: 1}))", "square", "out(Object.keys({[§]: 1}))", "<§>"),
            ("§; out(1)", "assign", "const value = §; out(value)", "<§>"),
            ("a++ / out(§)", "at the start", "const value = §; a++ / out(value)", "<§>"),
        ]);
        let items = ["'", "\"]"];
        let source = slashfmt::fmt_escaped!([JavaScriptString], "out([{items...}])").unwrap();
        assert_eq!((JAVASCRIPT.observe)(&[source]), [Some("<',\"]>".into())]);
    }
}

#[test]
fn values_stay_data() {
    if installed(&["node"]) {
        JAVASCRIPT.compare(500);
    }
}
