//! Escaping the arguments of a template that is read at run time.

use alloc::string::String;
use alloc::vec::Vec;

use slashfmt_core::escape::{EscapeErrorKind, Label};
use slashfmt_core::syntax::Compiled;
use slashfmt_places::{Form, Hole, Outline, Place, read_places, wrapper};

use super::fill::{SlotError, fill};
use super::inserted::Inserted;
use super::insertion::Insertion;
use super::string::{Appender, with_room};
use crate::escape::Escaper;
use crate::template::{Arg, Args, Template, TemplateError};

impl Template {
    /// Fills the template, and escapes every argument. The template's own text is trusted.
    ///
    /// It checks where each placeholder stands, as `fmt_escaped!` does, but at run time. With
    /// `std`, each thread caches that check for the last 16 templates.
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
        let arg_at = |slot: usize, argument: usize| match printed.get(slot) {
            Some(text) => Arg::Str(text),
            None => args.arg_at(argument),
        };
        let fill_with = |place_of: &dyn Fn(usize) -> Place| {
            let mut string = with_room(&template, |argument| args.arg_at(argument).size_hint())
                .map_err(|error| (0, error))?;
            fill(&mut Appender::new(&mut string), &template, |slot, argument| {
                let (place, label) = (place_of(slot), Label::Number(argument as u16));
                let insertion =
                    Insertion { escaper, label, guard: place.guard(), in_query: place.in_query };
                (insertion, Inserted::One(arg_at(slot, argument)))
            })?;
            Ok(string)
        };
        #[cfg(feature = "std")]
        if let Some(known) = super::cache::find(self.identity(), escaper.stack()) {
            let place_of = |slot: usize| known.place(slot);
            return fill_with(&place_of).map_err(|failure| self.escape_error(failure, &place_of));
        }
        let mut short = [Place::SAFE; 16];
        let mut long = Vec::new();
        let places = match short.get_mut(..template.slots.len()) {
            Some(places) => places,
            None => {
                long.try_reserve_exact(template.slots.len()).map_err(|_| self.out_of_memory())?;
                long.resize(template.slots.len(), Place::SAFE);
                &mut long[..]
            }
        };
        let checked = check(template, escaper, places);
        #[cfg(feature = "std")]
        if checked.is_ok() {
            super::cache::remember(self.identity(), escaper.stack(), places);
        }
        let place_of = |slot: usize| places.get(slot).copied().unwrap_or(Place::SAFE);
        checked
            .and_then(|()| fill_with(&place_of))
            .map_err(|failure| self.escape_error(failure, &place_of))
    }

    #[cold]
    fn escape_error(
        &self,
        (slot, error): SlotError,
        place_of: &dyn Fn(usize) -> Place,
    ) -> TemplateError {
        if error.kind() == EscapeErrorKind::OutOfMemory {
            return self.out_of_memory();
        }
        let place = if error.is_about_place() { place_of(slot) } else { Place::SAFE };
        self.with_scanner(|scanner| {
            TemplateError::from_escape(
                &place.report(&error, scanner, slot),
                self.span_of(slot),
                error,
            )
        })
    }
}

fn check(template: Compiled<'_>, escaper: &Escaper, places: &mut [Place]) -> Result<(), SlotError> {
    wrapper(escaper.stack()).map_err(|error| (0, error))?;
    let hole = Hole { stack: *escaper.stack(), form: Form::Value };
    read_places(&Outline { template, holes: &[hole] }, places);
    let mut refusals = places
        .iter()
        .enumerate()
        .filter_map(|(slot, place)| Some((slot, place.refusal(hole.first())?)));
    refusals.next().map_or(Ok(()), Err)
}
