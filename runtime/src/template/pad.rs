//! Pads text whose length is known only once it is written, such as that of a `Display`.
//!
//! Some `Display`s can be called only once, as itertools' `format` can. So the text is not measured
//! first, but counted as it is written, and held back while padding may still have to go before it.

use core::fmt::{self, Write};

use slashfmt_core::syntax::{Align, Style};

#[cfg(feature = "alloc")]
use super::held::HeldText;
use super::print::write_padded;

/// Pads what `body` writes as a string is padded. `body` runs once, except that without `alloc` it
/// runs twice if the padding may go before it.
pub(super) fn pad(
    out: &mut dyn Write,
    style: Style,
    body: &dyn Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    match (style.width(), style.align()) {
        (0, _) => body(out),
        (width, None | Some(Align::Left)) => {
            let mut counted = Counted { out, missing: width };
            body(&mut counted)?;
            let chars = width - counted.missing;
            write_padded(out, style, chars, &mut |_| Ok(()))
        }
        _ => pad_before(out, style, body),
    }
}

#[cfg(feature = "alloc")]
fn pad_before(
    out: &mut dyn Write,
    style: Style,
    body: &dyn Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    let mut writer = HeldUntilWide { out, held: HeldText::default(), missing: style.width() };
    body(&mut writer)?;
    if writer.missing == 0 {
        return Ok(());
    }
    let (text, chars) = (writer.held.text().ok_or(fmt::Error)?, style.width() - writer.missing);
    write_padded(writer.out, style, chars, &mut |out| out.write_str(text))
}

#[cfg(not(feature = "alloc"))]
fn pad_before(
    out: &mut dyn Write,
    style: Style,
    body: &dyn Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    let chars = super::print::count_chars(&mut |out| body(out))?;
    write_padded(out, style, chars, &mut |out| body(out))
}

/// Passes text on, and counts how many characters are `missing` from the width.
struct Counted<'a> {
    out: &'a mut dyn Write,
    missing: usize,
}

impl Write for Counted<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.missing -= text.chars().take(self.missing).count();
        self.out.write_str(text)
    }
}

/// Holds text back only until it is known to need no padding.
#[cfg(feature = "alloc")]
struct HeldUntilWide<'a> {
    out: &'a mut dyn Write,
    held: HeldText,
    missing: usize,
}

#[cfg(feature = "alloc")]
impl Write for HeldUntilWide<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.missing > 0 {
            self.missing -= text.chars().take(self.missing).count();
            if self.missing > 0 {
                return self.held.write_str(text);
            }
            self.out.write_str(self.held.text().ok_or(fmt::Error)?)?;
        }
        self.out.write_str(text)
    }
}
