//! Levels of backslashes, at run time.

use alloc::borrow::Cow;
use alloc::string::String;

use slashfmt_core::escape::{
    BACKSLASHES, EscapeDetail, EscapeError, Layer, MAX_DEPTH, OUT_OF_MEMORY, PADDING, Pool, Recipe,
    SPECIALS, Stack, backslashes, checked_levels,
};

use super::{EscapeTable, Kernel, utf8};
use crate::buffer;

/// Puts 2ⁿ − 1 backslashes before each of `!` to `*` and `[` to `]`, for n `levels` from 0 to 8.
///
/// Text with nothing to escape comes back borrowed. These 13 characters are not all that a shell
/// treats specially: for a shell, use [`Layer::PosixShell`](crate::Layer::PosixShell).
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// assert_eq!(slashfmt::escape_n(2, "/:-)")?, r"/:-\\\)");
/// # Ok::<(), slashfmt::EscapeError>(())
/// ```
///
/// # Errors
///
/// `TooManyLevels` above 8, and `OutOfMemory` if the output can't be allocated.
#[inline]
pub fn escape_n(levels: u32, text: &str) -> Result<Cow<'_, str>, EscapeError> {
    utf8::escape(table(levels)?, text)
}

/// The exact inverse of [`escape_n`].
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// assert_eq!(slashfmt::unescape_n(2, r"/:-\\\)")?, "/:-)");
/// assert_eq!(slashfmt::unescape_n(2, r"/:-\)").unwrap_err().offset(), Some(3));
/// # Ok::<(), slashfmt::EscapeError>(())
/// ```
///
/// # Errors
///
/// `NotEscaped`, with the offset at which the faulty sequence starts, for text that `escape_n`
/// could not have produced. `TooManyLevels` and `OutOfMemory` are as for `escape_n`.
pub fn unescape_n(levels: u32, text: &str) -> Result<Cow<'_, str>, EscapeError> {
    let (specials, kernel) = (table(levels)?.specials(), Kernel::best());
    let (bytes, run) = (text.as_bytes(), backslashes(levels));
    let mut out = String::new();
    let (mut written, mut block) = (0, 0);
    while block < bytes.len() {
        let end = bytes.len().min(block + 64);
        let mut mask = kernel.mask(specials, &bytes[block..end]);
        let mut next_block = end;
        while mask != 0 {
            let offset = block + mask.trailing_zeros() as usize;
            match bytes[offset..].split_at_checked(run) {
                Some((slashes, [special, ..]))
                    if is_backslashes(slashes) && specials.contains(*special) => {}
                _ => return Err(EscapeError::new(EscapeDetail::NotEscaped { levels, offset })),
            }
            if written == 0 {
                out = buffer::try_string(text.len() - run).ok_or(OUT_OF_MEMORY)?;
            }
            buffer::push(&mut out, &text[written..offset]);
            written = offset + run;
            next_block = next_block.max(written + 1);
            mask &= u64::MAX.unbounded_shl((written + 1 - block) as u32);
        }
        block = next_block;
    }
    if written == 0 {
        return Ok(Cow::Borrowed(text));
    }
    buffer::push(&mut out, &text[written..]);
    Ok(Cow::Owned(out))
}

#[inline]
fn is_backslashes(bytes: &[u8]) -> bool {
    match bytes {
        [byte] => *byte == b'\\',
        _ => bytes == &BACKSLASHES[..bytes.len()],
    }
}

/// What `escape_n!` calls for text that is only known at run time. The levels are checked.
#[inline]
#[track_caller]
pub fn escape_text<'a>(levels: u32, text: impl IntoText<'a>) -> Cow<'a, str> {
    let text = text.into_text();
    match escape_n(levels, &text) {
        Ok(Cow::Borrowed(_)) => text,
        Ok(Cow::Owned(escaped)) => Cow::Owned(escaped),
        Err(error) => panic!("{error}"),
    }
}

/// The run-time text that `escape_n!` takes.
#[diagnostic::on_unimplemented(
    message = "`escape_n!` escapes text, not `{Self}`",
    label = "expected a `&str`, `&String` or `String`",
    note = "turn other values into text first, with `.to_string()`"
)]
pub trait IntoText<'a> {
    /// The text, borrowed or moved.
    fn into_text(self) -> Cow<'a, str>;
}

#[diagnostic::do_not_recommend]
impl<'a, T: AsRef<str> + ?Sized> IntoText<'a> for &'a T {
    fn into_text(self) -> Cow<'a, str> {
        Cow::Borrowed(self.as_ref())
    }
}

#[diagnostic::do_not_recommend]
impl<'a, T: AsRef<str> + ?Sized> IntoText<'a> for &'a mut T {
    fn into_text(self) -> Cow<'a, str> {
        (&*self).into_text()
    }
}

#[diagnostic::do_not_recommend]
impl<'a> IntoText<'a> for String {
    fn into_text(self) -> Cow<'a, str> {
        Cow::Owned(self)
    }
}

#[diagnostic::do_not_recommend]
impl<'a> IntoText<'a> for Cow<'a, str> {
    fn into_text(self) -> Self {
        self
    }
}

#[inline]
pub(super) fn table(levels: u32) -> Result<&'static EscapeTable, EscapeError> {
    macro_rules! tables {
        ($($levels:literal)*) => {[$({
            let (recipe, size) = &COMPOSED.1[$levels];
            EscapeTable::borrowed(Stack::backslashes($levels), recipe, COMPOSED.0.split_at(*size).0)
        }),*]};
    }
    static TABLES: [EscapeTable; MAX_DEPTH + 1] = tables!(0 1 2 3 4 5 6 7 8);
    checked_levels(levels).map(|stack| &TABLES[stack.layers().len()])
}

/// At level n, each special character becomes 2ⁿ bytes.
const POOL: usize = SPECIALS.len() * ((2 << MAX_DEPTH) - 2) + PADDING;

/// One pool for all levels; and each level's recipe, with how much of the pool it needs.
const COMPOSED: &([u8; POOL], [(Recipe, usize); MAX_DEPTH + 1]) = &{
    let (mut room, mut recipes) = ([0; POOL], [(Recipe::KEEP_ALL, PADDING); MAX_DEPTH + 1]);
    let (mut pool, mut level) = (Pool::new(&mut room), 0);
    while level < MAX_DEPTH {
        recipes[level + 1] = (recipes[level].0.around(Layer::Backslash, &mut pool), pool.size());
        level += 1;
    }
    (room, recipes)
};
