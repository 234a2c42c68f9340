//! Finds what only a translation has, and is likely a slip: an arm such as `femal` or `weiblich`
//! for `female`, which would never be taken, or a precision, which cuts a text short.

use std::collections::{BTreeMap, BTreeSet};

use super::checker::Checker;
use crate::model::{
    ArgumentName, ArmKey, Code, Finding, MessagePart, MessageTree, Signature, Span,
};
use crate::suggest::edit_distance;
use crate::words::quoted;

/// The most arms of the source that an arm is compared with, which keeps the time linear.
const COMPARED: usize = 20;

impl Checker<'_> {
    /// Reports such an arm as a notice only, since a language may need an arm that the source
    /// lacks.
    pub(super) fn check_arm_names(&mut self, message: &MessageTree, signature: &Signature) {
        let own = text_arms(message, false);
        if own.is_empty() {
            return;
        }
        let source = text_arms(&signature.message, true);
        let lacking: BTreeSet<_> =
            source.keys().filter(|arm| !own.contains_key(arm)).take(COMPARED).collect();
        for (&(name, typed), &span) in own.iter().filter(|(arm, _)| !source.contains_key(arm)) {
            // Short names, such as `m` and `f`, are all one edit apart.
            let meant = lacking.iter().find(|(other, meant)| {
                *other == name && meant.len() > 3 && edit_distance(typed, meant) <= 1
            });
            let (label, typed) = (signature.label(), quoted(typed));
            let title = format!("`{label}` has an arm for {typed}, which the source lacks");
            let help = match meant {
                Some((_, meant)) => format!("did you mean {}?", quoted(meant)),
                None => "an arm's name is a value that the program passes: don't translate it, and check that a new one occurs"
                    .to_owned(),
            };
            self.found.push(Finding::new(Code::SpareForm, title, span, help).fault_if(false));
        }
    }

    /// Reports a precision on an argument that has none in the source.
    pub(super) fn check_precisions(&mut self, message: &MessageTree, signature: &Signature) {
        let own = precisions(message);
        if own.is_empty() {
            return;
        }
        let source = precisions(&signature.message);
        for (name, span) in own.into_iter().filter(|(name, _)| !source.contains_key(name)) {
            let (label, name) = (signature.label(), self.dialect.spell(name));
            let title = format!("`{label}` gives {name} a precision, which the source does not");
            let help = "remove it, unless you mean to round a number or to cut a text short";
            let notice = Finding::new(Code::ForeignPlaceholder, title, span, help);
            self.found.push(notice.fault_if(false));
        }
    }
}

/// Where each argument is first printed with a precision.
fn precisions(message: &MessageTree) -> BTreeMap<&ArgumentName, Span> {
    let mut found = BTreeMap::new();
    message.walk(&mut |part| {
        if let MessagePart::Argument(argument) = part
            && argument.style.precision().is_some()
        {
            found.entry(&argument.name).or_insert(argument.span);
        }
    });
    found
}

/// The span of each arm that matches a text, keyed by its selector's argument and that text. A
/// default arm is taken whatever its name is.
fn text_arms(message: &MessageTree, with_defaults: bool) -> BTreeMap<(&ArgumentName, &str), Span> {
    let mut arms = BTreeMap::new();
    message.walk(&mut |part| {
        let MessagePart::Selector(selector) = part else { return };
        for (index, arm) in selector.arms.iter().enumerate() {
            if let ArmKey::Text(text) = &arm.key
                && (with_defaults || index != selector.default)
            {
                arms.entry((&selector.argument.name, &**text)).or_insert(arm.span);
            }
        }
    });
    arms
}
