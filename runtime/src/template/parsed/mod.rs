//! [`Template`], which is checked once and filled many times. This file parses and compares it,
//! `names` checks its list of names, and `fill` fills it.

mod names;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Range;
use core::str::FromStr;

use slashfmt_core::syntax::{
    Compiled, Dialect, Field, Placeholder, Scanner, Slot, compile, placeholder_span,
};

use super::TemplateError;
use super::named::{Named, Names, extra_room, styler_for};

/// A template that has been parsed and checked, and can be filled many times.
///
/// It owns its text. `template!` makes one from a constant, and checks it at compile time.
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// use slashfmt::{Template, args};
///
/// let caption: Template = "{2}的最后{1}次登录尝试".parse()?;
/// assert_eq!(caption.format(&args![20, "ana"])?, "ana的最后20次登录尝试");
/// # Ok::<(), slashfmt::TemplateError>(())
/// ```
#[derive(Clone)]
pub struct Template {
    source: Cow<'static, str>,
    text: Cow<'static, str>,
    slots: Cow<'static, [Slot]>,
    arity: usize,
    named: Named,
    /// A unique number for each parsed template, for `identity`. An address would not do, since a
    /// later template may reuse the memory of a dropped one.
    #[cfg(feature = "std")]
    serial: u64,
}

/// What `template!` calls.
#[must_use]
pub const fn static_template(source: &'static str, compiled: Compiled<'static>) -> Template {
    Template::borrowed(source, compiled, Named::NONE)
}

/// What `template!` calls if it is given names.
#[must_use]
pub const fn static_named_template(
    source: &'static str,
    compiled: Compiled<'static>,
    names: &'static [&'static str],
    fields: &'static [Field],
) -> Template {
    let named = Named {
        names: Names::Static(names),
        fields: Cow::Borrowed(fields),
        styler: styler_for(fields),
        extra_room: extra_room(fields),
    };
    Template::borrowed(source, compiled, named)
}

impl Template {
    /// Parses a template with numbered placeholders, such as `{1}`. Unlike
    /// [`format`](crate::format), it refuses whatever looks like a fault.
    ///
    /// ```
    /// # use slashfmt_runtime::Template;
    /// assert!(Template::parse(r#"{"id": {1}}"#).is_ok());
    /// assert!(Template::parse("total {1").is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// The first fault in the template, or `TooLong` for more than 16 MiB.
    pub fn parse(template: &str) -> Result<Self, TemplateError> {
        Self::read(template, Scanner::new(template, Dialect::Numbered), |_| ())
    }

    /// Reads a template that an end user wrote, in a flag or a configuration file. Its
    /// placeholders may have names and format specs, and `\t` and `\n` are a tab and a line feed.
    ///
    /// Fill it with arguments in the order of `names`. `{1}` is the first of them, and `{}` the
    /// next. A name that goes unused is fine. `{name:trusted}` is for
    /// [`format_escaping_args`](Self::format_escaping_args), and the other methods ignore the mark.
    ///
    /// ```
    /// # use slashfmt_runtime::{Template, args};
    /// let row = Template::parse_named(r"{path:<8}{size:>6.1}\n", &["path", "size"])?;
    /// assert_eq!(row.format(&args!["a.txt", 12.25])?, "a.txt     12.2\n");
    /// # Ok::<(), slashfmt_runtime::TemplateError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidName` if `names` has a duplicate, or a name that is not an identifier. A name may
    /// also have `-` and `.` between its other characters, as in `file.size`.
    ///
    /// Otherwise, the first fault in the template, such as `UnknownName`. Its message needs no
    /// knowledge of Rust, so you can show it to the user. Widths and precisions that add up to more
    /// than 1,000,000 are `Malformed`.
    pub fn parse_named(template: &str, names: &[&str]) -> Result<Self, TemplateError> {
        let order = names::sorted_order(names);
        names::check(names, &order)?;
        let mut fields = Vec::new();
        let scanner = Scanner::named(template, names).with_name_order(&order);
        let mut parsed =
            Self::read(template, scanner, |placeholder| fields.push(Field::of(placeholder)))?;
        let names = Names::Owned(names.iter().map(|&name| name.into()).collect());
        parsed.named = Named {
            names,
            styler: styler_for(&fields),
            extra_room: extra_room(&fields),
            fields: fields.into(),
        };
        Ok(parsed)
    }

    fn read(
        template: &str,
        mut scanner: Scanner<'_>,
        mut note: impl FnMut(&Placeholder<'_>),
    ) -> Result<Self, TemplateError> {
        let (mut text, mut slots) = (String::new(), Vec::new());
        let argument = |placeholder: Placeholder<'_>| {
            note(&placeholder);
            placeholder.position()
        };
        let fault = compile(&mut scanner, &mut text, &mut slots, argument).next();
        if let Some(fault) = fault {
            return Err(TemplateError::new(fault.kind(), fault.span(), &scanner.explain(&fault)));
        }
        let arity = Compiled { text: &text, slots: &slots }.arity();
        let source = Cow::Owned(template.into());
        Ok(Self {
            source,
            text: text.into(),
            slots: slots.into(),
            arity,
            named: Named::NONE,
            #[cfg(feature = "std")]
            serial: next_serial(),
        })
    }

    const fn borrowed(source: &'static str, compiled: Compiled<'static>, named: Named) -> Self {
        Self {
            source: Cow::Borrowed(source),
            text: Cow::Borrowed(compiled.text),
            slots: Cow::Borrowed(compiled.slots),
            arity: compiled.arity(),
            named,
            #[cfg(feature = "std")]
            serial: 0,
        }
    }

    /// How many arguments the template needs: its highest index, or 0 if it has no placeholder.
    ///
    /// ```
    /// # use slashfmt_runtime::Template;
    /// assert_eq!(Template::parse("{3} after {1}").unwrap().arity(), 3);
    /// ```
    #[must_use]
    pub const fn arity(&self) -> usize {
        self.arity
    }

    /// The template as it was written.
    ///
    /// ```
    /// # use slashfmt_runtime::Template;
    /// assert_eq!(Template::parse(r"\{ {01}").unwrap().as_str(), r"\{ {01}");
    /// ```
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.source
    }

    /// Calls `read` with a new scanner over the source, to find the spans for an error.
    pub(crate) fn with_scanner<R>(&self, read: impl FnOnce(Scanner<'_>) -> R) -> R {
        let names: Vec<&str> = self.named.names.iter().collect();
        let order = names::sorted_order(&names);
        read(match self.named.fields.is_empty() {
            true => Scanner::new(&self.source, Dialect::Numbered),
            false => Scanner::named(&self.source, &names).with_name_order(&order),
        })
    }

    /// A cache key. Two templates have the same key only if they have the same text, slots and
    /// `:trusted` marks.
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) fn identity(&self) -> [usize; 5] {
        match (&self.text, &self.slots) {
            // Static data never changes or moves. Its address is never zero, so this can't equal
            // the key of a parsed template.
            (Cow::Borrowed(text), Cow::Borrowed(slots)) => {
                let fields = self.named.fields.as_ptr().addr();
                [text.as_ptr().addr(), text.len(), slots.as_ptr().addr(), slots.len(), fields]
            }
            _ => [0, self.serial as usize, (self.serial >> 32) as usize, 0, 0],
        }
    }

    /// What each placeholder says besides its argument. It is empty for a numbered template.
    pub(crate) fn fields(&self) -> &[Field] {
        &self.named.fields
    }

    /// The byte range in the source of the placeholder with the index `slot`.
    pub(crate) fn span_of(&self, slot: usize) -> Range<usize> {
        let numbered = || placeholder_span(Scanner::new(&self.source, Dialect::Numbered), slot);
        self.named.span(slot).unwrap_or_else(numbered)
    }
}

// Declared here so that rustdoc lists the constructors before the methods that fill.
mod fill;

/// Uses a mutex because not every target has 64-bit atomics, and a narrower counter could wrap.
#[cfg(feature = "std")]
fn next_serial() -> u64 {
    static COUNT: std::sync::Mutex<u64> = std::sync::Mutex::new(0);
    let mut count = COUNT.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
    *count += 1;
    *count
}

/// Two templates are equal if their sources and their lists of names are.
impl PartialEq for Template {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source && self.named.names.iter().eq(other.named.names.iter())
    }
}

impl Eq for Template {}

impl Hash for Template {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.source.hash(state);
        self.named.names.iter().for_each(|name| name.hash(state));
    }
}

impl FromStr for Template {
    type Err = TemplateError;

    fn from_str(template: &str) -> Result<Self, TemplateError> {
        Self::parse(template)
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuple = f.debug_tuple("Template");
        tuple.field(&self.source);
        if self.named.names.iter().next().is_some() {
            tuple.field(&self.named.names.iter().collect::<Vec<_>>());
        }
        tuple.finish()
    }
}
