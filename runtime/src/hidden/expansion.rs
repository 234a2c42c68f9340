//! The items that the macros' expansions refer to. None of it is public API.

#[cfg(feature = "alloc")]
pub use alloc::{borrow::Cow, string::String};
pub use core::primitive::{bool, str, u32, usize};

pub use slashfmt_core::constant::{Constant, Text};
pub use slashfmt_core::escape::{
    Layer, SedLiteral, SedPart, constant_levels, escape_constant, escape_constant_for,
};
pub use slashfmt_core::guards;
pub use slashfmt_core::guards::Guard;
pub use slashfmt_core::syntax::{Compiled, Style};

pub use crate::__args_tree;
#[cfg(feature = "alloc")]
pub use crate::escape::escape_text;
pub use crate::escape::{Escaper, Shared};
#[cfg(feature = "alloc")]
pub use crate::interpolate::format_escaped;
pub use crate::interpolate::{Fits, Inserted, Insertion, TypeProbe};
#[cfg(feature = "alloc")]
pub use crate::interpolate::{
    HtmlArg, format_escaped_html, format_html, format_script, start_html, write_html,
};
pub use crate::template::{
    Arg, Lazy, LazyWithSpecs, NoArgs, OneArg, Shape, Styled, StyledConstant, TemplateStorage,
    TwoLists, assert_read_alike, checked_names, fill_constant, write_compiled,
};
#[cfg(feature = "alloc")]
pub use crate::template::{format_compiled, static_named_template, static_template};

/// An alias, not a re-export, so that rustc's error about an argument does not name this module.
pub type Argument = crate::template::Argument;

/// The same for the escaping macros.
pub type EscapedArgument = crate::interpolate::EscapedArgument;

/// The same for `fmt_html!`.
#[cfg(feature = "alloc")]
pub type HtmlArgument = crate::interpolate::HtmlArgument;

/// The traits behind `write_placeholders!`. They are exported as `_`, so a glob import enables
/// their methods without bringing a name into the user's scope.
pub mod destination {
    #[cfg(feature = "std")]
    pub use crate::interpolate::WriteEscapedIo as _;
    pub use crate::template::Destination as _;
    #[cfg(feature = "std")]
    pub use crate::template::WriteIo as _;
}

/// The same for the destination of `write_html!`.
#[cfg(feature = "alloc")]
pub mod markup_destination {
    pub use crate::interpolate::MarkupDestination as _;
}

/// The same for an argument that may be an iterator.
pub mod list {
    pub use crate::interpolate::{BorrowList as _, ConsumeList as _};
}

/// The same for the check of an argument's type.
pub mod other_type {
    pub use crate::interpolate::OtherType as _;
}

/// What the expansion of `catalog!` names.
#[cfg(feature = "locale")]
pub mod locale {
    pub use slashfmt_locale::packed::{Key, is_named, name_bytes};
    pub use slashfmt_locale::{Locales, Offer, Preference, Tag, UnknownLocale, native_name};

    pub use crate::locale::Count;
    #[cfg(feature = "std")]
    pub use crate::locale::CurrentLocale;
    #[cfg(feature = "std")]
    pub use crate::message::HasCurrent;
    #[cfg(feature = "alloc")]
    pub use crate::message::{Anchor, Language, Message, MessageAt, Messages, Owner, Unlisted};
    pub use crate::message::{Body, MessageTable};
    #[cfg(feature = "alloc")]
    pub use crate::message::{format_plural, format_text, plain_text};

    /// An alias, so that an error about an argument does not name this module.
    #[cfg(feature = "alloc")]
    pub type MessageArgument = crate::message::MessageArgument;
}
