//! The reader for sed scripts. `script` splits one into its parts, and `judge` decides on the holes
//! of each. This file is for a template that is for sed as a whole.

mod judge;
mod reasons;
mod script;

pub(crate) use judge::{Escaping, Judged, Reading, judge_script};
use script::{Kind, Script};
use slashfmt_core::escape::{Layer, Reason};

use crate::outline::Outline;
use crate::pattern::{self, set_len};
use crate::place::{Place, Verdict};
use crate::text::{Text, Unit, store};

/// Judges the holes of a script. A template such as `^{1}$` is only a piece of a pattern or
/// replacement, and keeps the verdicts of the patterns' reader.
pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let text = Text::of(outline);
    let script = script::parse(&text.bytes);
    let has_pattern = outline.has_first(&[Layer::SedPattern]);
    let slash = unescaped_slash(&text.bytes, has_pattern);
    // With only a layer for grep, as `sed -E` needs, nothing but a whole `s` or `y` shows a script.
    let is_script = match has_pattern || outline.has_first(&[Layer::SedReplacement]) {
        true => slash.is_some() || has_command(&text, &script, has_pattern),
        false => script.is_certain && script.unreadable.is_none(),
    };
    if !is_script {
        return;
    }
    let escaping = |slot: usize| outline.hole(slot).first().map_or(Escaping::None, Escaping::Layer);
    let is_extended = outline.has_first(&[Layer::ExtendedRegex]);
    let is_trusted = |slot: usize| outline.hole(slot).is_trusted;
    let Reading { holes, .. } = judge::judge(&text, &script, is_extended, &escaping, &is_trusted);
    // sed reads `/var/www/{1}` as the command `w`, with the file `ww/{1}`.
    let is_path = !text.bytes.iter().any(u8::is_ascii_whitespace);
    let is_misread = |reason: &Reason| {
        [reasons::COMMAND, reasons::UNREADABLE].contains(reason)
            || (is_path && [reasons::VERBATIM, reasons::EXECUTED].contains(reason))
    };
    let verdicts =
        holes.into_iter().map(|Judged { slot, place, .. }| match (place.verdict, slash) {
            // `/usr/{1}` was more likely meant as a piece, so the help has to cover both.
            (Verdict::Integer(reason, _), Some(at)) if !script.is_certain && is_misread(reason) => {
                (slot, Place::refused(&reasons::SLASH, text.cause(at..at + 1)))
            }
            _ => (slot, place),
        });
    store(verdicts, &pattern::LAYERS, outline, places);
}

/// Whether a word with a value that has sed's `layer` is a script, and not only a piece of one.
pub(crate) fn is_script(word: &[Unit], layer: Layer) -> bool {
    let text = Text::new(word.iter().copied());
    has_command(&text, &script::parse(&text.bytes), layer == Layer::SedPattern)
}

/// Whether a template has a command, and not just words that sed could read as one.
fn has_command(text: &Text, script: &Script, has_pattern: bool) -> bool {
    let is_text = |kind: &Kind| matches!(kind, Kind::Text(_));
    // `a {1}` may be either, and for a replacement, reading it as a script only adds a guard.
    // `{1} items` is no `i` after a line number.
    let text_start = script.parts.iter().find(|part| is_text(&part.0)).map(|part| part.1.start);
    let has_text = !has_pattern && text_start.is_some_and(|at| text.holes(0..at).next().is_none());
    script.is_certain
        || (script.unreadable.is_none()
            && (script.is_likely || has_text || has_value_as_code(text, script)))
}

/// Whether a value continues a line number, as in `1{1}` and `1,{1}p`, or is an address or a command
/// after another command, as in `p;{1}`.
fn has_value_as_code(text: &Text, script: &Script) -> bool {
    let first_letter = text.bytes.iter().position(u8::is_ascii_lowercase);
    script.parts.iter().enumerate().any(|(nth, (kind, range))| {
        let follows_command = first_letter.is_some_and(|at| at < range.start)
            && text.bytes[..range.start].trim_ascii_end().ends_with(b";");
        let is_numbered = text.bytes[range.clone()].first().is_some_and(u8::is_ascii_digit);
        // `2 {1} apples` is no `a`.
        let is_prose = matches!(script.parts.get(nth + 1), Some((Kind::Text(_), _)));
        matches!(kind, Kind::Operand | Kind::Command)
            && text.holes(range.clone()).next().is_some()
            && (follows_command || (is_numbered && !is_prose))
    })
}

/// The index of a `/` that would end the pattern or replacement that `bytes` were a piece of.
fn unescaped_slash(bytes: &[u8], has_sets: bool) -> Option<usize> {
    let mut at = 0;
    loop {
        at += match bytes.get(at)? {
            b'/' => return Some(at),
            b'\\' => 2,
            b'[' if has_sets => set_len(&bytes[at..]),
            _ => 1,
        };
    }
}
