//! `Xml`, against roxmltree.

use slashfmt::Layer;

use crate::comparison::Language;

pub const XML: Language = Language {
    layer: Layer::Xml,
    outer: &[
        ("<r>", "</r>"),
        ("<r a=\"", "\"/>"),
        ("<r a='", "'/>"),
        ("<r a='>' ", "='1'/>"),
        ("<?xml version=\"1.0\"?><r>", "</r>"),
        ("<!DOCTYPE r [<!ENTITY e '", "'>]><r>&e;</r>"),
        ("<!DOCTYPE r [<!-- ' ] --><!ENTITY e \"]>\">]><r>", "</r>"),
    ],
    inner: &[
        ("<e>", "</e>"),
        ("<e k=\"", "\"/>"),
        ("<e k='\"", "'/>"),
        ("<!--", "-->"),
        ("<![CDATA[", "]]>"),
        ("<?p ", "?>"),
        ("<e", "/>"),
        ("&amp;", "&#65;"),
        ("&", ";"),
        ("a ", " b"),
        ("]", "]"),
    ],
    noise: &[" ", "\n", "'", "\"", ">", "]", "]>", "-", "&", "<", "§", "&lt;", "?"],
    hostile: &["<a b='\"&amp;\t\r\n--?>]]>", "a]]", "a b"],
    observe: |sources| sources.iter().map(|source| parse(source)).collect(),
};

fn parse(source: &str) -> Option<String> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(source, options).ok()?;
    let describe = |node: roxmltree::Node<'_, '_>| {
        let attributes: String =
            node.attributes().map(|item| format!(" {}={}", item.name(), item.value())).collect();
        let text = node.pi().map_or(node.text().filter(|_| !node.is_element()), |pi| pi.value);
        format!("({}{attributes}{})", node.tag_name().name(), text.unwrap_or(""))
    };
    Some(document.descendants().map(describe).collect())
}

#[test]
fn verdicts() {
    XML.assert_safe(&[
        "§",
        "<a b=\"§\" c='\"§'>§&amp;§</a>",
        "<?xml version='1.0'?><!-- ' --><a>§</a>",
        "<a><![CDATA[<']]>§</a>",
        "<!DOCTYPE a [<!ENTITY e ']>'><!-- ' -->]><a>§</a>",
        "<a b='>§>'/>",
        "<script/>§<script>f()</script>§<scripts>§</scripts>",
        "<a onDelete='§' online='§' button='§'/>",
    ]);
    XML.assert_refused(&[
        ("in an XML tag", &["<§>", "<a §='1'>", "<a b=§>", "</§>", "<a b='1'§>"]),
        ("reference", &["&§;", "<a b='&#§;'>"]),
        ("comment", &["<!-- § -->", "<!--> § -->"]),
        ("CDATA", &["<![CDATA[§]]>"]),
        ("instruction", &["<?a b='>' §?>"]),
        ("DOCTYPE", &["<!DOCTYPE a SYSTEM '§'>", "<!DOCTYPE a [<!ENTITY e ''>§]>"]),
        ("`<script>`", &["<script>f('§')</script>", "<svg:script a='b'><b/>§</svg:script>"]),
        ("event handler", &["<a onclick=\"f('§')\"/>", "<svg\nonload = '§'/>"]),
        ("`]]>`", &["<a>§></a>", "<a>§]></a>"]),
        ("well-formed", &["a & b §", "<a b='<'>§", "<![IGNORE[>§"]),
    ]);
    XML.assert_lists(&[("<a>§</a>", true), ("<a §>", false)]);
    XML.assert_no_panic();
}

#[test]
fn values_stay_data() {
    XML.compare(500);
}
