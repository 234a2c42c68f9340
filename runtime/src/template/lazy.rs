//! A filled template that is only written when it is displayed.

use core::fmt::{self, Alignment, Write};

use super::Args;
use crate::syntax::Compiled;

/// What `placeholders!` and `Template::display` give.
#[derive(Clone, Copy)]
#[must_use = "this writes nothing until it is displayed"]
pub struct Lazy<'a, A> {
    /// The template.
    #[doc(hidden)]
    pub template: Compiled<'a>,
    /// At least as many arguments as it needs.
    #[doc(hidden)]
    pub args: A,
}

impl<A: Args> Lazy<'_, A> {
    /// Writes at most `limit` characters to `out`, if there is one, and returns how many.
    fn write_cut(&self, out: Option<&mut dyn Write>, limit: usize) -> Result<usize, fmt::Error> {
        let mut cut = Cut { out, left: limit };
        self.template.write(&mut cut, &self.args)?;
        Ok(limit - cut.left)
    }
}

impl<A: Args> fmt::Display for Lazy<'_, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_none() && f.precision().is_none() {
            return self.template.write(f, &self.args);
        }
        let limit = f.precision().unwrap_or(usize::MAX);
        let padding = match f.width() {
            Some(width) => width.saturating_sub(self.write_cut(None, limit)?),
            None => 0,
        };
        let before = match f.align() {
            None | Some(Alignment::Left) => 0,
            Some(Alignment::Center) => padding / 2,
            Some(Alignment::Right) => padding,
        };
        let fill = f.fill();
        (0..before).try_for_each(|_| f.write_char(fill))?;
        self.write_cut(Some(f), limit)?;
        (before..padding).try_for_each(|_| f.write_char(fill))
    }
}

/// Shows the text, as `fmt::Arguments` does.
impl<A: Args> fmt::Debug for Lazy<'_, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Passes on the first `left` characters, and drops the rest.
struct Cut<'a> {
    out: Option<&'a mut dyn Write>,
    left: usize,
}

impl Write for Cut<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let kept = text.char_indices().nth(self.left).map_or(text, |(end, _)| &text[..end]);
        self.left -= kept.chars().count();
        self.out.as_mut().map_or(Ok(()), |out| out.write_str(kept))
    }
}
