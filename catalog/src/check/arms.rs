//! Finds a misspelt arm in a translation, such as `femal` for `female`, which would never be taken.

use std::collections::{BTreeMap, BTreeSet};

use slashfmt_core::diagnostic::edit_distance;

use super::checker::Checker;
use crate::model::{
    ArgumentName, ArmKey, CatalogFinding, Code, MessagePart, MessageTree, Signature, Span,
};
use crate::words::quoted;

/// The most arms of the source that an arm is compared with, which keeps the time linear.
const COMPARED: usize = 20;

impl Checker<'_> {
    /// Reports such an arm as a notice only, since a language may need an arm that the source
    /// lacks.
    pub(super) fn check_arm_names(&mut self, message: &MessageTree, signature: &Signature) {
        let own = text_arms(message);
        if own.is_empty() {
            return;
        }
        let source = text_arms(&signature.message);
        let lacking: BTreeSet<_> =
            source.keys().filter(|arm| !own.contains_key(arm)).take(COMPARED).collect();
        for (&(name, typed), &span) in own.iter().filter(|(arm, _)| !source.contains_key(arm)) {
            // Short names, such as `m` and `f`, are all one edit apart.
            let meant = lacking.iter().find(|(other, meant)| {
                *other == name && meant.len() > 3 && edit_distance(typed, meant) <= 1
            });
            if let Some((_, meant)) = meant {
                let (label, typed) = (signature.label(), quoted(typed));
                let title = format!("`{label}` has an arm for {typed}, which the source lacks");
                let help = format!("did you mean {}?", quoted(meant));
                self.found
                    .push(CatalogFinding::new(Code::SpareForm, title, span, help).fault_if(false));
            }
        }
    }
}

/// The span of each arm that matches a text, keyed by its selector's argument and that text.
fn text_arms(message: &MessageTree) -> BTreeMap<(&ArgumentName, &str), Span> {
    let mut arms = BTreeMap::new();
    message.walk(&mut |part| {
        let MessagePart::Selector(selector) = part else { return };
        for arm in &selector.arms {
            if let ArmKey::Text(text) = &arm.key {
                arms.entry((&selector.argument.name, &**text)).or_insert(arm.span);
            }
        }
    });
    arms
}
