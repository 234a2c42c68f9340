//! Escaping the arguments of a template that is read at run time.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use slashfmt_core::escape::{EscapeError, EscapeErrorKind, Label, Stack, in_argument};
use slashfmt_core::guards::integer_text;
use slashfmt_core::syntax::{Compiled, Style};
use slashfmt_places::{Hole, Outline, Place, Verdict, read_places, wrapper};

use super::fill::{SlotError, fill};
use super::inserted::Inserted;
use super::insertion::Insertion;
use super::script::is_script;
use super::string::{Appender, print, with_room};
use crate::escape::Escaper;
use crate::template::{Arg, Args, List, Template, TemplateError};

impl Template {
    /// Fills the template, and escapes every argument. The template's own text is trusted.
    ///
    /// It checks where each placeholder stands, as `fmt_escaped!` does, but at run time. With
    /// `std`, each thread caches that check for the last 16 templates.
    ///
    /// Where the macro needs an integer, this takes any argument that prints as one. Where it needs a
    /// [`Script`](crate::Script), so does this. `:trusted` needs a template with names.
    ///
    /// ```
    /// # use slashfmt_runtime::{Escaper, Layer, Template, args};
    /// let html = Escaper::new(&[Layer::Html])?;
    /// let caption = Template::parse("<b>{2}</b>: {1}")?;
    /// assert_eq!(caption.format_escaping_args(&html, &args![20, "<ana>"])?, "<b>&lt;ana&gt;</b>: 20");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`format`](Self::format), and `Escape`. That means that an argument is refused, a
    /// layer that wraps in quotes is not the first, or a placeholder stands where escaping can't
    /// work, as in `echo '{1}'`. Its span is the placeholder, and its `source()` is the
    /// [`EscapeError`](crate::EscapeError).
    ///
    /// # Panics
    ///
    /// If an argument's `Display` returns an error, as `format!` does.
    #[track_caller]
    pub fn format_escaping_args<A: Args + ?Sized>(
        &self,
        escaper: &Escaper,
        args: &A,
    ) -> Result<String, TemplateError> {
        let template = self.compiled_for(args.arg_count())?;
        let printed = self.print_each(&args)?;
        let places = self.places(template, escaper.stack())?;
        self.fill_places(template, &places, escaper, args, printed)
            .map_err(|failure| self.escape_error(failure, &places))
    }

    /// The place of each slot, or the error for the first that is refused. The list is empty if all
    /// are [`Place::SAFE`].
    #[inline]
    fn places(
        &self,
        template: Compiled<'_>,
        stack: &Stack,
    ) -> Result<Rc<Vec<Place>>, TemplateError> {
        #[cfg(feature = "std")]
        if let Some(places) = super::cache::find(self.identity(), stack) {
            return Ok(places);
        }
        let places = Rc::new(self.read_places(template, stack)?);
        #[cfg(feature = "std")]
        super::cache::remember(self.identity(), stack, Rc::clone(&places));
        Ok(places)
    }

    fn read_places(
        &self,
        template: Compiled<'_>,
        stack: &Stack,
    ) -> Result<Vec<Place>, TemplateError> {
        wrapper(stack).map_err(|error| self.escape_error((0, error), &[]))?;
        let (mut places, mut slots) = (Vec::new(), Vec::new());
        (places.try_reserve_exact(template.slots.len()))
            .and_then(|()| slots.try_reserve_exact(template.slots.len()))
            .map_err(|_| self.out_of_memory())?;
        places.resize(template.slots.len(), Place::SAFE);

        // Trust belongs to a placeholder, not to its argument. So for the readers, each slot refers
        // to one of two holes.
        let hole = Hole::value(stack.layers());
        let holes = [hole, Hole { is_trusted: true, ..hole }];
        let is_trusted =
            |slot: usize| self.fields().get(slot).is_some_and(|field| field.is_trusted);
        slots.extend(
            (template.slots.iter().enumerate())
                .map(|(slot, &(len, _))| (len, is_trusted(slot).into())),
        );
        read_places(
            &Outline { template: Compiled { slots: &slots, ..template }, holes: &holes },
            &mut places,
        );

        for (slot, place) in places.iter().enumerate() {
            if let Some(error) = place.refusal(hole.first()) {
                return Err(self.escape_error((slot, error), &places));
            }
        }
        let is_plain = |place: &Place| matches!(place.verdict, Verdict::Safe) && !place.in_query;
        Ok(if places.iter().all(is_plain) { Vec::new() } else { places })
    }

    /// `printed` is empty, or has the text of each slot.
    #[inline]
    #[track_caller]
    fn fill_places<A: Args + ?Sized>(
        &self,
        template: Compiled<'_>,
        places: &[Place],
        escaper: &Escaper,
        args: &A,
        mut printed: Vec<String>,
    ) -> Result<String, SlotError> {
        let has_type =
            |place: &Place| matches!(place.verdict, Verdict::Integer(..) | Verdict::Script(_));
        if places.iter().any(has_type) {
            self.check_types(template, places, &args, &mut printed)?;
        }
        let mut string = with_room(&template, |argument| args.arg_at(argument).size_hint())
            .map_err(|error| (0, error))?;
        let at = |slot: usize, argument: usize| {
            let place = places.get(slot).unwrap_or(&Place::SAFE);
            let (guard, in_query) = (place.guard(), place.in_query);
            let arg =
                printed.get(slot).map_or_else(|| args.arg_at(argument), |text| Arg::Str(text));
            (Insertion { escaper, guard, sed: None, in_query, separator: "" }, Inserted::One(arg))
        };
        let label = |slot: usize| Label::Number(template.slots[slot].1);
        fill(&mut Appender::new(&mut string), &template, at, label)?;
        Ok(string)
    }

    /// Checks the arguments of the places that take only an integer or a `Script`. If it has to
    /// print one, it fills `printed`, so that the text which was checked is the one inserted.
    #[track_caller]
    fn check_types(
        &self,
        template: Compiled<'_>,
        places: &[Place],
        args: &dyn List,
        printed: &mut Vec<String>,
    ) -> Result<(), SlotError> {
        for (slot, (place, &(_, argument))) in places.iter().zip(template.slots).enumerate() {
            let (reason, checked) = match place.verdict {
                Verdict::Integer(reason, _) => match args.arg_at(argument.into()) {
                    Arg::Integer(_) if printed.is_empty() => continue,
                    Arg::Str(text) if printed.is_empty() => (reason, integer_text(text)),
                    _ => {
                        if printed.is_empty() {
                            *printed = print_all(template, args).map_err(|error| (slot, error))?;
                        }
                        (reason, integer_text(&printed[slot]))
                    }
                },
                Verdict::Script(reason) => {
                    // A spec could cut the script short, in the middle of a quoted value.
                    let is_whole =
                        self.fields().get(slot).is_none_or(|field| field.style == Style::PLAIN);
                    let fits = is_whole && is_script(args.arg_type(argument.into()));
                    (reason, if fits { Ok(()) } else { Err(0) })
                }
                _ => continue,
            };
            checked.map_err(|offset| {
                (slot, in_argument(EscapeError::guarded(reason, offset), Label::Number(argument)))
            })?;
        }
        Ok(())
    }

    #[cold]
    fn escape_error(&self, (slot, error): SlotError, places: &[Place]) -> TemplateError {
        if error.kind() == EscapeErrorKind::OutOfMemory {
            return self.out_of_memory();
        }
        let place = error.place_reason().and(places.get(slot)).unwrap_or(&Place::SAFE);
        self.with_scanner(|scanner| {
            TemplateError::from_escape(
                &place.report(&error, scanner, slot),
                self.span_of(slot),
                error,
            )
        })
    }
}

/// The text of each slot's argument.
#[track_caller]
fn print_all(template: Compiled<'_>, args: &dyn List) -> Result<Vec<String>, EscapeError> {
    let mut texts = Vec::new();
    for &(_, argument) in template.slots {
        let mut text = String::new();
        print(&mut text, args.arg_at(argument.into()))?;
        texts.push(text);
    }
    Ok(texts)
}

#[cfg(test)]
mod tests {
    use core::cell::Cell;
    use core::fmt;
    use std::format;
    use std::prelude::rust_2024::*;

    use slashfmt_core::escape::{Layer, Reason};

    use super::*;
    use crate::args;
    use crate::interpolate::Script;

    const REASON: Reason = Reason { summary: "in code", help: "pass it as an argument" };
    const INTEGER: Place = Place::integer(&REASON, 0..0);
    const SCRIPT: Place = Place::script(&REASON, 0..0);

    /// Fills a template whose one placeholder has `place`.
    fn filled<A: Args + ?Sized>(source: &str, place: Place, args: &A) -> Result<String, String> {
        let template = Template::parse_named(source, &["a", "b"]).unwrap();
        let (compiled, printed) =
            (template.compiled_for(2).unwrap(), template.print_each(&args).unwrap());
        let escaper = Escaper::new(&[Layer::PosixShell]).unwrap();
        template.fill_places(compiled, &[place], &escaper, args, printed).map_err(|failure| {
            assert_eq!(failure.1.kind(), EscapeErrorKind::Refused);
            format!("{:#}", template.escape_error(failure, &[place]))
        })
    }

    #[test]
    fn an_integer_place_takes_digits_of_any_type() {
        assert_eq!(filled("{a}p", INTEGER, &[-5]).unwrap(), "'-5'p");
        assert_eq!(filled("{a}p", INTEGER, &["12"]).unwrap(), "'12'p");
        assert_eq!(filled("{a}p", INTEGER, &[7_u128]).unwrap(), "'7'p");
        assert_eq!(filled("{a:03}p", INTEGER, &[7]).unwrap(), "'007'p");
        let expected = "the value is refused, because it stands in code, in argument 1\n\
            {a}p\n^^^ only an integer may stand here\nhelp: pass it as an argument";
        assert_eq!(filled("{a}p", INTEGER, &["1d"]).unwrap_err(), expected);
        assert_eq!(filled("{a}p", INTEGER, &[1.5]).unwrap_err(), expected);
        assert!(filled("{a:x}p", INTEGER, &[13]).unwrap_err().contains("only an integer"));
        assert!(filled("-{a}", INTEGER, &[-5]).unwrap_err().contains("join another `-`"));
    }

    #[test]
    fn a_checked_value_is_printed_once() {
        struct Counter(Cell<u8>);
        impl fmt::Display for Counter {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.replace(self.0.get() + 1).fmt(f)
            }
        }
        assert_eq!(filled("{a}", INTEGER, &[Counter(Cell::new(0))]).unwrap(), "'0'");
    }

    #[test]
    fn a_script_place_takes_only_a_whole_script() {
        let script = Script("ls".into());
        assert_eq!(filled("{b}", SCRIPT, &args![1, script]).unwrap(), "'ls'");
        assert_eq!(filled("{a}", SCRIPT, &args![&script, 1]).unwrap(), "'ls'");
        assert_eq!(filled("{a}", SCRIPT, &[&script][..]).unwrap(), "'ls'");
        for refused in
            [filled("{b}", SCRIPT, &args![script, "ls"]), filled("{a:.1}", SCRIPT, &[&script])]
        {
            assert!(
                refused.unwrap_err().contains("^ only a `Script` may stand here\nhelp: pass it")
            );
        }
    }

    #[cfg(feature = "std")]
    #[test]
    fn templates_that_differ_only_in_trust_have_different_keys() {
        use slashfmt_core::syntax::Field;

        static COMPILED: Compiled<'_> = Compiled { text: "ls ", slots: &[(3, 0)] };
        let identity = |fields| {
            crate::template::static_named_template("", COMPILED, &["a"], fields).identity()
        };
        assert_ne!(
            identity(&[Field::UNSET]),
            identity(&[Field { is_trusted: true, ..Field::UNSET }])
        );
    }
}
