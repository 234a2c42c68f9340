//! Which URLs run nothing, as the WHATWG URL parser reads them.

use core::ops::Range;

/// Replaces a URL that would run, or lead somewhere else than the template means.
pub const INVALID: &str = "about:invalid";

/// The bytes that a URL parser reads, in lower case: it trims the ends, and drops tabs and line
/// breaks.
fn significant(url: &str) -> impl Iterator<Item = u8> + Clone {
    let bytes = url.trim_matches(|c: char| c <= ' ').bytes();
    bytes.filter(|byte| !is_dropped(*byte)).map(|byte| byte.to_ascii_lowercase())
}

/// Whether a URL parser ignores `byte` wherever it stands.
pub fn is_dropped(byte: u8) -> bool {
    matches!(byte, b'\t' | b'\n' | b'\r')
}

fn starts_with(url: &str, start: &str) -> bool {
    significant(url).take(start.len()).eq(start.bytes())
}

/// Whether `url` is relative, or has a scheme that is known to run nothing.
pub fn is_harmless(url: &str) -> bool {
    let is_in_scheme = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
    let has_scheme = significant(url).next().is_some_and(|byte| byte.is_ascii_alphabetic())
        && significant(url).find(|byte| !is_in_scheme(byte)) == Some(b':');
    !has_scheme || ["https:", "http:", "mailto:", "tel:"].iter().any(|head| starts_with(url, head))
}

/// The same for an image, which may also be data of a raster type. SVG can hold scripts.
pub fn is_harmless_image(url: &str) -> bool {
    let is_type = |name: &&str| {
        let mut rest = significant(url).skip("data:image/".len());
        rest.by_ref().take(name.len()).eq(name.bytes()) && matches!(rest.next(), Some(b';' | b','))
    };
    is_harmless(url)
        || starts_with(url, "data:image/")
            && ["png", "jpeg", "gif", "webp", "avif"].iter().any(is_type)
}

/// What to write for `url` before a `/`, if it is harmless. With a slash at its end, or as a bare
/// scheme, it would make a host of what follows.
pub fn base(url: &str) -> Option<&str> {
    let base = without_end(url);
    let is_scheme = base.ends_with(':') && !base.contains(['/', '\\', '?', '#']);
    (is_harmless(base) && !is_scheme).then_some(base)
}

/// The same for a URL that is trusted. If it is only a scheme and its slashes, the host is meant.
pub fn trusted_base(url: &str) -> &str {
    Some(without_end(url)).filter(|base| !base.ends_with(':')).unwrap_or(url)
}

fn without_end(url: &str) -> &str {
    url.trim_end_matches(|c: char| c <= ' ' || c == '/' || c == '\\')
}

/// Whether `text` is one label of a host's name.
pub fn is_label(text: &str) -> bool {
    (1..64).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        && !text.starts_with('-')
        && !text.ends_with('-')
}

/// Whether a path's `segment` names the same folder, or the one above.
pub fn is_dots(segment: &str) -> bool {
    let is = |dots: &&str| significant(segment).eq(dots.bytes());
    [".", "..", "%2e", ".%2e", "%2e.", "%2e%2e"].iter().any(is)
}

/// Whether a URL parser finds nothing in `text`.
pub fn is_blank(text: &str) -> bool {
    text.bytes().all(is_dropped)
}

/// Where the URLs of a `srcset` stand, by the HTML standard's "parse a srcset attribute".
pub fn srcset_urls(srcset: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    core::iter::from_fn(move || {
        let start =
            at + srcset[at..].iter().position(|&b| b != b',' && !b.is_ascii_whitespace())?;
        let len = srcset[start..].iter().position(u8::is_ascii_whitespace);
        at = len.map_or(srcset.len(), |len| start + len);
        let end = srcset[..at].iter().rposition(|&byte| byte != b',')? + 1;
        // Descriptors follow unless the URL ended in a comma.
        let (has_descriptors, mut is_in_parentheses) = (end == at, false);
        while has_descriptors && at < srcset.len() && (is_in_parentheses || srcset[at] != b',') {
            is_in_parentheses = srcset[at] == b'(' || is_in_parentheses && srcset[at] != b')';
            at += 1;
        }
        Some(start..end)
    })
}
