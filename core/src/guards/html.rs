//! The guards for values in HTML. The layer `Html` only replaces characters, so where `fmt_html!`
//! would neutralise a value, these refuse it.

use crate::escape::Reason;
use crate::guards::rule::{Candidate, rule};
use crate::html::{HtmlContext, HtmlSlot, url, words};

rule!(HTML_URL {
    joins: false,
    summary: "for a URL, which must be relative, or `http`, `https`, `mailto` or `tel`",
    help: "use `fmt_html!`, which replaces any other; if you trust the URL, write `{1:trusted}`",
    check: whole_url,
});

rule!(HTML_LABEL {
    joins: false,
    summary: "in a host's name, where it must be one label of letters, digits and `-`",
    help: "make the placeholder the whole attribute, and pass the whole URL",
    check: |candidate| accept(url::is_label(candidate.value)),
});

/// [`HTML_STYLE`]'s data for SVG's `fill` or the like, which also takes a colour's function.
pub const PAINT: u64 = 1;

rule!(HTML_STYLE {
    joins: false,
    summary: "in a style, where it must be a number, one word or a `#hex` colour",
    help: "give each word a placeholder of its own, or choose a `class` with the value",
    check: |candidate| accept(match candidate.data {
        PAINT => words::is_paint(candidate.value),
        _ => words::is_style_word(candidate.value),
    }),
});

rule!(HTML_QUESTION {
    joins: false,
    summary: "at the start of `hx-confirm`, where `js:` or `javascript:` would make htmx run it",
    help: "write a word or a space before the placeholder",
    check: |candidate| {
        let start = candidate.value.split_inclusive(':').next().unwrap_or_default();
        accept(!words::CODE_PREFIXES.iter().any(|prefix| prefix.contains(start)))
    },
});

rule!(HTML_HEADING {
    joins: false,
    summary: "for a heading's level, which is 1 to 6",
    help: "pass `level.clamp(1, 6)`",
    check: |candidate| accept(matches!(candidate.value.as_bytes(), [b'1'..=b'6'])),
});

/// Bits of [`HTML_NUMBER`]'s data: `true` and `false` pass too, and JavaScript will read the value.
pub const OR_BOOL: u64 = 1;
pub const IN_SCRIPT: u64 = 2;

rule!(HTML_NUMBER {
    joins: false,
    summary: "in a part of a page where only a number is data",
    help: "use `fmt_html!`, whose error for this place shows how to pass other values",
    check: number,
});

rule!(HTML_JSON_IN_SCRIPT {
    joins: false,
    summary: "in a `<script>`, which `</script` or `<!--` would break even inside a string",
    help: "use the layer `JavaScriptString`, or `fmt_html!`",
    // In `<svg>`, any tag would do.
    check: |candidate| none_at(candidate.value, |rest| match rest {
        [b'<', b'/' | b'!' | b'?' | b'a'..=b'z' | b'A'..=b'Z', ..] => true,
        _ => starts_reference(rest),
    }),
});

/// [`HTML_JSON_IN_MARKUP`]'s data in an attribute, which is in single quotes.
pub const IN_ATTRIBUTE: u64 = 1;

rule!(HTML_JSON_IN_MARKUP {
    joins: false,
    summary: "in HTML, where JSON's escapes don't keep it from being read as markup",
    help: "make the JSON in a call of its own, and insert that with `fmt_html!`",
    check: |candidate| none_at(candidate.value, |rest| match rest {
        [b'<' | b'>', ..] => candidate.data != IN_ATTRIBUTE,
        [b'\'', ..] => candidate.data == IN_ATTRIBUTE,
        _ => starts_reference(rest),
    }),
});

const TRAILING_SLASH: Reason = Reason {
    summary: "before a `/`, where a slash at its own end could make a host of what follows",
    help: "pass it without that slash, or use `fmt_html!`, which removes it",
};

const ROUNDED: Reason = Reason {
    summary: "in JavaScript, which would round so large an integer",
    help: "use `fmt_html!`, which writes it as a string",
};

fn accept(is_accepted: bool) -> Result<(), usize> {
    if is_accepted { Ok(()) } else { Err(0) }
}

fn none_at(value: &str, is_refused: impl Fn(&[u8]) -> bool) -> Result<(), usize> {
    (0..value.len()).find(|&at| is_refused(&value.as_bytes()[at..])).map_or(Ok(()), Err)
}

/// No named character reference is shorter than two characters.
fn starts_reference(text: &[u8]) -> bool {
    matches!(text, [b'&', b'#', ..])
        || matches!(text, [b'&', a, b, ..] if a.is_ascii_alphabetic() && b.is_ascii_alphanumeric())
}

/// The data is the byte of the place's `HtmlSlot`.
fn whole_url(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let (value, slot) = (candidate.value, HtmlSlot::from_byte(candidate.data as u8));
    if slot.is_in_srcset {
        let is_one = url::srcset_urls(value.as_bytes()).next() == Some(0..value.len());
        accept(is_one || slot.context == HtmlContext::Base && value.is_empty())?;
    }
    accept(match slot.context {
        HtmlContext::Srcset => {
            url::srcset_urls(value.as_bytes()).all(|range| url::is_harmless_image(&value[range]))
        }
        HtmlContext::ImageUrl => url::is_harmless_image(value),
        HtmlContext::Base | HtmlContext::TrustedBase => {
            let is_trusted = slot.context == HtmlContext::TrustedBase;
            let base = if is_trusted {
                url::trusted_base(value)
            } else {
                url::base(value).ok_or(0_usize)?
            };
            candidate.reason = &TRAILING_SLASH;
            base == value
        }
        _ => url::is_harmless(value),
    })
}

fn number(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let value = candidate.value;
    if candidate.data & OR_BOOL != 0 && matches!(value, "true" | "false") {
        return Ok(());
    }
    // After another `-`, a sign would make `--`.
    let is_script = candidate.data & IN_SCRIPT != 0;
    let may_have_sign = !(is_script && candidate.before.ends_with('-'));
    let digits = value.strip_prefix('-').filter(|_| may_have_sign).unwrap_or(value);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    // JavaScript reads `010` as eight.
    let is_octal = is_script && whole.len() > 1 && whole.starts_with('0');
    accept(is_digits(whole) && is_digits(fraction) && !is_octal)?;
    candidate.reason = &ROUNDED;
    accept(!is_script || whole.parse().is_ok_and(|whole: u128| whole <= words::MAX_EXACT))
}
