//! Runs a folder through its container and the checks.

use crate::check::{Checker, Progress};
use crate::containers::{self, Listing, Receiver, Role};
use crate::folder::{Folder, shown_path};
use crate::lock::{LOCK_FILE, Lock, Suspects};
use crate::meaning;
use crate::model::{
    Catalog, Code, Finding, Findings, FolderLocale, Signature, SourceLocale, Translation,
};
use crate::options::{Options, Syntax};
use crate::reception::{Destination, Reception};
use crate::suggest::Suggester;
use crate::words::quoted;

/// The result of reading and checking a folder.
#[derive(Debug)]
pub struct CheckedFolder {
    /// The messages that have no fault. It is `None` if the source can't be read.
    pub catalog: Option<Catalog>,
    /// The locales, which are known even if the source can't be read.
    pub locales: Vec<FolderLocale>,
    /// What is wrong, or worth a look.
    pub findings: Findings,
    /// The folder's lock, if it has one that can be read.
    pub lock: Option<Lock>,
}

/// Reads and checks the catalog in `folder`.
pub fn read(folder: &dyn Folder, options: &Options) -> CheckedFolder {
    let mut findings = Findings::new(options.keeps_all());
    let lock = Lock::read(folder, &mut findings);
    let options = &Options { is_locked: options.is_locked || lock.is_some(), ..options.clone() };
    let Some(mut listing) = containers::open(folder, None, options, &mut findings) else {
        return CheckedFolder { catalog: None, locales: Vec::new(), findings, lock };
    };
    // Cargo watches the source's files, and a program that loads translations embeds them.
    if let (Some(source), Some(_)) = (listing.source, &lock) {
        listing.locales[source].files.push(LOCK_FILE.to_owned());
    }
    let mut reader =
        CatalogReader { folder, options, listing, findings, suspects: Suspects::default() };
    let read = reader.all(lock.as_ref());
    // The container's memory is freed before the catalog is put together.
    let (Listing { locales, source: index, dialect, .. }, mut findings) =
        ({ reader.listing }, reader.findings);
    let catalog = read.zip(index).map(|((source, translations), index)| {
        finish(locales.clone(), (index, dialect.syntax()), source, translations, &mut findings)
    });
    CheckedFolder { catalog, locales, findings, lock }
}

/// The catalog of locales that have all been read.
pub(crate) fn finish(
    locales: Vec<FolderLocale>,
    (source, syntax): (usize, Syntax),
    SourceLocale { signatures, .. }: SourceLocale,
    translations: Vec<Translation>,
    findings: &mut Findings,
) -> Catalog {
    let mut catalog = Catalog { locales, source, signatures, translations, syntax };
    meaning::read_scripts(&mut catalog);
    suggest_keys(&catalog, &mut findings.list);
    catalog
}

pub(crate) struct CatalogReader<'a> {
    pub(crate) folder: &'a dyn Folder,
    pub(crate) options: &'a Options,
    pub(crate) listing: Listing,
    pub(crate) findings: Findings,
    pub(crate) suspects: Suspects,
}

impl CatalogReader<'_> {
    /// The source, if it can be read, and the translation of each locale.
    pub(crate) fn all(&mut self, lock: Option<&Lock>) -> Option<(SourceLocale, Vec<Translation>)> {
        let (index, mut source) = (self.listing.source, SourceLocale::default());
        let is_whole = index
            .is_some_and(|at| self.receive(self.options, at, Destination::Source(&mut source)));
        // A fault may be why a pattern of `keys` matches nothing.
        let is_sound = is_whole && !self.findings.list.iter().any(Finding::is_fault);
        if let Some(lock) = lock.filter(|_| self.listing.dialect.syntax() != Syntax::Gettext) {
            self.suspects = Suspects::new(lock, &source, self.options);
        }
        let count = self.listing.locales.len();
        let translation = |at: usize| match is_whole {
            _ if Some(at) == index => Translation::default(),
            true => self.translation(at, &source),
            false => {
                self.receive(self.options, at, Destination::Nowhere);
                Translation::default()
            }
        };
        let translations = (0..count).map(translation).collect();
        // A gettext file for the source's language has texts for it too.
        if let Some(index) =
            index.filter(|_| is_whole && self.listing.dialect.syntax() == Syntax::Gettext)
        {
            let own = Options { deny_missing: false, ..self.options.clone() };
            let own = self.translation_with(&own, index, &source);
            own.messages
                .into_iter()
                .for_each(|(at, message)| source.signatures[at].message = message);
        }
        let keys = source.signatures.iter().map(|signature| &*signature.key);
        if let Some(pattern) = self.options.idle_pattern(keys).filter(|_| is_sound) {
            let title =
                format!("no key of the source matches {}", self.options.spell("keys", pattern));
            let help = match self.options.syntax {
                Syntax::I18next => {
                    "write `*` for any text, and start with the namespace of any file but \
                     `translation.json`, as in `common:tray.*`"
                }
                _ => "a pattern must match a whole key; write `*` for any text, as in `menu.*`",
            };
            self.findings.push(Finding::new(Code::Folder, title, 0..0, help));
        }
        is_whole.then_some((source, translations))
    }

    pub(crate) fn translation(&mut self, index: usize, source: &SourceLocale) -> Translation {
        self.translation_with(self.options, index, source)
    }

    fn translation_with(
        &mut self,
        options: &Options,
        index: usize,
        source: &SourceLocale,
    ) -> Translation {
        let mut progress = Progress::default();
        let is_whole =
            self.receive(options, index, Destination::Translation(source, &mut progress));
        let lists_missing = options.deny_missing && is_whole && self.findings.has_room(true);
        if options.deny_missing && is_whole && !lists_missing {
            self.findings.more += progress.count_missing(source);
        }
        let (translation, absent) = progress.finish(source);
        if lists_missing {
            absent.for_each(|signature| self.missing(index, signature));
        }
        translation
    }

    /// Reads the locale with this `index`, and tells whether all of it could be read.
    fn receive(&mut self, options: &Options, index: usize, destination: Destination<'_>) -> bool {
        let role = match destination {
            Destination::Source(_) => Role::Source,
            Destination::Translation(source, _) => Role::Translation(source),
            Destination::Nowhere => Role::Unchecked,
        };
        let checker = Checker::new(self.listing.locale(index), self.listing.dialect, options);
        let mut out = Reception::new(checker, destination, &self.suspects, &mut self.findings);
        let is_whole = self.listing.read((self.folder, options), index, role, &mut out);
        out.flush();
        is_whole && !out.is_full()
    }

    /// Reports a missing message under `missing = "deny"`. The excerpt is from the source, since
    /// the translation has no line to show.
    fn missing(&mut self, index: usize, signature: &Signature) {
        if !signature.has_text() {
            return;
        }
        let locale = self.listing.locale(index);
        let tag = locale.tag.to_string();
        let path = match &locale.files[..] {
            [file] if self.options.syntax != Syntax::RustI18n => {
                shown_path(self.folder.label(), file)
            }
            _ => tag.clone(),
        };
        let title = format!("`{path}` has no translation of `{}`", signature.label());
        let help = format!(
            "translate it, or remove {} to let it fall back",
            self.options.spell("missing", "deny")
        );
        let fault = Finding {
            key: Some(signature.key.clone()),
            ..Finding::new(Code::Missing, title, signature.span, help)
        };
        self.findings.add(&signature.document, Some(&tag), vec![fault]);
    }
}

fn suggest_keys(catalog: &Catalog, findings: &mut [Finding]) {
    let mut suggester = None;
    for finding in findings.iter_mut().filter(|finding| finding.code == Code::UnknownKey) {
        let suggester = suggester.get_or_insert_with(|| {
            Suggester::new(catalog.signatures.iter().map(|signature| &*signature.key))
        });
        if let Some(nearest) = finding.key.as_deref().and_then(|key| suggester.nearest(key)) {
            finding.help = format!("did you mean {}? If not, remove it", quoted(nearest)).into();
        }
    }
}
