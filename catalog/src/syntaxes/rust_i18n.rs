//! rust-i18n's texts: `%{name}` is an argument, and all else is text.

use crate::model::{ArgumentName, MessagePart, MessageTree, PrintedArgument};

pub fn read(text: &str, message: &mut MessageTree) {
    let span = message.span;
    let (bytes, mut copied, mut open) = (text.as_bytes(), 0, None);
    let mut at = 0;
    while at < bytes.len() {
        match (bytes[at], open) {
            (b'%', _) => open = (bytes.get(at + 1) == Some(&b'{')).then_some(at),
            (b'}', Some(start)) => {
                open = None;
                if at > start + 2 {
                    message.push_text(&text[copied..start]);
                    let name = ArgumentName::Named(text[start + 2..at].into());
                    message.push(MessagePart::Argument(PrintedArgument::plain(
                        name,
                        span.within(start..at + 1),
                    )));
                    copied = at + 1;
                }
            }
            _ => {}
        }
        at += 1;
    }
    message.push_text(&text[copied..]);
}
