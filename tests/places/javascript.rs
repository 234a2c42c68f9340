//! `JavaScriptString` in a script, against node.

use slashfmt::Layer;

use crate::comparison::{Language, observe_with_json};
use crate::languages::{fill, help};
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
    ]);
    JAVASCRIPT.assert_lists(&[("[§]", true), ("f(1, §)", true), ("x = § / 2", false)]);
    JAVASCRIPT.assert_no_panic();
}

#[test]
fn a_sink_takes_only_a_trusted_value() {
    #[rustfmt::skip]
    let sinks: [(&str, &[&str]); 5] = [
        ("runs as code", &[
            "eval(§)", "eval('f(' + g([§]) + ')')", "(0, eval)(§)", "window['eval'](§)", "eval?.(§)",
            "eval.call(null, §)", "new Function('a', §)", "Function`${§}`", "new vm.Script(§)",
            "setTimeout(§, 1)", "setInterval.call(window, §)", "setTimeout(() => eval(§))",
        ]),
        ("JavaScript loads", &["require(§)", "import('./' + §)", "new Worker(§)"]),
        ("a command", &[
            "execSync('cat ' + §)", "cp.exec(§)", "spawnSync(§, [])",
            "const { exec } = require('node:child_process'); exec(§)",
        ]),
        ("as HTML", &[
            "a.innerHTML = §", "a.outerHTML += '<b>' +\n§", "a['innerHTML'] ||= §",
            "document.write('a', §)", "a.insertAdjacentHTML('afterend', §)",
        ]),
        ("an address", &["location = §", "top.location.href = §", "location.assign(§)", "window.open(§)"]),
    ];
    JAVASCRIPT.assert_refused(&sinks);
    for code in sinks.iter().flat_map(|(_, codes)| *codes) {
        assert!(
            fill(&[Layer::JavaScriptString], &code.replace('§', "‡"), &["a"]).is_ok(),
            "{code}"
        );
    }
    assert!(fill(&[Layer::JavaScriptString], "eval('‡')", &["a"]).is_err());
    JAVASCRIPT.assert_refused(&[("runs as code", &["<script>eval(§)</script>"])]);
    let json = |code: &str| fill(&[Layer::JsonString], code, &["a"]).is_ok();
    assert!(!json("<script>eval(§)</script>") && !json("<p onclick='location = §'>"));
    assert!(json("<script>eval(‡)</script>") && json("<p title='eval(§)'>"));
}

#[test]
fn a_sink_ends_with_its_expression() {
    JAVASCRIPT.assert_safe(&[
        "eval('1'); f(§)",
        "f(eval('1'), §)",
        "setTimeout(() => f(§), 1)",
        "setTimeout(function () { f(§) })",
        "setTimeout(f, 1, §)",
        "execFileSync('cat', ['--', §])",
        "a.innerHTML = ''\nb.textContent = §",
        "a.innerHTML == § || location.href != §",
        "const location = §, place = { location: § }",
        "location.pathname = §; out.write(§); /a/.exec(§); text.replace('a', §)",
        "'eval' + (§) // eval(",
    ]);
}

#[test]
fn only_the_help_for_a_whole_offers_trust() {
    let offers = |code: &str| help(&[Layer::JavaScriptString], code, &["a"]).contains(":trusted");
    assert!(offers("eval(§)") && offers("a.innerHTML = §;"));
    assert!(!offers("eval('f' + §)") && !offers("eval(§ + '()')"));
}

#[test]
fn values_stay_data() {
    if installed(&["node"]) {
        JAVASCRIPT.compare(500);
    }
}
