//! The macros for HTML.

/// Fills an HTML template, and escapes each argument to suit where it stands: in text, an
/// attribute, a URL, a style or a script. Gives a [`Markup`](crate::Markup), and can't fail.
///
/// ```
/// use slashfmt::fmt_html;
///
/// let rows = ["R&D"].iter().map(|name| fmt_html!(r#"<li><a href="/s?q={name}">{name}</a></li>"#));
/// let (is_closed, tip) = (false, Some("Teams"));
/// let list = fmt_html!(r#"<ul hidden="{is_closed}" title="{tip?}">{rows...}</ul>"#);
/// assert_eq!(list.as_ref(), r#"<ul title="Teams"><li><a href="/s?q=R%26D">R&amp;D</a></li></ul>"#);
/// ```
///
/// The template is written as for `fmt_placeholders!`, and its own text is trusted. It must end in
/// element text, not inside a tag, a comment or a script.
///
/// | Place | The value is |
/// |---|---|
/// | element text, or an attribute that is text | escaped; a NUL becomes U+FFFD |
/// | a boolean attribute | a `bool`, which says whether the attribute is there |
/// | the whole of a URL, or its start | kept if it is relative, `http`, `https`, `mailto` or `tel`, and else `about:invalid` |
/// | a URL's path, query or fragment | percent-encoded; the URL is `about:invalid` if values make a `..`, a `.` or an empty segment |
/// | a property's value in a style | kept if it is a number, one word or a `#hex` colour, and else `unset` |
/// | an expression in a `<script>` | a JavaScript string; a primitive number or `bool` without a spec stays one |
/// | an event handler, or a directive of htmx, Alpine and their kin | a number, a `bool` or `:json` |
/// | elsewhere in an attribute or a style; `<h{level}>` | a number |
/// | anywhere else | a compile error |
///
/// | Form | Meaning |
/// |---|---|
/// | `{x...}` | each item of an iterator, slice, array, `Vec`, `VecDeque`, set or `Option`; in an attribute, with spaces between them |
/// | `{x?}` | an `Option`, as the whole value of an attribute, which `None` leaves out |
/// | `{x:json}` | any `Serialize` value, as JSON; it needs the feature `serde` |
/// | `{x:trusted}` | escaped for its attribute, and not checked further |
/// | `{x:raw}` | a string that you trust, unescaped, in element text |
///
/// In element text, a `Markup` without a spec is inserted unchanged, so one `fmt_html!` can be an
/// argument of another.
///
/// # Panics
///
/// If an argument's `Display` returns an error, as `format!` does, or its `Serialize` does.
#[macro_export]
macro_rules! fmt_html {
    ($template:expr $(, $arg:expr)* $(,)?) => {
        $crate::__private::macros::fmt_html!([$crate] [$template] $([$arg])*)
    };
    () => {
        $crate::__private::compile_error!(
            "the template is missing\nhelp: write `fmt_html!(\"<b>{1}</b>\", value)`"
        )
    };
}

/// Appends to a [`Markup`](crate::Markup), or a `&mut Markup`, what [`fmt_html!`] would give. It
/// allocates only if the destination has to grow.
///
/// ```
/// use slashfmt::{fmt_html, write_html};
///
/// let mut list = fmt_html!("<ul>");
/// for player in [("Ana", 7), ("<Bo>", 5)] {
///     write_html!(list, "<li>{player.0}: {player.1}</li>");
/// }
/// write_html!(list, "</ul>");
/// assert_eq!(list.as_ref(), "<ul><li>Ana: 7</li><li>&lt;Bo&gt;: 5</li></ul>");
/// ```
///
/// # Panics
///
/// As `fmt_html!` does. The destination is then left as it was.
#[macro_export]
macro_rules! write_html {
    ($destination:expr, $template:expr $(, $arg:expr)* $(,)?) => {
        $crate::__private::macros::write_html!([$crate] [$destination] [$template] $([$arg])*)
    };
    ($($only:expr $(,)?)?) => {
        $crate::__private::compile_error!(
            "the destination or the template is missing\nhelp: write `write_html!(page, \"<b>{1}</b>\", value)`"
        )
    };
}
