//! Two locales that are made from the source, to try a layout before there are translations.

use slashfmt_locale::Tag;

use crate::folder::variant;
use crate::model::{Catalog, FolderLocale, MessagePart, MessageTree, Translation};

/// One has accents and is longer. The other runs from right to left.
const TAGS: [&str; 2] = ["en-XA", "ar-XB"];

const ACCENTED: [&str; 2] = ["åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž", "ÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ"];

/// What stands around a word to reverse it: an override, inside marks of a right-to-left text.
const REVERSAL: [&str; 2] = ["\u{200f}\u{202e}", "\u{202c}\u{200f}"];

/// Whether `name` is one of the pseudo-locales.
#[must_use]
pub fn is_pseudo(name: &str) -> bool {
    Tag::parse(name).is_some_and(|tag| TAGS.contains(&&*tag.to_string()))
}

/// Adds the pseudo-locales that `catalog` has no files for.
pub fn add_pseudo(catalog: &mut Catalog) {
    for (name, is_reversed) in TAGS.into_iter().zip([false, true]) {
        let place = catalog.locales.binary_search_by(|it| it.tag.to_string().as_str().cmp(name));
        let (Err(place), Some(tag)) = (place, Tag::parse(name)) else { continue };
        let sources = catalog.signatures.iter().enumerate().filter(|(_, it)| it.is_valid);
        let messages =
            sources.map(|(index, it)| (index, disguised(&it.message, is_reversed))).collect();
        let plural_tag = catalog.locales[catalog.source].plural_tag;
        let locale = FolderLocale::new(tag, variant(&tag), Vec::new());
        catalog.locales.insert(place, FolderLocale { plural_tag, is_made_up: true, ..locale });
        catalog.translations.insert(place, Translation { messages, ..Translation::default() });
        catalog.source += usize::from(place <= catalog.source);
    }
}

fn disguised(source: &MessageTree, is_reversed: bool) -> MessageTree {
    let mut message = source.clone();
    if !source.parts.is_empty() {
        let has_tags = source.as_written().contains('>');
        Disguise { is_reversed, has_tags, until: None }.message(&mut message);
    }
    if !source.parts.is_empty() && !is_reversed {
        let parts = std::mem::replace(&mut message.parts, vec![MessagePart::Text("[".into())]);
        for part in parts {
            match part {
                MessagePart::Text(text) => message.push_text(&text),
                other => message.push(other),
            }
        }
        message.push_text(&format!("{}]", "·".repeat((2 * length(source)).div_ceil(5))));
    }
    message
}

/// The most characters of text on one path through `message`.
fn length(message: &MessageTree) -> usize {
    let of = |part: &MessagePart| match part {
        MessagePart::Text(text) => text.chars().count(),
        MessagePart::Argument(_) => 0,
        MessagePart::Selector(it) => {
            it.arms.iter().map(|arm| length(&arm.message)).max().unwrap_or(0)
        }
    };
    message.parts.iter().map(of).sum()
}

/// Goes through a message in its order.
#[derive(Clone, Copy)]
struct Disguise {
    is_reversed: bool,
    has_tags: bool,
    /// Inside markup, which stays as it is: the text that ends it, and the quote that is open.
    until: Option<(&'static str, Option<char>)>,
}

impl Disguise {
    fn message(&mut self, message: &mut MessageTree) {
        for part in &mut message.parts {
            match part {
                MessagePart::Text(text) => *text = self.text(text),
                MessagePart::Argument(_) => {}
                MessagePart::Selector(selector) => {
                    let before = *self;
                    for arm in &mut selector.arms {
                        *self = before;
                        self.message(&mut arm.message);
                    }
                }
            }
        }
    }

    fn text(&mut self, mut rest: &str) -> String {
        let mut out = String::new();
        while let Some(first) = rest.chars().next() {
            let starts =
                |with: &str| rest.get(..with.len()).is_some_and(|it| it.eq_ignore_ascii_case(with));
            let word = |text: &str| text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len());
            let mut len = first.len_utf8();
            match (self.until, first) {
                (Some((end, Some(quote))), _) => {
                    self.until = Some((end, Some(quote).filter(|&it| it != first)))
                }
                (Some((">", None)), '"' | '\'') => self.until = Some((">", Some(first))),
                (Some((end, None)), _) if starts(end) => (self.until, len) = (None, end.len()),
                (Some(_), _) => {}
                (None, '<') if !self.has_tags => {}
                (None, '<') if starts("<script") => self.until = Some(("</script>", None)),
                (None, '<') if starts("<style") => self.until = Some(("</style>", None)),
                (None, '<')
                    if rest[1..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '/') =>
                {
                    self.until = Some((">", None))
                }
                // A character reference, or a placeholder that is left to the program.
                (None, '&' | '%' | '{' | '#') => len += word(&rest[1..]),
                (None, _) if first.is_alphabetic() => {
                    let (word, after) = rest.split_at(word(rest));
                    self.word(word, &mut out);
                    rest = after;
                    continue;
                }
                (None, _) => {}
            }
            out += &rest[..len];
            rest = &rest[len..];
        }
        out
    }

    fn word(self, word: &str, out: &mut String) {
        if self.is_reversed {
            return out.extend([REVERSAL[0], word, REVERSAL[1]]);
        }
        let accented = |c: char| {
            let letters = ACCENTED[usize::from(c.is_ascii_uppercase())];
            c.is_ascii_alphabetic()
                .then(|| letters.chars().nth(usize::from(c as u8 % 32 - 1)))
                .flatten()
        };
        out.extend(word.chars().map(|c| accented(c).unwrap_or(c)));
    }
}
