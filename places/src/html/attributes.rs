//! The table of attributes: what a browser, or a library in the page, does with each one's value.
//! All names are in lower case.

use super::elements::Language;
use super::parse::Tag;
use crate::text::{HOLE, is_one_of, run_len};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Text,
    /// Text, unless it starts with `js:` or `javascript:`. From version 4 on, htmx runs it then.
    Question,
    /// Text of SVG that may have a `url(…)`.
    Paint,
    /// It counts by being there, whatever its value.
    Boolean,
    Url,
    ImageUrl,
    Srcset,
    /// A URL that loads code into the page, or that other URLs depend on.
    CodeUrl,
    Style,
    /// An expression, or statements.
    Script(Language),
    /// Code in a language of its own.
    Code,
    /// Code whose result is taken for HTML, a URL or more code.
    Sink,
    /// It controls how an element loads or confines code, as the `type` of a `<script>` does.
    Setting,
    Unknown,
}

const JAVASCRIPT: Kind = Kind::Script(Language::JavaScript);

/// The attributes of the HTML standard, ARIA and SVG. A `*` stands for any ending.
#[rustfmt::skip]
const STANDARD: &[(Kind, &str)] = &[
    (Kind::Text, "abbr accept accept-charset accesskey align alt as autocapitalize autocomplete \
        autocorrect bgcolor blocking border capture cellpadding cellspacing class closedby color \
        colorspace cols colspan command commandfor content contenteditable controlslist coords \
        crossorigin datetime decoding dir dirname download draggable enctype enterkeyhint exportparts \
        fetchpriority for form formenctype formmethod formtarget frameborder headers headingoffset \
        height high hreflang id imagesizes inputmode integrity itemid itemprop itemref itemtype kind \
        label lang list loading low max maxlength media method min minlength name nonce optimum part \
        pattern placeholder popover popovertarget popovertargetaction preload property \
        referrerpolicy rel rows rowspan scope shadowrootmode shape size sizes slot span spellcheck \
        srclang start step summary tabindex target title translate type usemap valign value width \
        wrap writingsuggestions role aria-*"),
    // Those that HTML has made obsolete, and those of RDFa.
    (Kind::Text, "alink axis char charoff clear face frame hspace marginheight marginwidth prompt rev \
        rules scheme scrolling standby valuetype version vlink vspace link text about datatype prefix \
        resource typeof vocab xml:lang xml:space xlink:title"),
    // SVG's geometry.
    (Kind::Text, "cx cy d dx dy fr fx fy gradienttransform gradientunits lengthadjust markerheight \
        markerunits markerwidth maskcontentunits maskunits clippathunits offset orient pathlength \
        patterncontentunits patterntransform patternunits points preserveaspectratio r refx refy \
        rotate rx ry spreadmethod startoffset stddeviation textlength viewbox x x1 x2 y y1 y2 dur \
        path side spacing focusable systemlanguage"),
    // SVG's presentation.
    (Kind::Text, "alignment-baseline baseline-shift clip clip-rule color-interpolation \
        color-interpolation-filters color-rendering direction display dominant-baseline \
        fill-opacity fill-rule flood-color flood-opacity font-family font-size font-size-adjust \
        font-stretch font-style font-variant font-weight glyph-orientation-horizontal \
        glyph-orientation-vertical image-rendering letter-spacing lighting-color mask-type \
        opacity overflow paint-order pointer-events shape-rendering stop-color stop-opacity \
        stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit \
        stroke-opacity stroke-width text-anchor text-decoration text-overflow text-rendering \
        transform transform-origin unicode-bidi vector-effect visibility white-space \
        word-spacing writing-mode"),
    (Kind::Paint, "clip-path cursor fill filter marker-end marker-mid marker-start mask stroke"),
    (Kind::Boolean, "allowfullscreen alpha async autofocus autoplay checked controls default defer \
        disabled disablepictureinpicture disableremoteplayback formnovalidate headingreset hidden \
        inert ismap itemscope loop multiple muted nomodule novalidate open playsinline readonly \
        required reversed selected shadowrootclonable shadowrootcustomelementregistry \
        shadowrootdelegatesfocus shadowrootserializable allowpaymentrequest allowusermedia \
        compact credentialless declare nohref noresize noshade nowrap typemustmatch"),
    (Kind::Url, "profile lowsrc"),
    (Kind::Style, "style"),
    (Kind::Code, "srcdoc"),
    (Kind::Setting, "allow archive charset classid code codetype http-equiv is language object sandbox"),
    (JAVASCRIPT, "on*"),
];

/// The URLs and the libraries' directives. These may have `data-` before them. The first row that
/// has a name counts.
#[rustfmt::skip]
const PREFIXED: &[(Kind, &str)] = &[
    (Kind::Url, "action background cite codebase data formaction href longdesc manifest ping src xlink:href"),
    (Kind::ImageUrl, "poster"),
    (Kind::Srcset, "srcset imagesrcset"),
    // htmx
    (Kind::Url, "hx-get hx-post hx-put hx-patch hx-delete hx-query hx-action hx-push-url \
        hx-replace-url sse-connect ws-connect"),
    (Kind::Text, "hx-target hx-prompt"),
    (Kind::Question, "hx-confirm"),
    (Kind::Script(Language::Json), "hx-vals hx-headers hx-request"),
    (JAVASCRIPT, "hx-on* hx-vars"),
    (Kind::Code, "hx-*"),
    // Alpine and Vue. Without a name, `x-bind` and `v-bind` set any attribute.
    (Kind::Sink, "x-html v-html x-bind v-bind v-bind.*"),
    (Kind::Code, "x-ref x-teleport x-transition* x-mask v-slot*"),
    (JAVASCRIPT, "x-* v-* @*"),
    // AngularJS, whose URLs and `ng-attr-` are templates, and not expressions.
    (Kind::Sink, "ng-bind-html ng-bind-template ng-include ng-href ng-src ng-srcset ng-attr-* ng-prop-*"),
    (JAVASCRIPT, "ng-*"),
    (Kind::Code, "ng_* ng:*"),
    // _hyperscript
    (Kind::Code, "_"),
];

/// The directives of Knockout and Datastar, after their `data-`.
const DATA_SCRIPTS: &str =
    "bind on-* on:* signals signals-* signals:* computed-* computed:* class:* style:*";

/// Datastar's directives whose names other pages use for text. They count in a template that has
/// one of those above.
const DATASTAR: &str = "text show class class-* style style-* init effect computed intersects \
    custom-validity replace-url view-transition";

fn has(names: &str, name: &[u8]) -> bool {
    names.split_ascii_whitespace().any(|known| match known.strip_suffix('*') {
        Some(start) => name.starts_with(start.as_bytes()),
        None => name == known.as_bytes(),
    })
}

fn find(table: &[(Kind, &str)], name: &[u8]) -> Option<Kind> {
    table.iter().find(|(_, names)| has(names, name)).map(|&(kind, _)| kind)
}

fn without_inheritance(name: &[u8]) -> &[u8] {
    let name = name.strip_suffix(b":append").unwrap_or(name);
    name.strip_suffix(b":inherited").unwrap_or(name)
}

/// Whether only Datastar gives the attribute a meaning.
pub(super) fn is_of_datastar(name: &[u8]) -> bool {
    name.strip_prefix(b"data-").is_some_and(|name| name != b"bind" && has(DATA_SCRIPTS, name))
}

/// What a tag's name and attributes say about each of its attributes.
pub(super) struct Element<'a> {
    name: &'a [u8],
    loads_code: bool,
    /// Whether it is a `<meta>` that only describes the page.
    is_descriptive: bool,
    /// Whether it is a `<meta>` whose name a value could make `htmx-config`.
    may_configure: bool,
    /// Whether it is an SVG animation that may set an attribute which is not text.
    animates_code: bool,
    has_datastar: bool,
}

impl<'a> Element<'a> {
    pub(super) fn of(tag: &Tag, bytes: &'a [u8], has_datastar: bool) -> Self {
        const HARMLESS_LINKS: &str = "alternate apple-touch-icon author canonical dns-prefetch help \
            icon license me next preconnect prev search shortcut";
        let (name, get) = (&bytes[tag.name.clone()], |name: &str| tag.get(bytes, name));
        let is_harmless_link = |rel: &[u8]| {
            rel == b"preload" && get("as").is_some_and(|kind| is_one_of(kind, "image font"))
                || rel.split(u8::is_ascii_whitespace).all(|word| is_one_of(word, HARMLESS_LINKS))
        };
        // A name with `:raw` text in it may be any.
        let is_unknown = name.contains(&HOLE) && !super::elements::is_heading(name);
        Self {
            name,
            loads_code: is_unknown
                || is_one_of(name, "script base object embed applet use param")
                || name == b"link" && !get("rel").is_some_and(is_harmless_link),
            is_descriptive: get("http-equiv").is_none()
                && !get("name").is_some_and(|name| name.starts_with(b"htmx"))
                && ["name", "property", "itemprop"].into_iter().any(|name| get(name).is_some()),
            may_configure: name == b"meta"
                && get("name").is_some_and(|name| {
                    b"htmx".starts_with(&name[..run_len(name, |byte| byte != HOLE)])
                }),
            animates_code: is_one_of(name, "set animate")
                && get("attributename")
                    .and_then(|name| find(STANDARD, name))
                    .is_none_or(|kind| kind != Kind::Text),
            has_datastar,
        }
    }

    pub(super) fn kind(&self, name: &[u8]) -> Kind {
        let (bare, is_data) =
            name.strip_prefix(b"data-").map_or((name, false), |bare| (bare, true));
        let bare = if bare.starts_with(b"hx-") { without_inheritance(bare) } else { bare };
        let bindings = [&b":"[..], b"x-bind:", b"v-bind:"];
        if let Some(target) = bindings.iter().find_map(|start| bare.strip_prefix(*start)) {
            return self.bound(target);
        }
        let kind = match name {
            _ if name.contains(&HOLE) => Kind::Unknown,
            b"content" if self.name == b"meta" && !self.is_descriptive => Kind::Setting,
            b"type" | b"value" | b"name" if self.name == b"param" => Kind::Setting,
            b"name" if self.may_configure => Kind::Setting,
            b"type" if self.loads_code => Kind::Setting,
            b"to" | b"from" | b"by" | b"values"
                if self.name.starts_with(b"animate") || self.name == b"set" =>
            {
                if self.animates_code { Kind::Setting } else { Kind::Text }
            }
            _ if is_data
                && (bare.starts_with(b"attr:")
                    || self.has_datastar && has("attr attr-*", bare)) =>
            {
                Kind::Sink
            }
            _ if is_data
                && (has(DATA_SCRIPTS, bare) || self.has_datastar && has(DATASTAR, bare)) =>
            {
                JAVASCRIPT
            }
            _ => find(PREFIXED, bare)
                .or_else(|| find(STANDARD, name))
                .unwrap_or_else(|| self.other(name)),
        };
        match kind {
            Kind::Url if self.loads_code && !bare.starts_with(b"hx-") => Kind::CodeUrl,
            Kind::Url
                if is_one_of(self.name, "img image source input")
                    && has("src href xlink:href", bare) =>
            {
                Kind::ImageUrl
            }
            kind => kind,
        }
    }

    /// An attribute that no table has.
    fn other(&self, name: &[u8]) -> Kind {
        // Frameworks use punctuation, as in `(click)` and `wire:click`.
        let is_plain =
            |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | 0x80..);
        let is_free = name.starts_with(b"data-") || self.name.contains(&b'-');
        match name.rsplit(|byte| b"-_".contains(byte)).next() {
            _ if !is_free || !name.iter().all(is_plain) => Kind::Unknown,
            Some(b"src") => Kind::ImageUrl,
            Some(b"href" | b"url" | b"uri") => Kind::Url,
            _ => Kind::Text,
        }
    }

    /// An expression whose result Alpine or Vue gives to the attribute or property `target`.
    fn bound(&self, target: &[u8]) -> Kind {
        let name = target.split(|&byte| byte == b'.').next().unwrap_or_default();
        let is_plain = !name.contains(&b':') && !name.ends_with(b"html");
        match name {
            b"key" => JAVASCRIPT,
            _ if is_plain && matches!(self.kind(name), Kind::Text | Kind::Boolean) => JAVASCRIPT,
            _ => Kind::Sink,
        }
    }
}
