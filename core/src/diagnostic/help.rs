//! Fits a help to the placeholder that it is about.

use super::message::BoundedText;

/// `help`, which calls every placeholder `{1}`, with the name that `placeholder` has. Copied as it
/// is, `{1:trusted}` would vouch for another value.
#[must_use]
pub fn help_for(placeholder: &str, help: &str) -> BoundedText {
    let name_end = placeholder.find([':', '?', '}']).unwrap_or(placeholder.len());
    let name_end = placeholder[..name_end].trim_end_matches('.').len();
    let (mut out, mut rest) = (BoundedText::new(""), help);
    while let Some((before, after)) = rest.split_once("{1") {
        out.text(before).quote(placeholder, 0, name_end);
        rest = after;
        // `{...}` would be text.
        if name_end == 1 && after.starts_with("...") {
            out.text(":");
        }
        // The placeholder keeps its form and its spec.
        let form = name_end + usize::from(placeholder[name_end..].starts_with('?'));
        if let Some(after) = after.strip_prefix(":trusted}")
            && !placeholder[form..].starts_with(":trusted")
        {
            out.quote(placeholder, name_end, form).text(":trusted");
            out.quote(placeholder, form, placeholder.len());
            rest = after;
        }
    }
    out.text(rest);
    out
}
