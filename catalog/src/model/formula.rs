//! A plural rule that a file brings along, as gettext's do.

use std::sync::OnceLock;

use slashfmt_locale::packed::{Instruction, TableWriter, evaluate, repeats_by_hundreds};
use slashfmt_locale::{Category, PluralRule};

type FormsByCategory = [Option<u64>; Category::ALL.len()];

/// Which form each count takes.
#[derive(Debug)]
pub struct Formula {
    /// The rule, as a packed message holds it.
    pub code: String,
    /// The first counts of each form: all of them, or one more than `Formula::EXAMPLES`.
    pub counts: Vec<Vec<u64>>,
    /// What `forms_by_category` found for the first rule that it was asked about.
    by_category: OnceLock<(PluralRule, Option<FormsByCategory>)>,
}

impl Formula {
    /// The most forms. A packed message names them as it does the categories.
    pub const MAX_FORMS: usize = Category::ALL.len();
    const EXAMPLES: usize = 3;

    /// The rule `code`, which is to choose among this many `forms`. It is tried on the counts that
    /// `msgfmt` tries, and on some large ones.
    ///
    /// # Errors
    ///
    /// A count that it fails for, with its result unless it divides by zero.
    pub fn new(code: String, forms: usize) -> Result<Self, (u64, Option<u64>)> {
        let mut counts = vec![Vec::new(); forms];
        for count in (0..=1000).chain((4..10).map(|power| 10_u64.pow(power))) {
            let form = evaluate(&code, count);
            let seen = form.and_then(|form| counts.get_mut(usize::try_from(form).ok()?));
            let seen = seen.ok_or((count, form))?;
            seen.extend((seen.len() <= Self::EXAMPLES).then_some(count));
        }
        Ok(Self { code, counts, by_category: OnceLock::new() })
    }

    /// `n != 1`: the rule of the msgids, and of a file that names none.
    #[must_use]
    pub fn english() -> Self {
        const IS_NOT: usize = 2;
        let mut code = String::new();
        for instruction in
            [Instruction::LoadCount, Instruction::WithNumber(IS_NOT, 1), Instruction::Done]
        {
            TableWriter(&mut code).instruction(instruction);
        }
        Self { code, counts: vec![vec![1], vec![0, 2, 3, 4]], by_category: OnceLock::new() }
    }

    /// The form of each of `rule`'s categories, if a count's category always tells its form. That holds
    /// for most files, and the category is quicker to find.
    pub(crate) fn forms_by_category(&self, rule: PluralRule) -> Option<FormsByCategory> {
        let find = || {
            let mut forms = FormsByCategory::default();
            // Past these, CLDR's rules single out only multiples of a thousand.
            let thousands = (1..=100).chain([1000]).map(|count| count * 1000);
            for count in (0..200).chain(thousands) {
                let form = evaluate(&self.code, count)?;
                (*forms[rule.category(count.into()) as usize].get_or_insert(form) == form)
                    .then_some(())?;
            }
            repeats_by_hundreds(&self.code).then_some(forms)
        };
        let (asked, forms) = self.by_category.get_or_init(|| (rule, find()));
        forms.filter(|_| *asked == rule)
    }

    /// "1", or "1, 21, 31, …".
    #[must_use]
    pub fn examples(&self, form: usize) -> String {
        let counts = self.counts[form].iter().enumerate();
        let shown = counts
            .map(|(at, count)| if at < Self::EXAMPLES { count.to_string() } else { "…".into() });
        shown.collect::<Vec<_>>().join(", ")
    }
}
