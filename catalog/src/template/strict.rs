//! slashfmt's own syntax, read by the scanner that every other template goes through.

use slashfmt_runtime::__compiler::{Dialect, Piece, Scanner};

use super::{Mistake, Mistakes, Template};

pub fn read(text: &str, mistakes: &mut Mistakes) -> Template {
    let mut template = Template::default();
    for piece in Scanner::new(text, Dialect::Numbered) {
        match piece {
            Piece::Text(text) => template.text.push_str(text.as_str()),
            Piece::Placeholder(found) => template.push_placeholder(found.position(), found.span),
            Piece::Fault(fault) => mistakes.push(|| Mistake {
                span: fault.span(),
                summary: fault.summary(text).to_string(),
                help: fault.help(text).to_string(),
            }),
        }
    }
    template
}
