//! The limits on messages, which references can make far larger than their files.

use crate::model::{Code, Finding, Span};

/// The most bytes in a message, as it is written and with its references written out.
pub const MAX_SIZE: usize = 1 << 20;

/// How many bytes a placeable or a variant counts as. It takes time and memory even if it is empty.
pub const PLACEABLE_SIZE: usize = 64;

/// The deepest nesting of references and variants.
pub const MAX_STEPS: usize = 100;

/// References may add this many times the size of a locale's files to its messages.
pub const GROWTH: usize = 16;

/// What references may add beyond that, in all locales together.
pub const SHARED_GROWTH: usize = 16 << 20;

/// The most that one selector adds to the growth, for the paths through its message.
pub const MAX_PATHS_SIZE: usize = 4096;

pub fn too_large(span: Span) -> Finding {
    let title = format!("the message grows past the limit of {} MiB", MAX_SIZE >> 20);
    Finding::new(Code::Limit, title, span, "split it, or use fewer references")
        .note(format!("each placeable and each variant counts as {PLACEABLE_SIZE} bytes"))
}

pub fn too_much_growth(span: Span) -> Finding {
    let title = "references make the catalog too large";
    let note = format!(
        "they may add {GROWTH} times the size of a locale's files, and {} MiB more in all",
        SHARED_GROWTH >> 20
    );
    Finding::new(
        Code::Limit,
        title,
        span,
        "pass a long text that many messages share as an argument",
    )
    .note(note)
}

pub fn too_deep(what: &str, limit: usize, span: Span) -> Finding {
    let title = format!("{what} are nested more than {limit} deep");
    Finding::new(Code::Limit, title, span, "split the message into several")
}
