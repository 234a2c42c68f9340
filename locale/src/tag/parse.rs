//! Reads a tag as BCP 47, POSIX, Android and .NET spell it.

use super::{Subtag, Tag, cldr};

/// The POSIX modifiers that name a script, as in `sr@latin`.
const SCRIPT_MODIFIERS: [(&str, &[u8; 4]); 8] = [
    ("arabic", b"Arab"),
    ("cyrillic", b"Cyrl"),
    ("cyrl", b"Cyrl"),
    ("devanagari", b"Deva"),
    ("iqtelif", b"Latn"),
    ("latin", b"Latn"),
    ("latn", b"Latn"),
    ("shaw", b"Shaw"),
];

impl Tag {
    /// Reads `pt-BR`, `pt_br`, `pt-rBR`, `zh-Hans`, `sr@latin`, `de_DE.UTF-8` and the like.
    ///
    /// A character set, and extensions such as `-u-ca-buddhist`, don't affect which texts are
    /// shown, and are dropped.
    #[must_use]
    pub fn parse(text: &str) -> Option<Self> {
        Self::parse_with(text, |name| Self::from_subtags(name.split(['-', '_'])))
    }

    /// Reads the POSIX form `name.charset@modifier`, and leaves the name to `read_name`.
    pub(super) fn parse_with(text: &str, read_name: fn(&str) -> Option<Self>) -> Option<Self> {
        let (text, modifier) = split_off(text, '@');
        let (text, charset) = split_off(text, '.');
        let in_charset = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        if charset.is_some_and(|name| name.is_empty() || !name.bytes().all(in_charset)) {
            return None;
        }
        let mut tag = read_name(text)?;
        if let Some(modifier) = modifier {
            tag.read_modifier(modifier)?;
        }
        Some(tag)
    }

    /// Reads subtags that come in BCP 47's order.
    pub(super) fn from_subtags<'a>(subtags: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut subtags = subtags.peekable();
        let language =
            subtags.next().filter(|subtag| is_letters(subtag, 2) || is_letters(subtag, 3));
        let mut tag = Self::of(Subtag::new(language?, 0)?);
        if let Some(third) = subtags.next_if(|subtag| is_letters(subtag, 3)) {
            tag.read_three_letters(third)?;
        }
        if let Some(script) = subtags.next_if(|subtag| is_letters(subtag, 4)) {
            tag.script = Subtag::new(script, 1)?;
        }
        if let Some(region) = subtags.next_if(|subtag| tag.region.is_empty() && is_region(subtag)) {
            tag.region = Subtag::new(region, 3)?;
        }
        while let Some(variant) = subtags.next_if(|subtag| is_variant(subtag)) {
            tag.variants.push(variant)?;
        }
        tag.read_extensions(subtags)?;
        Some(tag)
    }

    /// A stricter [`parse`](Self::parse), for text that must name one locale and nothing else. The
    /// only character set that it accepts is UTF-8, so that `app.de` and `de.php` are not tags.
    #[must_use]
    pub fn parse_name(text: &str) -> Option<Self> {
        let charset = split_off(split_off(text, '@').0, '.').1;
        let is_utf8 =
            |name: &str| name.eq_ignore_ascii_case("utf-8") || name.eq_ignore_ascii_case("utf8");
        Self::parse(text).filter(|_| charset.is_none_or(is_utf8))
    }

    /// Three letters after the language: .NET's `zh-CHT`, BCP 47's `zh-yue`, or Android's `pt-rBR`.
    fn read_three_letters(&mut self, text: &str) -> Option<()> {
        let subtag = Subtag::new(text, 0)?;
        match (&self.language.0, &subtag.0) {
            (b"zh.", b"chs") => self.script = Subtag(*b"Hans"),
            (b"zh.", b"cht") => self.script = Subtag(*b"Hant"),
            (b"zh.", code) if code == b"cmn" || cldr::CHINESE.contains(code) => {
                self.language = subtag;
            }
            // Requiring capitals tells Android's region from a word, as in `pt-rev`.
            _ => match text.as_bytes() {
                [b'r', b'A'..=b'Z', b'A'..=b'Z'] => self.region = Subtag::new(&text[1..], 3)?,
                _ => return None,
            },
        }
        Some(())
    }

    /// Checks what follows the variants, and keeps its private-use part.
    fn read_extensions<'a>(&mut self, subtags: impl Iterator<Item = &'a str>) -> Option<()> {
        let (mut opened, mut private, mut awaits_value) = (false, false, false);
        for subtag in subtags {
            let opens = subtag.len() == 1 && !private;
            if !is_word(subtag) || (opens && awaits_value) || !(opens || opened) {
                return None;
            }
            (opened, awaits_value) = (true, opens);
            private |= subtag.eq_ignore_ascii_case("x");
            if private {
                self.variants.push(subtag)?;
            }
        }
        (!awaits_value).then_some(())
    }

    fn read_modifier(&mut self, modifier: &str) -> Option<()> {
        let is = |name: &str| modifier.eq_ignore_ascii_case(name);
        if let Some((_, script)) = SCRIPT_MODIFIERS.iter().find(|(name, _)| is(name)) {
            self.script = self.script.or(Subtag(**script));
        } else if is_variant(modifier) {
            self.variants.push(modifier)?;
        } else if !is("euro") {
            // A modifier of another length is no BCP 47 variant, so it goes under private use.
            if modifier.is_empty() || !modifier.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
                return None;
            }
            self.variants.push("x")?;
            for start in (0..modifier.len()).step_by(8) {
                self.variants.push(&modifier[start..modifier.len().min(start + 8)])?;
            }
        }
        Some(())
    }
}

fn split_off(text: &str, mark: char) -> (&str, Option<&str>) {
    text.split_once(mark).map_or((text, None), |(head, tail)| (head, Some(tail)))
}

pub(super) fn is_letters(text: &str, len: usize) -> bool {
    text.len() == len && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

pub(super) fn is_region(text: &str) -> bool {
    is_letters(text, 2) || (text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_word(text: &str) -> bool {
    (1..=8).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

pub(super) fn is_variant(text: &str) -> bool {
    is_word(text) && (text.len() > 4 || (text.len() == 4 && text.as_bytes()[0].is_ascii_digit()))
}
