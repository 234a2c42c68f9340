//! The ways in which `fmt_html!` escapes a value.

/// How `fmt_html!` escapes a value. It is stored with `context as u8`, and read back with
/// [`from_byte`](Self::from_byte).
///
/// Keep the variants up to `Url` in this order: `markup/quick.rs` relies on their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum HtmlContext {
    /// Element text, where `Markup` goes in as it is.
    Text,
    /// A harmless attribute, a `<title>` or a `<textarea>`, where `Markup` is escaped too.
    Escaped,
    /// A URL's path, in an attribute with double quotes.
    Path,
    /// The same with single quotes.
    SingleQuotedPath,
    /// A URL's query or fragment.
    Query,
    /// The whole of a URL attribute.
    Url,
    /// An expression in a script.
    Script,
    /// `:raw`
    Raw,
    /// `Text` at the start of a `<pre>`, where a browser drops one line feed.
    FirstText,
    /// `Escaped` at the start of a `<textarea>`, where it does the same.
    FirstEscaped,
}

impl HtmlContext {
    /// The context that was stored as `byte`.
    #[inline]
    pub const fn from_byte(byte: u8) -> Option<Self> {
        use HtmlContext::*;
        const ALL: [HtmlContext; 10] = [
            Text,
            Escaped,
            Path,
            SingleQuotedPath,
            Query,
            Url,
            Script,
            Raw,
            FirstText,
            FirstEscaped,
        ];
        if (byte as usize) < ALL.len() { Some(ALL[byte as usize]) } else { None }
    }
}
