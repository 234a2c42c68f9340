//! Checks a message of the source, which decides what arguments its translations have.

use super::checker::Checker;

use crate::model::{Code, Finding, MessageEntry, Parameter, Signature, SourceLocale};

impl Checker<'_> {
    /// Adds a message to `source`, and gives its index unless its key is taken.
    pub fn source_entry(
        &mut self,
        entry: MessageEntry,
        source: &mut SourceLocale,
    ) -> Option<usize> {
        let MessageEntry { key, document, span, message, findings } = entry;
        self.found = findings;
        let parameters = Parameter::of(&message);
        let is_html = self.options.is_html(&key);
        let mut signature =
            Signature { key, document, span, parameters, message, is_html, is_valid: true };
        if let Some(first) = source.find(&signature.key) {
            self.found.push(self.duplicate(&signature, &source.signatures[first]));
            return None;
        }
        self.check_plurals(&|| signature.label(), &signature.message);
        self.check_limit(&|| signature.label(), &signature.message);
        self.check_parameters(&signature);
        if is_html {
            self.check_html(&signature.label(), &mut signature.message, None);
        }
        signature.is_valid = !self.has_fault();
        if signature.message.selectors().any(|selector| selector.formula.is_none()) {
            self.compare(&signature.message, &signature);
        }
        Some(source.push(signature))
    }

    fn duplicate(&self, signature: &Signature, first: &Signature) -> Finding {
        let (title, path) =
            (format!("duplicate key `{}`", signature.label()), &first.document.path);
        let mut help = "remove or rename one of the two".to_owned();
        if *path != signature.document.path && self.options.domain.is_none() {
            let name = path.rsplit('/').next().unwrap_or_default();
            let domain = self.options.spell("domain", name.split('.').next().unwrap_or_default());
            help += &format!("; if the files are for different programs, read one with {domain}");
        }
        Finding::new(Code::DuplicateKey, title, signature.span, help)
            .note(format!("the first is in `{path}`"))
    }
}
