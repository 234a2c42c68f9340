//! Checks an HTML message, and records how each argument is to be escaped.

use std::collections::{HashMap, HashSet};

use slashfmt_core::html::HtmlSlot;
use slashfmt_core::syntax::{Compiled, Slot, SlotBuilder, Style};
use slashfmt_places::{Hole, HtmlToken, Outline, html_places, html_tokens, is_void_element};

use super::checker::Checker;
use super::links;
use super::paths::{self, MessagePath};
use crate::model::{Code, Finding, MessagePart, MessageTree, PrintedArgument, Signature};
use crate::words::clip;

/// The most placeholders with a format spec. Each is filled as an extra argument, and arguments are
/// numbered with a `u16`.
const MAX_FORMATS: usize = 10_000;

/// One path through a message, as a template.
struct PathTemplate<'a> {
    text: String,
    slots: Vec<Slot>,
    arguments: Vec<&'a PrintedArgument>,
}

impl<'a> PathTemplate<'a> {
    fn of(path: &MessagePath<'a>) -> Self {
        let (mut page, mut builder) = (
            Self { text: String::new(), slots: Vec::new(), arguments: Vec::new() },
            SlotBuilder::new(),
        );
        for part in &path.parts {
            if let MessagePart::Text(text) = part {
                page.text += text;
            } else {
                page.slots.push(builder.slot(page.text.len(), 0));
                page.arguments.extend(part.argument());
            }
        }
        page
    }

    fn compiled(&self) -> Compiled<'_> {
        Compiled { text: &self.text, slots: &self.slots }
    }

    /// Every tag and attribute, written as a finding would show it, and the first unbalanced tag.
    fn markup(&self) -> (Vec<String>, Option<String>) {
        let (mut used, mut open, mut unbalanced) = (Vec::new(), Vec::new(), None);
        let (mut tag, mut attribute) = (String::new(), String::new());
        html_tokens(&self.compiled(), |token| match token {
            HtmlToken::Start(name) => {
                tag = clip(name).to_ascii_lowercase();
                used.push(format!("<{tag}>"));
                open.extend((!is_void_element(tag.as_bytes())).then(|| tag.clone()));
            }
            // Outside SVG, a browser reads `<b/>` as `<b>`.
            HtmlToken::SelfClosing
                if open.last() == Some(&tag) && open.iter().any(|name| name == "svg") =>
            {
                drop(open.pop())
            }
            HtmlToken::SelfClosing => {}
            HtmlToken::End(name) => {
                tag = clip(name).to_ascii_lowercase();
                if open.pop().as_ref() != Some(&tag) {
                    unbalanced.get_or_insert_with(|| format!("</{tag}>"));
                }
            }
            HtmlToken::Attribute(name) => {
                attribute = clip(name).to_ascii_lowercase();
                used.push(format!("<{tag} {attribute}>"));
            }
            // A translator may change a title or a link, but no code.
            HtmlToken::Value(_) => {}
            HtmlToken::Code(value) => used.push(format!("<{tag} {attribute}=\"{value}\">")),
            HtmlToken::Program(program) => used.push(format!("<{tag}>{program}</{tag}>")),
        });
        (used, unbalanced.or_else(|| open.pop().map(|name| format!("<{name}>"))))
    }
}

impl Checker<'_> {
    /// Checks an HTML message. For a translation, `source` is what it is compared with. `label` is
    /// the message's name in findings.
    pub(super) fn check_html(
        &mut self,
        label: &str,
        message: &mut MessageTree,
        source: Option<&Signature>,
    ) {
        let mut formats = 0;
        message.walk(&mut |part| {
            if let MessagePart::Argument(argument) = part {
                formats += usize::from(argument.style != Style::PLAIN || argument.number.is_some());
            }
        });
        if formats > MAX_FORMATS {
            let title = format!("`{label}` has more than 10,000 placeholders with a format");
            let help = "split it into several messages";
            return self.found.push(Finding::new(Code::Limit, title, message.span, help));
        }
        // If there are too many paths, the check of the placeholders has reported that.
        let pages = |message| -> Vec<PathTemplate<'_>> {
            paths::all(message).unwrap_or_default().iter().map(PathTemplate::of).collect()
        };
        let own = pages(message);
        let model = source.map(|source| pages(&source.message));
        let result = places(label, message, &own).and_then(|places| {
            if let Some(model) = &model {
                compare(label, message, &own, model)?;
                self.found.extend(other_site(label, message, &own, model));
            }
            Ok(places)
        });
        match result {
            Ok(places) => message.walk_mut(&mut |part| {
                if let MessagePart::Argument(argument) = part {
                    argument.html_place =
                        places.get(&std::ptr::from_ref(argument)).map_or(0, |slot| slot.to_byte());
                }
            }),
            Err(fault) => self.found.push(*fault),
        }
    }
}

/// The context of each argument, by its address. It has to be the same on every path.
fn places(
    label: &str,
    message: &MessageTree,
    pages: &[PathTemplate<'_>],
) -> Result<HashMap<*const PrintedArgument, HtmlSlot>, Box<Finding>> {
    let mut places = HashMap::new();
    for page in pages {
        let judged =
            html_places(&Outline { template: page.compiled(), holes: &[Hole::value(&[])] });
        for (slot, (&argument, place)) in page.arguments.iter().zip(judged.places).enumerate() {
            // A message's arguments have no types, so a place that needs one is refused.
            let context = place.and_then(|place| {
                place.requirement(slot).map_or(Ok(place.slot), |(_, refusal)| Err(refusal))
            });
            let context = context.map_err(|refusal| {
                // The macro's own help may name `:raw`, which a translation does not have.
                let help = "put it into an element's text, or into a quoted attribute such as `title` or `href`";
                Finding::new(Code::Html, format!("in `{label}`, {}", refusal.summary()), argument.span, help)
            })?;
            if *places.entry(std::ptr::from_ref(argument)).or_insert(context) != context {
                let title = format!(
                    "in `{label}`, the kind of place where a placeholder stands depends on a selector"
                );
                return Err(Finding::new(
                    Code::Html,
                    title,
                    argument.span,
                    "keep each tag whole inside one arm",
                )
                .into());
            }
        }
        judged.ending.map_err(|refusal| {
            let title = format!("`{label}` does not end in an element's text");
            Finding::new(Code::Html, title, message.span, refusal.help())
        })?;
    }
    Ok(places)
}

/// The notice for a link that leads to a site which the `source` has no link to.
fn other_site(
    label: &str,
    message: &MessageTree,
    own: &[PathTemplate<'_>],
    source: &[PathTemplate<'_>],
) -> Option<Finding> {
    let sites = |page: &PathTemplate<'_>| links::sites(&page.compiled());
    let known: HashSet<String> = source.iter().flat_map(sites).collect();
    let site = own.iter().flat_map(sites).find(|site| !known.contains(site))?;
    let title = format!("`{label}` links to `{}`, which the source does not", clip(&site));
    let help = "check that the link is meant, or use the source's";
    Some(Finding::new(Code::Html, title, message.span, help).fault_if(false))
}

fn compare(
    label: &str,
    message: &MessageTree,
    own: &[PathTemplate<'_>],
    source: &[PathTemplate<'_>],
) -> Result<(), Box<Finding>> {
    let (allowed, unbalanced): (Vec<Vec<String>>, Vec<Option<String>>) =
        source.iter().map(PathTemplate::markup).unzip();
    let allowed: HashSet<&String> = allowed.iter().flatten().collect();
    for (used, lone) in own.iter().map(PathTemplate::markup) {
        let (title, help) = match (used.iter().find(|markup| !allowed.contains(markup)), lone) {
            (Some(foreign), _) => (
                format!("`{label}` has `{}`, which the source lacks", clip(foreign)),
                "use only the source's tags, attributes and code; for a less-than sign, write `&lt;`",
            ),
            // HTML lets some end tags be left out, and a source may do that.
            (None, Some(lone)) if unbalanced.iter().all(Option::is_none) => (
                format!("in `{label}`, `{lone}` is not balanced"),
                "give each tag its end tag, the innermost first",
            ),
            _ => continue,
        };
        return Err(Finding::new(Code::Html, title, message.span, help).into());
    }
    Ok(())
}
