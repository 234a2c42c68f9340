//! Fills every message of a catalog from its packed table, and compares that with a walk through
//! the message's tree that follows the rule for selectors in docs/catalog-files.md.

use slashfmt_catalog::model::{
    ArmKey, Catalog, MessagePart, MessageTree, PrintedArgument, Selector, Signature,
};
use slashfmt_core::syntax::Style;
use slashfmt_locale::{Category, Operands, PluralRule, Tag};
use slashfmt_runtime::__private::locale::MessageTable;
use slashfmt_runtime::__private::{Arg, HtmlArg};

/// Each takes the arguments in turn: integers and text have separate paths through a selector.
const INTEGERS: [&i64; 6] = [&0, &1, &2, &-1, &21, &1_234_567];
const TEXTS: [&str; 6] = ["1", "1.0", "-12345.678", "female", "one", "<'&\">"];

pub fn check(catalog: &Catalog) {
    let tables = slashfmt_catalog::tables(catalog).unwrap();
    let values: Vec<(Arg<'_>, String)> = (INTEGERS.iter().map(|n| (Arg::of(n), n.to_string())))
        .chain(TEXTS.map(|text| (Arg::Str(text), text.to_owned())))
        .collect();
    for (index, (signature, table)) in catalog.signatures.iter().zip(&tables).enumerate().take(20) {
        if signature.parameters.is_empty() {
            continue;
        }
        for (locale, turn) in
            (0..catalog.locales.len()).flat_map(|at| (0..12).map(move |n| (at, n)))
        {
            let chosen = values.iter().cycle().skip(turn).take(signature.parameters.len());
            let (args, printed): (Vec<Arg<'_>>, Vec<&str>) =
                chosen.map(|(arg, text)| (*arg, text.as_str())).unzip();
            let body = MessageTable(table).body(locale);
            if signature.is_html {
                let args: Vec<HtmlArg<'_>> = args.into_iter().map(HtmlArg::Value).collect();
                let page = body.fill_html(&args);
                let is_spelled_out = signature.document.text.contains("<'&");
                assert!(is_spelled_out || !page.as_ref().contains(TEXTS[5]), "{page}");
                continue;
            }
            let filled = body.fill(&args);
            let Some(whole) = catalog.message(locale, index) else { continue };
            let walk = Walk { signature, whole, printed, tag: &catalog.locales[locale].plural_tag };
            if let Some(expected) = walk.text(whole) {
                assert_eq!(filled, expected, "{} {} {:?}", signature.key, walk.tag, walk.printed);
            }
        }
    }
}

struct Walk<'a> {
    signature: &'a Signature,
    whole: &'a MessageTree,
    /// The text of each parameter's value.
    printed: Vec<&'a str>,
    tag: &'a Tag,
}

impl Walk<'_> {
    /// It is `None` where the path meets what is not modelled: a spec, a localised number, a formula, a form
    /// that follows one of those, or a form `one` that may give way to `other`.
    fn text(&self, message: &MessageTree) -> Option<String> {
        let part = |part: &MessagePart| match part {
            MessagePart::Text(text) => Some(text.clone()),
            MessagePart::Argument(argument) => self.value(argument).map(str::to_owned),
            MessagePart::Selector(selector) => self.text(self.arm(selector)?),
        };
        message.parts.iter().map(part).collect()
    }

    fn value(&self, argument: &PrintedArgument) -> Option<&str> {
        let index = self.signature.parameters.iter().position(|it| it.name == argument.name);
        let is_plain = argument.style == Style::PLAIN && argument.number.is_none();
        is_plain.then(|| self.printed[index.expect("a text uses only the source's arguments")])
    }

    fn arm<'m>(&self, selector: &'m Selector) -> Option<&'m MessageTree> {
        let value = self.value(&selector.argument).filter(|_| selector.formula.is_none())?;
        let mut has_format = false;
        self.whole.walk(&mut |part| {
            let same = part.argument().filter(|it| it.name == selector.argument.name);
            has_format |= same.is_some_and(|it| it.style != Style::PLAIN || it.number.is_some());
        });
        let rule = if selector.is_ordinal { PluralRule::ordinal_of } else { PluralRule::of };
        let rule = rule(self.tag).unwrap_or(PluralRule::ROOT);
        let category = Operands::parse(value).map(|number| rule.category_of(&number));
        // The lowest rank wins: the exact number, then its category, then the text.
        let rank = |key: &ArmKey| match key {
            ArmKey::Exact(exact) if exact.parse::<f64>().ok() == Some(value.parse().ok()?) => {
                Some(0)
            }
            ArmKey::Category(other) if category == Some(*other) => Some(1),
            ArmKey::Category(other) if other.name() == value => Some(2),
            ArmKey::Text(text) if **text == *value => Some(2),
            _ => None,
        };
        let ranked = selector.arms.iter().filter_map(|arm| Some((rank(&arm.key)?, arm)));
        let best = ranked.min_by_key(|(rank, _)| *rank).map(|(_, arm)| arm);
        let arm = best.unwrap_or(&selector.arms[selector.default]);
        let [one, other] = [Category::One, Category::Other].map(ArmKey::Category);
        let may_give_way = match best {
            Some(_) => arm.key == one && !matches!(value, "1" | "21"),
            None => arm.key != other && selector.arms.iter().any(|arm| arm.key == one),
        };
        (!has_format && !may_give_way).then_some(&arm.message)
    }
}
