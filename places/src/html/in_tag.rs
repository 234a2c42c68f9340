//! Judges the placeholders in a tag.

use alloc::vec::Vec;
use core::ops::Range;

use slashfmt_core::escape::Reason;
use slashfmt_core::html::HtmlContext;
use slashfmt_core::html::url::srcset_urls;

use super::attributes::{Element, Kind};
use super::code::{InScript, decoded, expressions, is_code_question};
use super::elements::{Language, is_heading};
use super::parse::{Attribute, Tag};
use super::place::{HtmlPlace, HtmlType, Judged};
use super::{css, reasons, url};
use crate::outline::Hole;
use crate::text::{HOLE, len_through, run_len};

/// A template, with a `HOLE` for each placeholder.
pub(super) struct Page<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) lower: &'a [u8],
    /// The hole at an index.
    pub(super) hole: &'a dyn Fn(usize) -> Hole,
    pub(super) has_datastar: bool,
}

/// A placeholder's index, its verdict, and the indices of the cause.
pub(super) type Judgement = (usize, Judged, Range<usize>);

impl Page<'_> {
    pub(super) fn holes(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        range.filter(|&at| self.bytes[at] == HOLE)
    }

    /// The character reference that the placeholder at `at` could complete.
    pub(super) fn open_reference(&self, at: usize) -> Option<Range<usize>> {
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'#';
        let start = self.bytes[..at].iter().rposition(|byte| !is_in_name(byte))?;
        (self.bytes[start] == b'&').then_some(start..at)
    }

    pub(super) fn tag(&self, tag: &Tag, found: &mut Vec<Judgement>) {
        for at in self.holes(tag.name.clone()) {
            let level =
                HtmlPlace::typed(HtmlContext::Heading, HtmlType::Integer, &reasons::TAG_NAME);
            let is_level = is_heading(&self.lower[tag.name.clone()]);
            found.push((
                at,
                if is_level { Ok(level) } else { Err(&reasons::TAG_NAME) },
                tag.opening(),
            ));
        }
        let element = Element::of(tag, self.lower, self.has_datastar);
        for attribute in &tag.attributes {
            for at in self.holes(attribute.name.clone()) {
                found.push((at, Err(&reasons::ATTRIBUTE_NAME), tag.opening()));
            }
            let value = attribute.value.clone().unwrap_or_default();
            if !self.bytes[value.clone()].contains(&HOLE) {
                continue;
            }
            let kind = element.kind(&self.lower[attribute.name.clone()]);
            let kind = if self.binds_markup(attribute, &value) { Kind::Sink } else { kind };
            let places = self.value(kind, value.clone());
            for (at, place) in self.holes(value).zip(places) {
                found.push(match self.open_reference(at) {
                    Some(reference) => (at, Err(&reasons::REFERENCE), reference),
                    None => (at, self.finished(at, place, attribute, kind), attribute.name.clone()),
                });
            }
        }
    }

    /// Whether this is Knockout's `data-bind`, with a binding that makes HTML or sets an attribute.
    fn binds_markup(&self, attribute: &Attribute, value: &Range<usize>) -> bool {
        let has =
            |word: &str| len_through(&self.lower[value.clone()], word.as_bytes()) < value.len();
        &self.lower[attribute.name.clone()] == b"data-bind"
            && ["html", "attr", "template", "component", "style"].into_iter().any(has)
    }

    /// The verdict on each placeholder of an attribute's value, if it were in quotes and not trusted.
    fn value(&self, kind: Kind, range: Range<usize>) -> Vec<Judged> {
        let (value, count) = (&self.lower[range.clone()], self.holes(range.clone()).count());
        let number = |reason: &'static Reason| Ok(HtmlPlace::number(reason));
        let code =
            Ok(HtmlPlace::typed(HtmlContext::Number, HtmlType::NumberOrBool, &reasons::CODE));
        let mut places = Vec::new();
        let others = match kind {
            Kind::Text => Ok(HtmlPlace::new(HtmlContext::Attribute)),
            Kind::Paint if value.len() == 1 => Ok(HtmlPlace::new(HtmlContext::Paint)),
            Kind::Paint => {
                // The id after `url(#` is a word like any other.
                let own = value.strip_prefix(b"url(#").unwrap_or(value);
                places = style(&[b"a:", own].concat());
                number(&reasons::STYLE)
            }
            Kind::Question if is_code_question(value) => code,
            Kind::Question => {
                let start = run_len(value, |byte| byte == HOLE || b"javascript".contains(&byte));
                let first = value[..start].iter().filter(|&&byte| byte == HOLE);
                places.extend(first.map(|_| Ok(HtmlPlace::new(HtmlContext::Question))));
                Ok(HtmlPlace::new(HtmlContext::Attribute))
            }
            Kind::Boolean if value.len() > 1 => Err(&reasons::PART_OF_BOOLEAN),
            Kind::Boolean => {
                Ok(HtmlPlace::typed(HtmlContext::Raw, HtmlType::Bool, &reasons::BOOLEAN))
            }
            Kind::Url | Kind::ImageUrl | Kind::CodeUrl => {
                return url::places(value, kind, range.start).into_iter().map(Ok).collect();
            }
            Kind::Srcset if value.len() == 1 => Ok(HtmlPlace::new(HtmlContext::Srcset)),
            Kind::Srcset => {
                let (srcset, _) = decoded(value);
                let mut end = 0;
                for candidate in srcset_urls(&srcset) {
                    let descriptors = srcset[end..candidate.start].iter().filter(|&&b| b == HOLE);
                    places.resize(places.len() + descriptors.count(), number(&reasons::DESCRIPTOR));
                    end = candidate.end;
                    let start = range.start + candidate.start;
                    for mut place in url::places(&srcset[candidate], Kind::ImageUrl, start) {
                        place.slot.is_in_srcset = true;
                        places.push(Ok(place));
                    }
                }
                number(&reasons::DESCRIPTOR)
            }
            Kind::Style => {
                places = style(value);
                number(&reasons::STYLE)
            }
            Kind::Script(language) => {
                let verdicts = expressions(&decoded(&self.bytes[range.clone()]).0, 0);
                for (at, verdict) in self.holes(range).zip(verdicts) {
                    places.push(
                        in_handler(verdict, language, (self.hole)(at)).unwrap_or(code.clone()),
                    );
                }
                code
            }
            Kind::Code => Ok(HtmlPlace::typed(
                HtmlContext::Number,
                HtmlType::NumberOrBool,
                &reasons::DIRECTIVE,
            )),
            Kind::Sink => Err(&reasons::SINK),
            Kind::Setting => number(&reasons::SETTING),
            Kind::Unknown => number(&reasons::UNLISTED),
        };
        places.resize(count, others);
        places
    }

    /// Takes the attribute's quotes into account, and the placeholder's `:trusted` and `?`.
    fn finished(&self, at: usize, place: Judged, attribute: &Attribute, kind: Kind) -> Judged {
        let hole = (self.hole)(at);
        let mut place = if hole.is_trusted { trusted(place) } else { place? };
        let is_flag = matches!(place.required, Some((HtmlType::Bool, _)));
        if attribute.quote.is_none() && !is_flag {
            if matches!(kind, Kind::Boolean | Kind::Sink) {
                return Err(&reasons::UNQUOTED);
            }
            place = HtmlPlace::number(&reasons::UNQUOTED);
        }
        place.slot.is_single_quoted = attribute.quote == Some(b'\'');
        match (hole.is_optional, is_flag) {
            (true, true) => return Err(&reasons::OPTIONAL_BOOLEAN),
            (false, false) => {}
            _ if attribute.value != Some(at..at + 1) => return Err(&reasons::OPTIONAL),
            _ => place.omitted = Some(self.omitted(attribute, at)?),
        }
        Ok(place)
    }

    /// How many bytes before and after the placeholder at `at` go if its attribute is left out.
    fn omitted(&self, attribute: &Attribute, at: usize) -> Result<[usize; 2], &'static Reason> {
        let (before, quote) =
            (&self.bytes[..attribute.name.start], usize::from(attribute.quote.is_some()));
        let (spaces, after) =
            (before.len() - before.trim_ascii_end().len(), self.bytes.get(at + 1 + quote..));
        let after = after.unwrap_or_default();
        // What is left must not join, as in `a=b/>`, or become a value, as in `a =b`.
        let spaces = match after {
            _ if spaces == 0
                || after.get(run_len(after, |b| b.is_ascii_whitespace())) == Some(&b'=') =>
            {
                None
            }
            [b'/', ..] => Some(0),
            [next, ..] if *next != b'>' && !next.is_ascii_whitespace() => None,
            _ => Some(spaces),
        };
        Ok([at - before.len() + spaces.ok_or(&reasons::CRAMPED)?, quote])
    }
}

/// The verdicts on the first placeholders of a `style` attribute, as far as it is understood.
fn style(value: &[u8]) -> Vec<Judged> {
    let place = |is_value: bool| {
        Ok(if is_value {
            HtmlPlace::new(HtmlContext::Style)
        } else {
            HtmlPlace::number(&reasons::STYLE)
        })
    };
    css::values(&decoded(value).0, true).into_iter().map(place).collect()
}

/// What `:trusted` makes of a verdict.
fn trusted(place: Judged) -> HtmlPlace {
    use HtmlContext::{Attribute, Base, Expression, JsonExpression, TrustedBase};
    match place.map(|place| (place.slot.context, place.required.map(|it| it.0), place)) {
        // JSON, and what a sink gets, stay values. And `false` must not turn an attribute on.
        Ok((Expression | JsonExpression, None, place) | (_, Some(HtmlType::Bool), place)) => place,
        Ok((Base, ..)) => HtmlPlace::new(TrustedBase),
        _ => HtmlPlace::new(Attribute),
    }
}

/// The verdict where an attribute's code expects an expression.
fn in_handler(verdict: InScript, language: Language, hole: Hole) -> Option<Judged> {
    let context = match language {
        Language::JavaScript => HtmlContext::Expression,
        Language::Json => HtmlContext::JsonExpression,
    };
    Some(match verdict {
        InScript::Other(_) => return None,
        InScript::Sink((reason, _)) if !hole.is_trusted => {
            Ok(HtmlPlace::typed(context, HtmlType::NumberOrBool, reason))
        }
        InScript::Sink(_) => Ok(HtmlPlace::new(context)),
        _ if hole.is_json => Ok(HtmlPlace::new(context)),
        _ => Ok(HtmlPlace::typed(context, HtmlType::NumberOrBool, &reasons::EXPRESSION)),
    })
}
