//! The tags and attributes of a template, for comparing a translation with its source.

use core::ops::Range;

use slashfmt_core::syntax::Compiled;

use super::attributes::{Element, Kind};
use super::code::is_code_question;
use super::elements::Content;
use super::parse::{Token, parse};
use super::url::runs;
use crate::text::Text;

/// A part of a tag. Names are as they are written, in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HtmlToken<'a> {
    /// A start tag's name.
    Start(&'a str),
    /// An end tag's name.
    End(&'a str),
    /// The name of an attribute of the last tag.
    Attribute(&'a str),
    /// The last attribute's value, as it is written but without its placeholders.
    Value(&'a str),
    /// In place of `Value`, a value that runs or loads code.
    Code(&'a str),
    /// The content of a `<script>` or a `<style>`, without its placeholders.
    Program(&'a str),
    /// The last tag ends in `/>`.
    SelfClosing,
}

/// Calls `visit` with each token, in order. The list is only reliable for a template that
/// `html_places` accepts.
pub fn html_tokens<'a>(template: &Compiled<'a>, mut visit: impl FnMut(HtmlToken<'a>)) {
    let text = Text::of_holes(*template);
    let bytes = text.bytes.to_ascii_lowercase();
    let written = |range: &Range<usize>| &template.text[text.cause(range.clone())];
    for token in parse(&bytes).0 {
        let tag = match token {
            Token::Tag(tag) => tag,
            Token::Content { range, kind: Content::Script | Content::Style, .. } => {
                visit(HtmlToken::Program(written(&range)));
                continue;
            }
            _ => continue,
        };
        let name = written(&tag.name);
        visit(if tag.is_end { HtmlToken::End(name) } else { HtmlToken::Start(name) });
        let element = Element::of(&tag, &bytes, false);
        for attribute in &tag.attributes {
            visit(HtmlToken::Attribute(written(&attribute.name)));
            let Some(value) = &attribute.value else { continue };
            let is_code = match element.kind(&bytes[attribute.name.clone()]) {
                Kind::Text | Kind::Boolean | Kind::Srcset | Kind::Paint | Kind::Unknown => false,
                Kind::Question => is_code_question(&bytes[value.clone()]),
                Kind::Url | Kind::ImageUrl => runs(&bytes[value.clone()]),
                _ => true,
            };
            visit(if is_code {
                HtmlToken::Code(written(value))
            } else {
                HtmlToken::Value(written(value))
            });
        }
        if tag.is_self_closing {
            visit(HtmlToken::SelfClosing);
        }
    }
}
