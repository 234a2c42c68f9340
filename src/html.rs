//! The macro for HTML.

/// Fills an HTML template, and escapes each argument to suit where it stands: in text, an
/// attribute, a URL or a script. Gives a [`Markup`](crate::Markup), and can't fail.
///
/// ```
/// use slashfmt::fmt_html;
///
/// let rows = ["R&D"].map(|name| fmt_html!(r#"<li><a href="/s?q={name}">{name}</a></li>"#));
/// let page = fmt_html!("<ul>{rows...}</ul><script>const count ={};</script>", rows.len());
/// assert_eq!(
///     page.as_ref(),
///     r#"<ul><li><a href="/s?q=R%26D">R&amp;D</a></li></ul><script>const count = 1 ;</script>"#,
/// );
/// ```
///
/// The template is written as for `fmt_placeholders!`, and its own text is trusted. It must end in
/// element text, not inside a tag, a comment or a script.
///
/// | Place | The value is |
/// |---|---|
/// | element text, `<title>`, `<textarea>`, a harmless attribute in quotes | escaped; a NUL becomes U+FFFD |
/// | the whole of a URL attribute | kept if it is relative, `http`, `https`, `mailto` or `tel`, and else `about:invalid` |
/// | a URL's path, query or fragment | percent-encoded; the URL is `about:invalid` if values make a `..`, a `.` or a leading `//` |
/// | an expression in a `<script>` | a JavaScript string; a primitive number or `bool` without a spec stays one |
/// | anywhere else | a compile error |
///
/// In element text, a `Markup` without a spec is inserted unchanged, so one `fmt_html!` can be an
/// argument of another. `{x...}` inserts each item of a slice, array, `Vec`, `VecDeque`, set or
/// `Option`. `{x:raw}` inserts a string that you trust into element text, unescaped.
///
/// # Panics
///
/// If an argument's `Display` returns an error, as `format!` does.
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
