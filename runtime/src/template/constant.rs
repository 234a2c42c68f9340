//! Templates that are constant expressions, as in `fmt_placeholders!(PRICE, 9.5)`.
//!
//! A procedural macro sees only the name `PRICE`, so its expansion has rustc parse the template in
//! constant evaluation. That takes two passes, because an array's length must be known first:
//! [`Shape`] checks and measures the template, and [`TemplateStorage`] then holds the result.

use slashfmt_core::constant::{Text, fail};
use slashfmt_core::diagnostic::report;
use slashfmt_core::syntax::{
    Compiled, Dialect, Field, Piece, Scanner, Slot, SlotBuilder, has_shape_of_name, name_fault,
    unused_argument,
};

/// Constant evaluation is slow, so these templates have a lower limit than the others.
const MAX_LEN: usize = 64 << 10;

/// The names in `template!(TEXT, NAMES)`, or `None` for a template with numbers only.
type NameList = Option<&'static [&'static str]>;

const fn scanner(template: &str, names: NameList, given: usize) -> Scanner<'_> {
    match names {
        Some(names) => Scanner::named(template, names),
        None => Scanner::new(template, Dialect::Numbered).with_arguments(given),
    }
}

/// Checks a list of names that is a constant, which the macro can't read. An invalid list fails the
/// build.
#[track_caller]
pub const fn checked_names(names: &'static [&'static str]) -> &'static [&'static str] {
    let mut position = 0;
    while position < names.len() {
        if !names[position].is_ascii() {
            let help =
                "write the list in the macro, as string literals, or call `Template::parse_named`";
            fail(&report(
                "a name that is not ASCII can't be checked in a constant",
                "",
                0..0,
                help,
            ));
        }
        if let Some(fault) = name_fault(names, position, has_shape_of_name(names[position])) {
            fail(&fault);
        }
        position += 1;
    }
    names
}

/// Fails the build unless rustc's `template` has the length of the text that the macro read for it.
/// They can differ: in a `macro_rules!` macro, rustc looks for a file beside that macro's caller.
#[track_caller]
pub const fn assert_read_alike(template: &str, len: usize) {
    if template.len() != len {
        fail(&report(
            "slashfmt and rustc read different texts for this template",
            "",
            0..0,
            "give a file's path from the package's folder: \
             `include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/…\"))`",
        ));
    }
}

/// The sizes of a valid template, and which of its `ARGS` arguments it uses.
pub struct Shape<const ARGS: usize> {
    /// Bytes of text.
    pub text: usize,
    /// Placeholders.
    pub slots: usize,
    template: &'static str,
    used: [bool; ARGS],
}

impl<const ARGS: usize> Shape<ARGS> {
    /// Checks and measures `template`, and fails the build at its first fault. `given` is the
    /// number of arguments: `ARGS`, or `usize::MAX` if they are only passed later, as for
    /// `template!`.
    #[track_caller]
    pub const fn of(template: &'static str, names: NameList, given: usize) -> Self {
        let mut shape = Self { text: 0, slots: 0, template, used: [false; ARGS] };
        let mut scanner = scanner(template, names, given).with_max_len(MAX_LEN);
        while let Some(piece) = scanner.next_piece() {
            match piece {
                Piece::Text(text) => shape.text += text.range.end - text.range.start,
                Piece::Placeholder(placeholder) => {
                    shape.slots += 1;
                    if (placeholder.position() as usize) < ARGS {
                        shape.used[placeholder.position() as usize] = true;
                    }
                }
                Piece::Fault(fault) => {
                    let mut report = scanner.explain(&fault);
                    if names.is_none() && fault.is_like_format() {
                        report.text("\nnote: names, `{}` and specs need a string literal or `include_str!`, since the macro can't see into a constant");
                    }
                    fail(&report)
                }
            }
        }
        shape
    }

    /// Fails the build unless a placeholder uses `argument`. The macro gives this call the
    /// argument's span, so that the error points at the argument.
    #[track_caller]
    pub const fn assert_uses(&self, argument: usize) {
        if !self.used[argument] {
            fail(&unused_argument(self.template, argument, None));
        }
    }
}

/// The arrays that a [`Compiled`] borrows. `FIELDS` is `SLOTS` if the template has names, and
/// otherwise 0.
pub struct TemplateStorage<const TEXT: usize, const SLOTS: usize, const FIELDS: usize> {
    text: Text<TEXT>,
    slots: [Slot; SLOTS],
    fields: [Field; FIELDS],
}

impl<const TEXT: usize, const SLOTS: usize, const FIELDS: usize>
    TemplateStorage<TEXT, SLOTS, FIELDS>
{
    /// Compiles a template whose [`Shape`] has these sizes.
    pub const fn of(template: &str, names: NameList) -> Self {
        let mut storage =
            Self { text: Text::EMPTY, slots: [(0, 0); SLOTS], fields: [Field::UNSET; FIELDS] };
        let (mut slot, mut builder) = (0, SlotBuilder::new());
        let mut scanner = scanner(template, names, usize::MAX);
        while let Some(piece) = scanner.next_piece() {
            if let Piece::Text(text) = &piece {
                storage.text.push(text.source.as_bytes(), text.range.start, text.range.end);
            } else if let Piece::Placeholder(placeholder) = piece {
                storage.slots[slot] = builder.slot(storage.text.size(), placeholder.position());
                if FIELDS > 0 {
                    storage.fields[slot] = Field::of(&placeholder);
                }
                slot += 1;
            }
        }
        storage
    }

    /// The style and the span of each slot.
    pub const fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// The compiled template.
    pub const fn compiled(&self) -> Compiled<'_> {
        Compiled { text: self.text.as_str(), slots: &self.slots }
    }
}
