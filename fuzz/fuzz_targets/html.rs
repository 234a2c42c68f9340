//! In a template that `fmt_html!` accepts, no value changes the tags that html5gum finds, or makes
//! a URL that runs code.
//!
//! The input is a template with `§` for each placeholder, a NUL, and the value.
#![no_main]

use html5gum::{DefaultEmitter, Token, Tokenizer};
use slashfmt_core::html::HtmlContext;
use slashfmt_core::syntax::{Compiled, Slot};
use slashfmt_places::{Hole, Outline, html_contexts};
use slashfmt_runtime::__private::{Arg, HtmlArg, format_html};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (code, value) = input.split_once('\0').unwrap_or((input, "\"'><"));
    let mut slots: Vec<Slot> = code.split('§').map(|text| (text.len() as u32, 0)).collect();
    slots.pop();
    let template = Compiled { text: &code.replace('§', ""), slots: &slots };

    let mut contexts = vec![Ok(HtmlContext::Raw); slots.len()];
    let ending = html_contexts(&Outline { template, holes: &[Hole::value(&[])] }, &mut contexts);
    let stored = contexts.into_iter().map(|context| context.map(|context| context as u8));
    match ending.and(stored.collect::<Result<Vec<u8>, _>>()) {
        Ok(contexts) => {
            let fill =
                |value| format_html(&template, &contexts, &[HtmlArg::Value(Arg::Str(value))]);
            let (page, plain) = (fill(value), fill("1"));
            assert!(str::from_utf8(page.as_ref().as_bytes()).is_ok());
            let ((tags, scripts), expected) = (shape(page.as_ref()), shape(plain.as_ref()));
            assert_eq!(tags, expected.0, "{page}");
            assert!(scripts <= expected.1, "{page}");
        }
        Err(refusal) => assert!(!refusal.help().is_empty()),
    }
});

/// All that is not text or an attribute's value, and the number of URLs that run code.
fn shape(page: &str) -> (Vec<String>, usize) {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut tags, mut scripts) = (Vec::new(), 0);
    for Ok(token) in Tokenizer::new_with_emitter(page, emitter) {
        match token {
            Token::StartTag(tag) => {
                tags.push(format!("<{:?} {:?}", tag.name, tag.attributes.keys()));
                let urls = [&b"href"[..], b"src"].map(|name| tag.attributes.get(name));
                scripts += urls.into_iter().flatten().filter(|url| runs_code(url)).count();
            }
            Token::EndTag(tag) => tags.push(format!("</{:?}", tag.name)),
            Token::Comment(_) | Token::Doctype(_) | Token::ProcessingInstruction(_) => {
                tags.push("<!".to_owned())
            }
            Token::String(_) | Token::Error(_) => {}
        }
    }
    (tags, scripts)
}

/// A browser drops the blanks before a URL, and tabs and line breaks anywhere in it.
fn runs_code(url: &[u8]) -> bool {
    let kept =
        url.iter().skip_while(|&&byte| byte <= b' ').filter(|byte| !b"\t\n\r".contains(byte));
    let url: Vec<u8> = kept.map(u8::to_ascii_lowercase).collect();
    url.starts_with(b"javascript:") || url.starts_with(b"data:")
}
