//! The tags and attributes of a template, for comparing a translation with its source.

use slashfmt_core::html::vocabulary::{Attribute, Content};
use slashfmt_core::syntax::Compiled;

use super::tokenizer::{HtmlState, Tokenizer};
use super::url::UrlStage;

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
/// `html_contexts` accepts.
pub fn html_tokens<'a>(template: &Compiled<'a>, mut visit: impl FnMut(HtmlToken<'a>)) {
    let (mut html, mut parts) = (Tokenizer::START, template.parts());
    loop {
        let part = parts.next_part();
        for byte in part.map_or(parts.rest(), |(text, _)| text).bytes() {
            let (before, start, end) = (html.state, html.part, html.offset);
            html.byte(byte);
            if core::mem::discriminant(&before) == core::mem::discriminant(&html.state) {
                continue;
            }
            let text = |start: usize| template.text.get(start..end).unwrap_or_default();
            match before {
                HtmlState::TagName if html.is_end_tag => visit(HtmlToken::End(text(start))),
                HtmlState::TagName => visit(HtmlToken::Start(text(start))),
                HtmlState::Content(content) if html.is_end_tag => {
                    if matches!(content, Content::Script | Content::Style) {
                        let program = template.text.get(start..html.part - "</".len());
                        visit(HtmlToken::Program(program.unwrap_or_default()));
                    }
                    visit(HtmlToken::End(text(html.part)));
                }
                HtmlState::AttributeName => visit(HtmlToken::Attribute(text(start))),
                HtmlState::Value(_) if is_code(&html) => visit(HtmlToken::Code(text(start))),
                HtmlState::Value(_) => visit(HtmlToken::Value(text(start))),
                HtmlState::BeforeAttribute if byte == b'>' && html.is_self_closing => {
                    visit(HtmlToken::SelfClosing)
                }
                _ => {}
            }
        }
        if part.is_none() {
            return;
        }
        html.hole(false);
    }
}

/// Whether the value that has just ended runs or loads code.
fn is_code(html: &Tokenizer) -> bool {
    match html.attribute() {
        Attribute::Harmless => false,
        // Unless a `<meta>` only describes the page, it can redirect to another.
        Attribute::Other => html.element.get() == b"meta",
        Attribute::Url => matches!(html.url.stage, UrlStage::Code | UrlStage::MediaType),
        Attribute::Setting
        | Attribute::CodeUrl
        | Attribute::Handler
        | Attribute::Style
        | Attribute::Document
        | Attribute::Animation => true,
    }
}
