//! A template as a reader sees it: its own text, with a hole where each argument will go.

use slashfmt_core::escape::{Layer, Stack};
use slashfmt_core::syntax::Compiled;

/// What will fill a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One escaped value.
    Value,
    /// Any number of escaped values, with the first layer's separator between them.
    List,
    /// Trusted text, from `:raw`. It has no layers, and readers assume that it opens and closes
    /// nothing, such as a quote.
    Raw,
}

/// What is known of an argument before its value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hole {
    /// The template's layers, then the argument's own.
    pub stack: Stack,
    /// How it is inserted.
    pub form: Form,
    /// Whether it says `:trusted`. It is still escaped, but may be an option, a program or a script.
    pub is_trusted: bool,
    /// Whether it says `:path`.
    pub is_path: bool,
    /// Whether it says `:json`, as only a placeholder in HTML can.
    pub is_json: bool,
    /// The same for `?`.
    pub is_optional: bool,
}

impl Hole {
    /// One value, escaped for `layers`, which the macro has checked.
    pub const fn value(layers: &[Layer]) -> Self {
        match Stack::new(layers) {
            Ok(stack) => Self {
                stack,
                form: Form::Value,
                is_trusted: false,
                is_path: false,
                is_json: false,
                is_optional: false,
            },
            Err(_) => panic!("the macro has checked the stack"),
        }
    }

    /// The first layer, whose interpreter is the one that reads the template's own text.
    pub const fn first(&self) -> Option<Layer> {
        self.stack.layers().first().copied()
    }

    /// The text between the items of a list, or `None` if the first layer accepts no list.
    pub const fn separator(&self) -> Option<&'static str> {
        match self.first() {
            Some(layer) => layer.separator(),
            None => None,
        }
    }
}

/// A template, and a hole for each of the arguments that its slots refer to.
#[derive(Clone, Copy, Debug)]
pub struct Outline<'a> {
    /// The template.
    pub template: Compiled<'a>,
    /// One hole for each argument. The last also stands for all later arguments, so a single hole
    /// is enough where all are escaped alike.
    pub holes: &'a [Hole],
}

impl<'a> Outline<'a> {
    /// The hole of the placeholder with the index `slot`.
    pub const fn hole(&self, slot: usize) -> Hole {
        let (argument, last) = (self.template.slots[slot].1 as usize, self.holes.len() - 1);
        self.holes[if argument < last { argument } else { last }]
    }

    /// Whether the first layer of some hole is one of `layers`.
    pub(super) fn has_first(&self, layers: &[Layer]) -> bool {
        self.holes.iter().any(|hole| hole.first().is_some_and(|first| layers.contains(&first)))
    }

    /// The length of the byte order mark that an editor may have put before the template's file.
    pub(super) fn mark_len(&self) -> usize {
        let is_marked = self.opening().starts_with('\u{FEFF}');
        if is_marked { '\u{FEFF}'.len_utf8() } else { 0 }
    }

    /// Whether the template starts with `<`, and so may be HTML.
    pub(super) fn may_be_page(&self) -> bool {
        self.opening()[self.mark_len()..].trim_ascii_start().starts_with('<')
    }

    /// The text before the first hole.
    fn opening(&self) -> &'a str {
        self.template.parts().next_part().map_or(self.template.text, |(text, _)| text)
    }
}
