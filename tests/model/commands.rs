//! What `fmt_shell!` and `fmt_escaped!` do, for a template that is known only at run time.
//!
//! In `code`, all is text but these placeholders: `§` is a value, `‡` a trusted one, `¤` a list whose
//! items have `¦` between them, `∫` a `Script`, `¶` is `:raw`, `∂` is `:path`, and `¢` has more layers.

use slashfmt::{Escaper, Layer};
use slashfmt_core::guards::Carry;
use slashfmt_core::syntax::{Compiled, SlotBuilder};
use slashfmt_places::{Form, Hole, Outline, Place, Verdict, read_places, read_shell};

const MARKS: [char; 7] = ['§', '‡', '¤', '∫', '¶', '∂', '¢'];

#[derive(Clone, Copy, Debug)]
pub struct Macro {
    /// Whether it is `fmt_shell!`.
    pub rewrites: bool,
    pub layers: &'static [Layer],
    /// All the layers of `¢`.
    pub other: &'static [Layer],
}

pub const FMT_SHELL: Macro = Macro { rewrites: true, layers: &[Layer::PosixShell], other: &[] };

/// A template that has been read.
pub struct Reading {
    pub places: Vec<Place>,
    /// The text before each placeholder, and that after the last.
    pub texts: Vec<String>,
    pub holes: Vec<Hole>,
    marks: Vec<char>,
    sed: Vec<Option<slashfmt_core::escape::SedLiteral>>,
}

/// The places of the template that has `texts` around `holes`, as `read` judges them.
pub fn judge<T>(
    texts: &[String],
    holes: &[Hole],
    read: fn(&Outline, &mut [Place]) -> T,
) -> (Vec<Place>, T) {
    let (mut builder, mut offset) = (SlotBuilder::new(), 0);
    let mut slots = Vec::new();
    for (text, slot) in texts[..holes.len()].iter().zip(0..) {
        offset += text.len();
        slots.push(builder.slot(offset, slot));
    }
    let mut places = vec![Place::SAFE; slots.len()];
    let outline = Outline { template: Compiled { text: &texts.concat(), slots: &slots }, holes };
    let reading = read(&outline, &mut places);
    (places, reading)
}

impl Macro {
    pub const fn escaped(layers: &'static [Layer]) -> Self {
        Self { rewrites: false, layers, other: &[] }
    }

    pub const fn with(self, other: &'static [Layer]) -> Self {
        Self { other, ..self }
    }

    pub fn read(&self, code: &str) -> Reading {
        let marks: Vec<char> = code.chars().filter(|c| MARKS.contains(c)).collect();
        let value = Hole::value(self.layers);
        let hole = |mark: &char| match mark {
            '‡' => Hole { is_trusted: true, ..value },
            '¤' => Hole { form: Form::List, ..value },
            '¶' => Hole { form: Form::Raw, ..Hole::value(&[]) },
            '∂' => Hole { is_path: true, ..value },
            '¢' => Hole::value(self.other),
            _ => value,
        };
        let mut holes: Vec<Hole> = marks.iter().map(hole).collect();
        let texts: Vec<String> = code.split(MARKS).map(String::from).collect();
        if !self.rewrites {
            let (places, ()) = judge(&texts, &holes, read_places);
            return Reading { places, texts, sed: vec![None; holes.len()], holes, marks };
        }
        let (places, rewritten) = judge(&texts, &holes, read_shell);
        for (hole, escapes) in holes.iter_mut().zip(&rewritten.escapes) {
            let own = hole.stack.layers().iter().skip_while(|layer| **layer == Layer::PosixShell);
            let layers: Vec<Layer> = [Layer::PosixShell]
                .repeat(escapes.shells)
                .into_iter()
                .chain(own.copied())
                .collect();
            hole.stack = Hole::value(&layers).stack;
        }
        let sed = rewritten.escapes.iter().map(|escapes| escapes.sed).collect();
        Reading { places, texts: rewritten.texts, holes, marks, sed }
    }

    /// Fills the placeholders with `values` in turn; the last also fills all later ones. The error
    /// has the summary and the help.
    pub fn fill(&self, code: &str, values: &[&str]) -> Result<String, String> {
        let Reading { places, texts, holes, marks, sed } = self.read(code);
        let (mut filled, mut carry) = (String::new(), Carry::default());
        for (slot, (place, hole)) in places.iter().zip(&holes).enumerate() {
            let value = values[slot.min(values.len() - 1)];
            match place.verdict {
                Verdict::Script(_) if marks[slot] == '∫' => {}
                Verdict::Integer(..) if value.parse::<i64>().is_ok() => {}
                Verdict::Refused(reason)
                | Verdict::Script(reason)
                | Verdict::Integer(reason, _) => {
                    return Err(format!("{}\nhelp: {}", reason.summary, reason.help));
                }
                Verdict::Safe | Verdict::Guarded(_) => {}
            }
            let mut items = Vec::new();
            for item in value.split(|c| c == '¦' && hole.form == Form::List) {
                if let Some(guard) = place.guard() {
                    guard
                        .check(item, &hole.stack, &texts[slot], &mut carry)
                        .map_err(|e| format!("{e:#}"))?;
                }
                let mut literal = String::new();
                match sed[slot] {
                    Some(sed) => sed.write(&mut literal, item).unwrap(),
                    None => literal.push_str(item),
                }
                let escaper = Escaper::new(hole.stack.layers()).unwrap();
                items.push(escaper.escape(&literal).map_err(|e| format!("{e:#}"))?.into_owned());
            }
            let separator =
                "\\".repeat((1 << place.separator_depth) - 1) + hole.separator().unwrap_or("");
            filled = filled + &texts[slot] + &items.join(&separator);
        }
        Ok(filled + &texts[places.len()])
    }
}

/// What holds for `fmt_shell!`, whatever the template. It adds only quotes, backslashes and `eval`.
/// And `fmt_escaped!` agrees with the result: no value is in quotes, and each has its layers.
pub fn check_rewriting(code: &str) {
    let reading = FMT_SHELL.read(code);
    let bare = |text: &str| text.replace(['\'', '"', '\\'], "").replace("eval ", "");
    let texts = code.split(MARKS).map(bare);
    assert!(texts.eq(reading.texts.iter().map(|text| bare(text))), "{code:?}: {:?}", reading.texts);

    let takes_text = |place: &Place| matches!(place.verdict, Verdict::Safe | Verdict::Guarded(_));
    if reading.places.iter().all(takes_text) && reading.sed.iter().all(Option::is_none) {
        let (places, ()) = judge(&reading.texts, &reading.holes, read_places);
        assert!(places.iter().all(takes_text), "{code:?}: {:?}: {places:?}", reading.texts);
    }
}
