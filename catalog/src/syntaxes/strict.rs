//! slashfmt's own syntax, read by the scanner that every other template goes through.

use slashfmt_runtime::__compiler::{Dialect, Piece, Scanner};

use super::mistake::{Mistake, Mistakes};
use crate::model::{Argument, Message, Name, Part};

pub fn read(text: &str, message: &mut Message, mistakes: &mut Mistakes) {
    for piece in Scanner::new(text, Dialect::Numbered) {
        match piece {
            Piece::Text(text) => message.push_text(text.as_str()),
            Piece::Placeholder(found) => {
                let name = Name::Number(found.position());
                message
                    .push(Part::Argument(Argument::plain(name, message.span.within(found.span))));
            }
            Piece::Fault(fault) => mistakes.push(|| Mistake {
                span: fault.span(),
                summary: fault.summary(text).to_string(),
                help: fault.help(text).to_string(),
            }),
        }
    }
}
