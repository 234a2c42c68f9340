//! The judge of HTML: the contexts of `fmt_html!`, and the verdicts for the layers.

use slashfmt::Layer::{self, Html, JavaScriptString, JsonString, UrlComponent};
use slashfmt_core::syntax::Compiled;
use slashfmt_places::{HtmlPlace, HtmlToken, html_tokens};

use crate::pages::{Page, compile};
use crate::support::{Judged, fill, verdicts};

/// For each placeholder, the type that it needs, or else its context. Or `refused`.
pub fn contexts(code: &str) -> String {
    let word = |place: &HtmlPlace| match place.required {
        Some((required, _)) => format!("{required:?}").to_lowercase(),
        None => format!("{:?}", place.slot.context),
    };
    let words = |page: Page| page.places.iter().map(word).collect::<Vec<_>>().join(" ");
    Page::read(code).map_or("refused".into(), words)
}

/// Each line is what [`contexts`] gives, a `|`, and templates with `¦` between them.
#[track_caller]
pub fn assert_contexts(rows: &str) {
    let rows = rows.lines().filter_map(|row| row.split_once('|'));
    let cases =
        rows.flat_map(|(wanted, codes)| codes.split('¦').map(|code| (wanted.trim(), code.trim())));
    let faults: Vec<String> = (cases.filter(|(wanted, code)| contexts(code) != *wanted))
        .map(|(wanted, code)| format!("{code} is {}, not {wanted}", contexts(code)))
        .collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn text_and_tags() {
    assert_contexts(
        r#"
        Text Text | a < § <3 § ¦ <!DOCTYPE html><!-- <a ' --><!-->§<!--->§<!-- --!>
        Text | <script>'</scrip>'</SCRIPT >§ ¦ <style>a > b {}</style/>§ ¦ <p><script><!-- <script></script> --></script>§
        FirstText FirstEscaped Escaped | <pre>§<textarea>§</textarea><title>§</title>
        integer integer | <h§></H§>
        number | <td colspan=§> ¦ <a href=/u/§>
        refused | <§> ¦ <hh§> ¦ <h§1> ¦ <a §> ¦ <a b§=c> ¦ <!-- § --> ¦ &§ ¦ <a id='&#§'> ¦ <xmp>§</xmp> ¦ ‡ ¦ <a id='§'
        refused | <title><§</title> ¦ <p><title></ti§</title> ¦ <p><style>a{b:</§}</style> ¦ <p><script></scrip§</script>
        bool | <a hidden=§> ¦ <a open='§'/> ¦ <a open = "§" b>
        refused | <a open='§'b> ¦ <a b='c'open='§'> ¦ <a open='§' =c> ¦ <a open='a§'>
        "#,
    );
}

#[test]
fn urls() {
    assert_contexts(
        r#"
        Url | <a href='§'> ¦ <a href=' §'> ¦ <a href='§#a'> ¦ <a data-hx-get='§'> ¦ <x-y api-url='§'> ¦ <iframe src='§'></iframe>
        ImageUrl | <img src='§'> ¦ <video poster='§'> ¦ <img data-src='§'> ¦ <svg><image href='§'/></svg>
        Base Path Query | <a href='§/a/§?§'> ¦ <img srcset='§/§?§ 2x'>
        Base number | <a href='§//§'>
        Path | <a href='/§'> ¦ <a href='a§'> ¦ <a href='./§:a'> ¦ <a href='https://a/§'> ¦ <a href='app:§'> ¦ <a href='app:/§'>
        Query | <a href='?a&amp;b=§'> ¦ <a href='#§'> ¦ <a href='?&#9;=§'> ¦ <img src='data:image/png;base64,§'>
        Query | <script src='/a.js?v=§'></script> ¦ <link rel=stylesheet href='a.css?§'> ¦ <use href='#icon-§'/>
        Label | <a href='https://§.example.org'> ¦ <a href='//a-§.b:80/'>
        Address Query | <a href='mailto:§?subject=§'>
        Phone | <a href='TEL:§'>
        number | <a href='a§:b'> ¦ <a href='//§'> ¦ <a href='/\§'> ¦ <a href='https:§'> ¦ <a href='https://a§'> ¦ <a href='§.html'>
        number | <a href='https://a:§/'> ¦ <a href='app://§'> ¦ <a href='https://a.§'> ¦ <a href='https://§.a@b'> ¦ <a href='https://§.'>
        number | <a href='javascript:§'> ¦ <a href='javascript:a?§'> ¦ <a href='&#106;§'> ¦ <a href='/&sol;§'> ¦ <a hx-get='js:§'>
        number | <a href='data:text/html,§'> ¦ <a href='data:§'> ¦ <script src='data:text/plain,?§'></script> ¦ <base href='§'>
        number | <script src='/§.js'></script> ¦ <object data='§'> ¦ <img srcset='a §w'>
        Srcset | <img srcset='§'> ¦ <img data-srcset='§'>
        ImageUrl ImageUrl | <img srcset='§ 1x, § 2x'> ¦ <img srcset='§, §'>
        Attribute | <script src='‡'></script> ¦ <a href='//‡'>
        "#,
    );
}

#[test]
fn styles() {
    assert_contexts(
        r#"
        Style | <p style='color: §'> ¦ <p style='a:"b;";c:1px solid §'> ¦ <p style='a:var(--§)'> ¦ <p style='a:&quot;&quot;;b:§%'>
        Style | <style>a{color:§}</style> ¦ <style>@media (a:b){a:hover{/*'*/b:url(a;) §}}</style> ¦ <p style='a:url("b") §'>
        number | <p style='§'> ¦ <p style='a:b;§:c'> ¦ <p style='a:url(§)'> ¦ <p style='a:"§"'> ¦ <p style='a:/*§*/'> ¦ <p style='a:§(b)'>
        number | <p style='a:u§l(b)'> ¦ <p style='a:\75 rl(§)'> ¦ <p style='a:&#34;§'> ¦ <p style='a:url&lpar;§)'>
        number | <style>a:§{}</style> ¦ <style>@import §;</style> ¦ <style>@media a{b:§{}}</style> ¦ <style>a{}b:§</style>
        Style | <style>.md\:a{b:c} a{color:§}</style> ¦ <rect fill='url(#a-§)'/> ¦ <rect fill='rgb(1,2,§)'/>
        number | <rect fill='url(§)'/> ¦ <rect fill='url(#a) url(§)'/>
        Stylesheet | <style>‡</style>
        "#,
    );
}

#[test]
fn code() {
    assert_contexts(
        r#"
        Script | <script>f(§)</script> ¦ <script type=MODULE>a<§</script> ¦ <script>eval(‡)</script> ¦ <script>a=¥</script>
        JsonScript | <script type='application/json'>¥</script> ¦ <script type='application/ld+json'>[§]</script>
        numberorbool | <script>location = §</script> ¦ <p onclick='f(§)'> ¦ <p onclick='f("§")'> ¦ <p hx-trigger='every §s'> ¦ <iframe srcdoc='§'></iframe>
        Expression | <p onclick='f(¥)'> ¦ <p onclick='a &amp;&amp; f(&quot;)&quot;, ¥)'> ¦ <p x-data='¥'> ¦ <p x-for='a in ¥'> ¦ <p :class='¥'>
        JsonExpression | <p hx-vals='¥'> ¦ <p data-hx-headers='{"a": ¥}'> ¦ <p hx-vals:inherited='¥'>
        refused | <p onclick='f("¥")'> ¦ <p onclick='f(&quot;¥&quot;)'> ¦ <p onclick='f(&#x22;¥)'> ¦ <p onclick='eval(¥)'> ¦ <p hx-trigger='¥'>
        refused | <script>eval(¥)</script> ¦ <script>'§'</script> ¦ <script type=importmap>¥</script> ¦ <script type='§'>f(§)</script>
        refused | <script type='application/json'> § </script> ¦ <script>‡</script> ¦ <p><script><!--f(§)</script>
        Question | <p hx-confirm='§?'> ¦ <p hx-confirm='java§'>
        Expression | <p onclick='location = ‡'>
        bool | <p hidden='‡'>
        Attribute | <p hx-confirm='&ldquo;§'> ¦ <p hx-confirm='Data: §'> ¦ <p hx-confirm='Delete §?'> ¦ <p onclick='‡'> ¦ <p x-html='‡'> ¦ <p title='¥'>
        numberorbool | <p hx-confirm='js:§'> ¦ <p hx-confirm='j&#115;:§'>
        "#,
    );
}

/// Inside `<svg>`, the content of a `<script>` or a `<title>` is markup.
#[test]
fn a_place_is_safe_under_both_readings() {
    assert_contexts(
        r#"
        refused | <script>a<b;f(§)</script> ¦ <script>'&quot;';f(§)</script> ¦ <textarea><a href='§'></textarea> ¦ <![CDATA[ > §
        refused | <title><a b='</title>§ ¦ <title><script></title>§ ¦ <style><!--</style>§ ¦ <p></p></g><script>a<b;f(§)</script>
        refused | <p><svg><script>a<b;f(§)</script></svg> ¦ <desc><p></p></desc><script>a<b;f(§)</script>
        refused | <noscript><a title='</§'></noscript> ¦ <a title='</noscript>'>§
        Script | <div><script>a<b;f(§)</script> ¦ <!doctype html><script>a<b;f(§)</script> ¦ <script>f(§);a<b</script>
        Script | <div><ul><li>a<li>b</ul><script>a<b;f(§)</script>
        Script | <br><svg><path/></svg><script>a<b;f(§)</script> ¦ <script>a < b && f(§)</script> ¦ <svg><script>f(§)</script></svg>
        Text | <script>for(;i<n;);</script>§ ¦ <title><b></title>§ ¦ <svg><![CDATA[ a ]]>§</svg> ¦ <noscript><img alt=a>§</noscript>
        "#,
    );
}

#[track_caller]
fn guarded(layers: &[Layer], code: &str, accepted: &[&str], refused: &[&str]) {
    for (values, is_accepted) in [(accepted, true), (refused, false)] {
        for value in values {
            let result = fill(layers, code, &value.split('|').collect::<Vec<_>>());
            assert_eq!(result.is_ok(), is_accepted, "{code} with {value:?}: {result:?}");
        }
    }
}

/// A `|` separates the values of several placeholders.
#[test]
fn the_layer_refuses_what_would_not_pass_unchanged() {
    let html = |code, accepted, refused| guarded(&[Html], code, accepted, refused);
    html("<td colspan=§ id=a>", &["2", "-1.5"], &["2 onclick=m()", "", "a", "true"]);
    html("<h§>x", &["1", "6"], &["1 onclick=m()", "7", "r"]);
    html(
        "<a href=\"§\">",
        &["https://a/?b&c", ""],
        &[" JavaScript:m()", "java\tscript:", "sms:1", "data:image/png,"],
    );
    html(
        "<img src='§'>",
        &["data:image/png;base64,A"],
        &["data:image/svg+xml,a", "data:image/pngx,"],
    );
    html("<a href='§/a'>", &["https://a", ""], &["https://a/", "https:", "javascript:m()"]);
    html("<img srcset='§'>", &["a 1x, b 2x"], &["a 1x,javascript:m() 2x"]);
    html("<img srcset='§ 2x'>", &["a,b"], &["a 1x, b", "", "a,"]);
    html("<a href='//§.example.org'>", &["a-1"], &["a/", "a.b", ""]);
    html("<a href='/u/§?§'>", &["7|-1"], &["a|1", "1|a"]);
    html("<a onclick='f(§)'>", &["-1.5", "true"], &["m()", "name", "", "010", "9007199254740992"]);
    html("<a onclick='f(1-§)'>", &["1"], &["-1"]);
    html("<script>f(§)</script>", &["3"], &["a", "1.5"]);
    html("<p style='color: §'>", &["#fff", "1.5em"], &["red; top: 0", "url(a)", "#a", ""]);
    html("<p hx-confirm='§§'>", &["Sure?|ok: go"], &["js:m()|ok", "java|script:m()", "|js:m()"]);
    html("<input checked='§'>", &[], &["true"]);
    html("<a title='§'", &[], &["a"]);

    let encoded = |code, accepted, refused| guarded(&[Html, UrlComponent], code, accepted, refused);
    encoded("<a href='§'>", &["javascript:m()"], &[]);
    encoded("<a href='/§§/a?§'>", &["a/b||..", "|a|"], &["||a", "..|a|a"]);
    encoded("<a href='/.§'>", &["a"], &["", "."]);
    encoded("<a href='/%§'>", &[], &["2e"]);
    encoded("<a href='§:m()'>", &[], &["javascript"]);
    guarded(&[Html, Layer::Backslash], "<a href='§'>", &[], &["a"]);
}

#[test]
fn json_in_a_page_is_guarded() {
    let json = |code, accepted, refused| guarded(&[JsonString], code, accepted, refused);
    json(
        "<script>var u = §;</script>",
        &["Ana \"B\"", "a < 'b' & c"],
        &["</ScRiPt>", "<!--", "<img>", "&quot;"],
    );
    json("<div data-u='§'></div>", &["R&D \"<\""], &["' onclick='m()", "&quot;"]);
    json("<div title=§></div>", &[], &["a b"]);
    json("<script>u = JSON.parse('§')</script>", &[], &["a"]);
    json("<pre>§</pre>", &["a"], &["<img>"]);
    json("<14>[§]", &["<img>"], &[]);
    json("[\"<script>\", §]", &["</script>"], &[]);
    let script = "<p>It's</p><script>f(§, '§')</script><a onclick='f(§)' title=\"§\">";
    assert_eq!(
        verdicts(&[JavaScriptString], script),
        [Judged::Safe, Judged::Refused, Judged::Safe, Judged::Refused]
    );
}

#[test]
fn tags_are_listed_in_order() {
    use HtmlToken::*;
    let (text, slots) = compile("<A href='/§x' b c=d>§</a><!-- <i> --><br/><title><b></title >");
    let mut tokens = Vec::new();
    html_tokens(&Compiled { text: &text, slots: &slots }, |token| tokens.push(token));
    let expected = [
        Start("A"),
        Attribute("href"),
        Value("/x"),
        Attribute("b"),
        Attribute("c"),
        Value("d"),
        End("a"),
        Start("br"),
        SelfClosing,
        Start("title"),
        End("title"),
    ];
    assert_eq!(tokens, expected);
}

/// A catalog's checks compare these with the source's, so that a translation brings no code.
#[test]
fn code_is_told_from_text() {
    use HtmlToken::*;
    let page = "<a onclick='f()' href='javascript:g()' title=t></a><title>a</title>\
        <script>h()</script><style>p {}</style>";
    let (text, slots) = compile(page);
    let mut tokens = Vec::new();
    html_tokens(&Compiled { text: &text, slots: &slots }, |token| tokens.push(token));
    tokens.retain(|token| matches!(token, Value(_) | Code(_) | Program(_)));
    let expected =
        [Code("f()"), Code("javascript:g()"), Value("t"), Program("h()"), Program("p {}")];
    assert_eq!(tokens, expected);
}
