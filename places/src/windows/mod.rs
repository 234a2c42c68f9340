//! The reader for a Windows command line, as `CommandLineToArgvW` and the C runtime split it.

mod reasons;
mod role;

use alloc::vec::Vec;

use role::Role;
use slashfmt_core::escape::Layer;
use slashfmt_core::guards::{WINDOWS_OPTION, WINDOWS_PROGRAM};

use crate::outline::Outline;
use crate::place::Place;
use crate::text::{HOLE, Text, UNKNOWN, run_len, store};

pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (text, mut verdicts) = (Text::of(outline), Vec::new());
    let (mut at, mut role, mut program, mut ambiguous) = (0, Role::Program, 0..0, None);
    loop {
        at += run_len(&text.bytes[at..], |byte| matches!(byte, b' ' | b'\t'));
        let (start, mut quote, mut is_escaped) = (at, None, false);
        // The word without its quotes, and each hole with the quote that it is in.
        let (mut word, mut holes) = (Vec::new(), Vec::new());
        while let Some(&byte) =
            text.bytes.get(at).filter(|b| quote.is_some() || !b" \t".contains(b))
        {
            // The program's name has no escapes, and `CommandLineToArgvW` honours a quote only at
            // its start. The parsers disagree on these cases, and on `""` inside quotes.
            ambiguous = ambiguous.or(match (byte, quote, role) {
                (b'"', _, Role::Program) if is_escaped => Some(at),
                (b' ' | b'\t', Some(open), Role::Program) if open != start => quote,
                (b'"', Some(_), _) if !is_escaped && text.bytes.get(at + 1) == Some(&b'"') => {
                    Some(at)
                }
                _ => None,
            });
            match byte {
                b'"' if !is_escaped => quote = quote.xor(Some(at)),
                _ => word.push(byte),
            }
            holes.extend(text.slot(at).map(|slot| (slot, ambiguous, quote)));
            (at, is_escaped) = (at + 1, byte == b'\\' && !is_escaped);
        }
        if at == start {
            return store(verdicts, &[Layer::WindowsArg], outline, places);
        }
        let is_whole = text.bytes[start..at].iter().filter(|&&byte| byte != UNKNOWN).eq(&[HOLE]);
        for (slot, ambiguous, quote) in holes {
            let (reason, cause) = match (ambiguous, quote, role.refusal(outline.hole(slot))) {
                (Some(quote), ..) => (&reasons::AMBIGUOUS, quote..quote + 1),
                (_, Some(quote), _) => (&reasons::IN_QUOTES, quote..quote + 1),
                _ if !is_whole => (&reasons::JOINED, start..at),
                (.., Some(reason)) => (reason, program.clone()),
                _ if role == Role::Program => {
                    verdicts.push((slot, Place::guarded(&WINDOWS_PROGRAM, 0, 0..0)));
                    continue;
                }
                _ if role != Role::Operand && !outline.hole(slot).is_trusted => {
                    verdicts.push((slot, Place::guarded(&WINDOWS_OPTION, 0, 0..0)));
                    continue;
                }
                _ => continue,
            };
            verdicts.push((slot, Place::refused(reason, text.cause(cause))));
        }
        program = if role == Role::Program { start..at } else { program };
        role = role.after(&word);
    }
}
