//! The ways in which `fmt_html!` writes a value.

macro_rules! contexts {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// How `fmt_html!` writes a value. The order matters to the methods below.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum HtmlContext {
            $($(#[$doc])* $name,)*
        }

        const ALL: &[HtmlContext] = &[$(HtmlContext::$name),*];
    };
}

contexts! {
    /// Element text, where `Markup` goes in as it is.
    Text,
    /// A `<title>` or a `<textarea>`, where `Markup` is escaped too.
    Escaped,
    /// An attribute that is text, or a `:trusted` value in any. A list is joined by spaces.
    Attribute,
    /// `:raw`
    Raw,
    /// A place that the macro has seen to get a number or a `bool`.
    Number,
    /// A URL's path.
    Path,
    /// A URL's query or fragment.
    Query,
    /// After `mailto:`.
    Address,
    /// After `tel:` or `sms:`.
    Phone,
    /// One label of a host's name.
    Label,
    /// A whole URL, or all of one up to its query or fragment.
    Url,
    /// The whole URL of an image.
    ImageUrl,
    /// The start of a URL, before a `/`.
    Base,
    /// The same for a `:trusted` value, which may have any scheme.
    TrustedBase,
    /// The whole of a `srcset`.
    Srcset,
    /// The start of `hx-confirm`.
    Question,
    /// The value of a property in a style.
    Style,
    /// The whole of SVG's `fill` or the like.
    Paint,
    /// A `:trusted` value in a `<style>`.
    Stylesheet,
    /// The digit of `<h1>` to `<h6>`.
    Heading,
    /// An expression in a `<script>`.
    Script,
    /// A value in a `<script>` that holds JSON.
    JsonScript,
    /// An expression in an attribute.
    Expression,
    /// A value in an attribute that holds JSON.
    JsonExpression,
    /// `Text` at the start of a `<pre>`, where a browser drops one line feed.
    FirstText,
    /// `Escaped` at the start of a `<textarea>`, where it does the same.
    FirstEscaped,
}

impl HtmlContext {
    /// Whether a string is only escaped there.
    #[inline(always)]
    pub const fn only_escapes(self) -> bool {
        self as u8 <= Self::Attribute as u8
    }

    /// Whether any integer is written there as it prints. It is never empty or a dot, and has
    /// nothing to escape.
    #[inline(always)]
    pub const fn keeps_integers(self) -> bool {
        self as u8 <= Self::Stylesheet as u8
    }
}

/// A context, and what the code that fills a URL must know of the attribute around it. It is stored
/// as a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HtmlSlot {
    pub context: HtmlContext,
    /// Whether the attribute is in `'`.
    pub is_single_quoted: bool,
    /// Whether white space or a comma ends the URL.
    pub is_in_srcset: bool,
}

impl HtmlSlot {
    pub const fn new(context: HtmlContext) -> Self {
        Self { context, is_single_quoted: false, is_in_srcset: false }
    }

    pub const fn to_byte(self) -> u8 {
        self.context as u8 | (self.is_single_quoted as u8) << 5 | (self.is_in_srcset as u8) << 6
    }

    /// Panics unless `byte` is from [`to_byte`](Self::to_byte).
    #[inline(always)]
    pub const fn from_byte(byte: u8) -> Self {
        Self {
            context: ALL[byte as usize % 32],
            is_single_quoted: byte & 1 << 5 != 0,
            is_in_srcset: byte & 1 << 6 != 0,
        }
    }
}

#[test]
fn each_slot_fits_in_a_byte() {
    for (&context, flags) in ALL.iter().flat_map(|context| (0..4).map(move |n| (context, n))) {
        let slot = HtmlSlot { context, is_single_quoted: flags & 1 > 0, is_in_srcset: flags > 1 };
        assert_eq!(HtmlSlot::from_byte(slot.to_byte()), slot);
    }
}
