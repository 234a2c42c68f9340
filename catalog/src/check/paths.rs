//! The paths through a message. A path takes one arm at each selector, so it is one of the texts
//! that the message can print.

use std::collections::BTreeSet;

use crate::model::{ArgumentName, Arm, ArmKey, MessagePart, MessageTree, Selector};

/// One way through a message.
#[derive(Default)]
pub(super) struct MessagePath<'a> {
    /// The selectors on the way, each with the arm that was taken.
    pub(super) turns: Vec<(&'a Selector, &'a Arm)>,
    /// The text and the arguments, in order.
    pub(super) parts: Vec<&'a MessagePart>,
    pub(super) is_broken: bool,
}

/// A chosen arm. It applies to every selector of the same kind on the same argument, since those
/// can't disagree.
type Choice<'a> = (&'a Selector, &'a ArmKey);

impl<'a> MessagePath<'a> {
    /// The path that takes the same arms as `other` where it can, and else the default ones.
    pub(super) fn like(message: &'a MessageTree, other: &MessagePath<'_>) -> Self {
        let choices: Vec<Choice<'_>> =
            other.turns.iter().map(|&(selector, arm)| (selector, &arm.key)).collect();
        let mut path = Self::default();
        path.follow(message, &choices, true, &mut 0);
        path
    }

    pub(super) fn printed(&self) -> BTreeSet<&'a ArgumentName> {
        let name = |part: &&'a MessagePart| {
            if let MessagePart::Argument(argument) = part { Some(&argument.name) } else { None }
        };
        self.parts.iter().filter_map(name).collect()
    }

    /// Follows `message` as far as `choices` decide, and returns the first selector that they
    /// don't.
    fn follow(
        &mut self,
        message: &'a MessageTree,
        choices: &[Choice<'_>],
        takes_default: bool,
        steps: &mut usize,
    ) -> Option<&'a Selector> {
        self.is_broken |= message.is_broken;
        *steps += 1 + message.parts.len();
        for part in &message.parts {
            let MessagePart::Selector(selector) = part else {
                self.parts.push(part);
                continue;
            };
            *steps += choices.len() + selector.arms.len();
            let is_same = |(other, _): &&Choice<'_>| {
                other.argument.name == selector.argument.name
                    && other.is_ordinal == selector.is_ordinal
                    && other.argument.offset == selector.argument.offset
            };
            let key = choices.iter().find(is_same).map(|&(_, key)| key);
            if key.is_none() && !takes_default {
                return Some(selector);
            }
            let arm = selector.arm(key);
            self.turns.push((selector, arm));
            if let open @ Some(_) = self.follow(&arm.message, choices, takes_default, steps) {
                return open;
            }
        }
        None
    }
}

/// The most selectors on different arguments along one path.
const MAX_CHOICES: usize = 32;

/// Every path through `message`, or `None` if there are too many to go through.
///
/// Their number can grow exponentially with the selectors, so the work is bounded by a multiple of
/// the message's size. That allows five plurals of three forms in a row, or hundreds of arms.
pub(super) fn all(message: &MessageTree) -> Option<Vec<MessagePath<'_>>> {
    fn branch<'a>(
        message: &'a MessageTree,
        choices: &mut Vec<Choice<'a>>,
        left: &mut usize,
        out: &mut Vec<MessagePath<'a>>,
    ) -> Option<()> {
        let (mut path, mut steps) = (MessagePath::default(), 0);
        let open = path.follow(message, choices, false, &mut steps);
        *left = left.checked_sub(steps).filter(|_| choices.len() <= MAX_CHOICES)?;
        let Some(selector) = open else {
            out.push(path);
            return Some(());
        };
        for arm in &selector.arms {
            choices.push((selector, &arm.key));
            branch(message, choices, left, out)?;
            choices.pop();
        }
        Some(())
    }
    const STEPS_PER_PART: usize = 2000;
    const MAX_STEPS: usize = 1 << 20;
    let (mut parts, mut out) = (1, Vec::new());
    message.walk(&mut |_| parts += 1);
    let mut left = (parts * STEPS_PER_PART).min(MAX_STEPS + 4 * parts);
    branch(message, &mut Vec::new(), &mut left, &mut out).map(|()| out)
}
