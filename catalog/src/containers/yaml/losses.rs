//! Finds the texts of which YAML would take a part for its own syntax, and drop it in silence.
//!
//! Only `&`, `!`, `#`, `|` and `>` can do that. Any other sign in a text without quotes is kept, or
//! is a syntax error, or makes a value that is no text.

use std::collections::BTreeMap;
use std::ops::Range;

use saphyr_parser::{Event, ScalarStyle};

use crate::model::{Code, Finding, thin};
use crate::words::quoted;

/// What a file would lose.
#[derive(Default)]
pub struct Losses {
    found: Vec<Finding>,
    /// The anchors of texts that no alias has named yet.
    unnamed: BTreeMap<usize, Range<usize>>,
}

impl Losses {
    /// Looks at an event, which has the bytes `span`, after its anchor and tag in `properties`.
    pub fn event(
        &mut self,
        text: &str,
        event: &Event<'_>,
        properties: Range<usize>,
        span: &Range<usize>,
    ) {
        let word = |sign: char| {
            let start = properties.start + text[properties.clone()].find(sign).unwrap_or(0);
            let len =
                text[start..].find([' ', '\t', '\n', '\r', ',']).unwrap_or(text.len() - start);
            start..start + len
        };
        if let Event::Scalar(_, _, anchor @ 1.., _) = event {
            self.unnamed.insert(*anchor, word('&'));
        }
        match event {
            Event::Alias(anchor) => drop(self.unnamed.remove(anchor)),
            Event::Scalar(_, ScalarStyle::Plain, _, Some(tag))
                if tag.handle.is_empty() && tag.suffix == "!" =>
            {
                self.push(lost(text, word('!'), "a tag", "or remove the `!`"));
            }
            Event::Scalar(content, ScalarStyle::Literal | ScalarStyle::Folded, ..)
                if content.is_empty() =>
            {
                let header = span.start..span.start + text[span.clone()].trim_end().len();
                self.push(lost(text, header, "the start of a block", "or write its lines below"));
            }
            _ => {}
        }
    }

    /// Looks at what follows the `value` of `key`, which is a text without quotes.
    pub fn plain_value(&mut self, text: &str, key: &Range<usize>, value: &Range<usize>) {
        let blanks = [' ', '\t'];
        let rest = match value.is_empty() {
            true => text[key.end..].trim_start_matches(blanks).strip_prefix(':').unwrap_or(""),
            false => &text[value.end..],
        };
        let mut rest = rest.trim_start_matches(blanks);
        // A text goes on in the next line that has any, if that is indented further than its key. A
        // line with a colon is taken for a key that was commented out.
        if rest.starts_with('\n') {
            let content = rest.trim_start_matches(['\n', ' ']);
            let column = |at: usize| at - text[..at].rfind('\n').map_or(0, |end| end + 1);
            let has_colon = content.lines().next().is_some_and(|line| line.contains(':'));
            if !has_colon && column(text.len() - content.len()) > column(key.start) {
                rest = content;
            }
        }
        let after_signs = rest.trim_start_matches('#');
        if after_signs.len() < rest.len() && after_signs.starts_with(|c: char| !c.is_whitespace()) {
            let start = text.len() - rest.len();
            let comment = start..start + rest.find(['\n', '\r']).unwrap_or(rest.len());
            self.push(lost(text, comment, "a comment", "or a space after the `#` of a comment"));
        }
    }

    /// The faults, once the whole file has been read.
    pub fn finish(mut self, text: &str) -> Vec<Finding> {
        for anchor in std::mem::take(&mut self.unnamed).into_values() {
            self.push(lost(text, anchor, "an anchor", "or remove the anchor, which has no alias"));
        }
        self.found
    }

    fn push(&mut self, fault: Finding) {
        self.found.push(fault);
        thin(&mut self.found);
    }
}

fn lost(text: &str, span: Range<usize>, what: &str, or_else: &str) -> Finding {
    let title = format!(
        "YAML takes {} for {what}, and drops it from the text",
        quoted(&text[span.clone()])
    );
    Finding::new(Code::Syntax, title, span, format!("put the whole text in quotes, {or_else}"))
}
