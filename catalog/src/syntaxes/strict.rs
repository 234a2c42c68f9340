//! slashfmt's own syntax, read by the scanner that every other template goes through.

use slashfmt_core::syntax::{Dialect, Fault, Piece, Reference, Scanner, is_name};
use slashfmt_locale::NumberFormat;

use super::fault::{TextFault, TextFaults};
use crate::model::{ArgumentName, MessagePart, MessageTree, PrintedArgument};

pub fn read(text: &str, message: &mut MessageTree, faults: &mut TextFaults) {
    let dialect = Dialect::Catalog;
    for piece in Scanner::new(text, dialect) {
        let fault = match piece {
            Piece::Text(text) => {
                message.push_text(text.as_str());
                continue;
            }
            Piece::Placeholder(found) => match found.argument {
                Reference::Name(name) if !is_name(name) => {
                    Fault::not_an_identifier(found.span, dialect)
                }
                reference => {
                    let name = match reference {
                        Reference::Position(position) => ArgumentName::Number(position),
                        Reference::Name(name) => ArgumentName::Named(name.into()),
                    };
                    let number = found.spec.is_localized().then_some(NumberFormat::AS_PRINTED);
                    let plain = PrintedArgument::plain(name, message.span.within(found.span));
                    message.push(MessagePart::Argument(PrintedArgument {
                        style: found.spec.style,
                        number,
                        ..plain
                    }));
                    continue;
                }
            },
            Piece::Fault(fault) => fault,
        };
        faults.push(|| TextFault {
            span: fault.span(),
            summary: fault.summary(text).to_string(),
            help: fault.help(text).to_string(),
        });
    }
}
