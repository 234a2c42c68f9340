//! What `fmt_html!` does, for a template that is known only at run time.
//!
//! In `code`, all is text but these placeholders: `§` is a string, `‡` a trusted one, and `¥` has
//! `:json`. Where a place needs a type, the placeholder gets `number`, or `true`.

use slashfmt_core::syntax::{Compiled, Slot};
use slashfmt_places::{Hole, HtmlPlace, HtmlRefusal, HtmlType, Outline, html_places};
use slashfmt_runtime::__private::{Arg, HtmlArg, format_html};

const MARKS: [char; 3] = ['§', '‡', '¥'];

pub struct Page {
    pub text: String,
    pub slots: Vec<Slot>,
    pub places: Vec<HtmlPlace>,
}

/// The text and slots of `code`. A slot's argument is the index of its mark.
pub fn compile(code: &str) -> (String, Vec<Slot>) {
    let kinds = code.chars().filter_map(|c| MARKS.iter().position(|&mark| mark == c));
    let slots = code.split(MARKS).zip(kinds).map(|(text, kind)| (text.len() as u32, kind as u16));
    (code.replace(MARKS, ""), slots.collect())
}

impl Page {
    pub fn read(code: &str) -> Result<Self, HtmlRefusal> {
        let ((text, slots), plain) = (compile(code), Hole::value(&[]));
        let holes = [plain, Hole { is_trusted: true, ..plain }, Hole { is_json: true, ..plain }];
        let page = html_places(&Outline {
            template: Compiled { text: &text, slots: &slots },
            holes: &holes,
        });
        assert_eq!(page.places.len(), slots.len());
        let places = page.places.into_iter().collect::<Result<_, _>>()?;
        page.ending.map(|_| Self { text, slots, places })
    }

    /// The same, if every place takes a string.
    pub fn of_strings(code: &str) -> Result<Self, HtmlRefusal> {
        let page = Self::read(code)?;
        let typed =
            page.places.iter().enumerate().find_map(|(slot, place)| place.requirement(slot));
        typed.map_or(Ok(page), |(_, refusal)| Err(refusal))
    }

    pub fn fill(&self, value: &str, number: f64) -> String {
        let (json, number) = (serde_json::to_string(&[value]).unwrap(), &&number);
        let arg = |(place, slot): (&HtmlPlace, &Slot)| match place.required {
            Some((HtmlType::Bool, _)) => HtmlArg::Markup("on"),
            Some(_) => HtmlArg::Value(Arg::of(number)),
            None if slot.1 == 2 => HtmlArg::Json(&json),
            None => HtmlArg::Value(Arg::Str(value)),
        };
        let args: Vec<HtmlArg<'_>> = self.places.iter().zip(&self.slots).map(arg).collect();
        let slots: Vec<Slot> =
            self.slots.iter().zip(0..).map(|(slot, index)| (slot.0, index)).collect();
        let stored: Vec<u8> = self.places.iter().map(|place| place.slot.to_byte()).collect();
        format_html(&Compiled { text: &self.text, slots: &slots }, &stored, &args).into()
    }
}
