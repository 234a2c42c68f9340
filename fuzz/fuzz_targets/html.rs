//! In a template that `fmt_html!` accepts, no value changes the tags that html5gum finds, or makes
//! a URL that runs code.
//!
//! The input is a template with `§` for each placeholder, a NUL, and the value.
#![no_main]

#[path = "../../tests/model/pages.rs"]
#[allow(dead_code)]
mod pages;

use html5gum::{DefaultEmitter, Token, Tokenizer};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (code, value) = input.split_once('\0').unwrap_or((input, "\"'><"));
    // A trusted value may run.
    match pages::Page::read(&code.replace('‡', "§")) {
        Ok(read) => {
            let (page, plain) = (read.fill(value, 1.0), read.fill("1", 1.0));
            assert!(str::from_utf8(page.as_bytes()).is_ok());
            let ((tags, scripts), expected) = (shape(&page), shape(&plain));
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
