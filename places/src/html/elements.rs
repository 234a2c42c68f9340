//! What browsers do with each element. All names are in lower case.

use crate::text::{HOLE, is_one_of};

/// How an element's content is read, where that is not as markup.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    /// Text with character references, which the standard calls RCDATA.
    Text,
    Script,
    Style,
    /// Text without character references.
    Verbatim,
}

pub(super) fn content(element: &[u8]) -> Option<Content> {
    match element {
        b"title" | b"textarea" => Some(Content::Text),
        b"script" => Some(Content::Script),
        b"style" => Some(Content::Style),
        b"xmp" | b"iframe" | b"noembed" | b"noframes" | b"plaintext" => Some(Content::Verbatim),
        _ => None,
    }
}

/// Whether the element has no end tag.
pub fn is_void_element(element: &[u8]) -> bool {
    is_one_of(element, "area base br col embed hr img input link meta source track wbr")
}

/// Whether the element's end tag may be left out.
pub(super) fn closes_itself(element: &[u8]) -> bool {
    is_one_of(
        element,
        "p li dd dt td th tr thead tbody tfoot caption colgroup option optgroup rt rp head body",
    )
}

/// Whether its start tag ends any `<svg>` or `<math>` that it stands in.
pub(super) fn ends_foreign_content(element: &[u8]) -> bool {
    const NAMES: &str = "b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 \
        h6 head hr i img li listing menu meta nobr ol p pre ruby s small span strong strike sub sup \
        table tt u ul var";
    is_heading(element) || is_one_of(element, NAMES)
}

/// Whether this is `h` and a placeholder for the level.
pub(super) fn is_heading(element: &[u8]) -> bool {
    element == [b'h', HOLE]
}

/// Whether a browser drops a line feed right after its start tag.
pub(super) fn drops_line_feed(element: &[u8]) -> bool {
    is_one_of(element, "pre listing textarea")
}

/// What a `<script>` holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    JavaScript,
    Json,
}

/// The language of a `<script>` with this `type`. An import map is JSON that chooses code.
pub(super) fn language(script_type: &[u8]) -> Option<Language> {
    match script_type {
        b"" | b"module" | b"text/javascript" | b"application/javascript" => {
            Some(Language::JavaScript)
        }
        b"application/json" | b"application/ld+json" => Some(Language::Json),
        _ => None,
    }
}
