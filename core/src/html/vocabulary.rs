//! What browsers do with each element and attribute. All names are in lower case.

use crate::bytes::{is_one_of, starts_with};

/// How an element's content is read, where that is not as markup.
#[derive(Clone, Copy)]
pub enum Content {
    /// Text with character references, which the standard calls RCDATA.
    Text,
    Script,
    Style,
    /// Text without character references.
    Verbatim,
}

pub const fn content(element: &[u8]) -> Option<Content> {
    match element {
        b"title" | b"textarea" => Some(Content::Text),
        b"script" => Some(Content::Script),
        b"style" => Some(Content::Style),
        b"xmp" | b"iframe" | b"noembed" | b"noframes" | b"plaintext" => Some(Content::Verbatim),
        _ => None,
    }
}

/// How a browser takes an attribute's value.
#[derive(Clone, Copy)]
pub enum Attribute {
    Harmless,
    /// Not known to run code. [`is_harmless_attribute`] tells whether it is known not to, but is
    /// slower.
    Other,
    /// Controls how an element loads code, as the `type` of a `<script>` does.
    Setting,
    Url,
    /// A URL that loads code into the page, or that other URLs depend on.
    CodeUrl,
    Handler,
    Style,
    /// `srcdoc`, which is read as HTML once more.
    Document,
    /// A value that an SVG animation gives to another attribute, which may be a URL.
    Animation,
}

/// Classifies the attribute `name` of `element`. `is_descriptive` says that an earlier attribute,
/// such as `rel="icon"`, showed that this `<meta>` or `<link>` only describes the page.
pub const fn attribute(element: &[u8], name: &[u8], is_descriptive: bool) -> Attribute {
    let loads_code = match element {
        b"script" | b"base" | b"object" | b"embed" | b"applet" | b"use" | b"param" => true,
        b"link" => !is_descriptive,
        _ => false,
    };
    match name {
        b"href" | b"src" | b"xlink:href" | b"action" | b"formaction" | b"cite" | b"poster"
        | b"background" | b"longdesc" | b"data" | b"codebase" | b"manifest" => {
            if loads_code {
                Attribute::CodeUrl
            } else {
                Attribute::Url
            }
        }
        b"style" => Attribute::Style,
        b"srcdoc" => Attribute::Document,
        b"to" | b"from" | b"by" | b"values" | b"attributename"
            if matches!(element, b"set" | b"animate") =>
        {
            Attribute::Animation
        }
        b"content" if is_descriptive => Attribute::Harmless,
        b"type" | b"value" if loads_code => Attribute::Setting,
        _ if is_handler(name) => Attribute::Handler,
        _ => Attribute::Other,
    }
}

/// Whether the attribute holds code: a browser's event handler, or an attribute that Alpine, Vue,
/// AngularJS or htmx evaluates.
const fn is_handler(name: &[u8]) -> bool {
    matches!(name, [b'o', b'n', ..] | [b'@' | b':', ..] | [b'x' | b'v', b'-', ..])
        || starts_with(name, b"ng-")
        || starts_with(name, b"hx-on")
        || starts_with(name, b"data-ng-")
        || starts_with(name, b"data-hx-on")
}

pub const fn is_harmless_attribute(name: &[u8]) -> bool {
    const HARMLESS: &str = "class id title alt value name type lang dir for role placeholder label \
        width height abbr accept accesskey align autocapitalize autocomplete autofocus autoplay \
        checked cols colspan contenteditable controls coords datetime decoding default disabled \
        download draggable enterkeyhint headers hidden high hreflang inert inputmode itemprop kind \
        list loading loop low max maxlength min minlength multiple muted nonce novalidate open \
        optimum pattern preload readonly required reversed rows rowspan scope selected shape size \
        sizes slot span spellcheck srclang start step summary tabindex target translate wrap \
        cx cy d dx dy opacity points r rx ry stroke-width transform viewbox x x1 x2 y y1 y2 ";
    let has_prefix = starts_with(name, b"data-") || starts_with(name, b"aria-");
    has_prefix && !is_handler(name) || is_one_of(name, HARMLESS)
}

/// Whether an element neither runs nor loads code, and does not change how its content is parsed.
pub(crate) fn is_harmless_element(name: &[u8]) -> bool {
    const HARMLESS: &str = "a abbr address area article aside audio b bdi bdo big blockquote body \
        br button canvas caption center circle cite code col colgroup data datalist dd del details \
        dfn dialog div dl dt ellipse em fieldset figcaption figure font footer form g h1 h2 h3 h4 \
        h5 h6 head header hgroup hr html i img input ins kbd label legend li line main map mark \
        menu meter nav ol optgroup option output p path picture polygon polyline pre progress q \
        rect rp rt ruby s samp search section select small source span strike strong sub summary \
        sup table tbody td text tfoot th thead time tr track tspan tt u ul var video wbr ";
    name.contains(&b'-') || is_one_of(name, HARMLESS)
}

/// Whether a `<script>` with this `type` holds JavaScript, or JSON, which reads alike.
pub const fn is_script_type(value: &[u8]) -> bool {
    const TYPES: &str = "module text/javascript application/javascript application/json \
        application/ld+json ";
    value.is_empty() || is_one_of(value, TYPES)
}

/// Whether a `<link>` with this `rel` loads no code.
pub const fn is_descriptive_link(rel: &[u8]) -> bool {
    is_one_of(rel, "canonical alternate icon apple-touch-icon author license help next prev me ")
}
