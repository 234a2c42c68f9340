//! What the caller of `catalog!` can choose.

/// The options of one catalog.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The tag of the locale that the others are translated from, in any spelling.
    pub source: String,
    /// How the texts write their placeholders.
    pub syntax: Syntax,
    /// `faults = "fallback"`: a faulty translation counts as absent.
    pub skip_faults: bool,
    /// `unused = "allow"`: a text may drop placeholders.
    pub allow_unused: bool,
    /// `missing = "deny"`: every locale must have every message.
    pub deny_missing: bool,
    /// `syntax = "strict"` is written, so what looks like another tool's syntax is meant as text.
    pub is_strict_on_purpose: bool,
    /// `plurals = "lenient"`: a plural may lack a form, and its default arm is used instead.
    pub lenient_plurals: bool,
    /// `unknown = "deny"`: a key that the source lacks is a fault.
    pub deny_unknown: bool,
    /// `isolate = true`: Fluent's placeables get bidirectional isolation marks.
    pub isolate: bool,
    /// `locale = "explicit"`: every call of the macro must pass a locale.
    pub needs_locale: bool,
    /// `html = "*_html"`: the keys of the messages that are HTML. `*` stands for any text.
    pub html: Option<String>,
    /// `domain = "app"`: of the files in a locale's folder, only `app.*` are read.
    pub domain: Option<String>,
    /// `keys = "tray.*|app"`: only the messages whose keys match a pattern are checked and compiled.
    pub keys: Option<String>,
    /// `pseudo = true`: there are two more locales, which are made from the source.
    pub pseudo: bool,
    /// Whether translations are compared with a lock, or are about to be recorded in one.
    pub is_locked: bool,
    /// Whether the folder is loaded on top of a compiled catalog, and so needs no source of its
    /// own.
    pub is_overlay: bool,
    /// Who gets the findings.
    pub audience: Audience,
}

/// Who reads the findings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    /// The caller of `catalog!`, who sees the first faults and no notices.
    #[default]
    Compiler,
    /// A program that loads a folder, and gets all findings.
    Loader,
    /// The user of the `slashfmt` program, who gets all findings, and passes flags.
    Translator,
}

impl Options {
    /// The options that affect what the files mean, as one string. A program carries it, so that
    /// `Bundle::load` reads files as `catalog!` did.
    #[must_use]
    pub fn encode(&self) -> String {
        let letters: String = self
            .clone()
            .switches()
            .into_iter()
            .filter_map(|(is_on, letter)| is_on.then_some(letter))
            .collect();
        let texts = [&self.html, &self.domain, &self.keys]
            .map(|it| it.as_ref().map_or_else(String::new, |it| format!("={it}")));
        // No pattern or name that could match anything has a zero byte.
        format!("{letters}\0{}\0{}\0{}", self.syntax.name(), self.source, texts.join("\0"))
    }

    /// The options that [`encode`](Self::encode) wrote.
    #[must_use]
    pub fn decode(encoded: &str) -> Self {
        let mut fields = encoded.split('\0');
        let [letters, syntax, source] = [(); 3].map(|()| fields.next().unwrap_or_default());
        let [html, domain, keys] =
            [(); 3].map(|()| fields.next()?.strip_prefix('=').map(str::to_owned));
        let syntax = Syntax::named(syntax).unwrap_or_default();
        let mut options =
            Self { source: source.to_owned(), syntax, html, domain, keys, ..Self::default() };
        options
            .switches()
            .into_iter()
            .for_each(|(is_on, letter)| *is_on = letters.contains(letter));
        options
    }

    fn switches(&mut self) -> [(&mut bool, char); 8] {
        [
            (&mut self.is_strict_on_purpose, 's'),
            (&mut self.allow_unused, 'u'),
            (&mut self.lenient_plurals, 'p'),
            (&mut self.deny_unknown, 'k'),
            (&mut self.deny_missing, 'm'),
            (&mut self.isolate, 'i'),
            (&mut self.needs_locale, 'l'),
            (&mut self.pseudo, 'x'),
        ]
    }

    /// Sets an option as `catalog!` spells it, and tells whether there is such an option and value.
    pub fn set(&mut self, name: &str, value: &str) -> bool {
        match (name, value, Syntax::named(value)) {
            ("source", ..) => self.source = value.to_owned(),
            ("html", ..) => self.html = Some(value.to_owned()),
            ("domain", ..) => self.domain = Some(value.to_owned()),
            ("keys", ..) => self.keys = Some(value.to_owned()),
            ("syntax", _, Some(syntax)) => {
                (self.syntax, self.is_strict_on_purpose) = (syntax, syntax == Syntax::Strict)
            }
            ("faults", "fallback", _) => self.skip_faults = true,
            ("unused", "allow", _) => self.allow_unused = true,
            ("missing", "deny", _) => self.deny_missing = true,
            ("plurals", "lenient", _) => self.lenient_plurals = true,
            ("unknown", "deny", _) => self.deny_unknown = true,
            ("locale", "explicit", _) => self.needs_locale = true,
            ("isolate", "true" | "false", _) => self.isolate = value == "true",
            ("pseudo", "true" | "false", _) => self.pseudo = value == "true",
            _ => return false,
        }
        true
    }

    /// Whether the option `html` marks the message `key`.
    #[must_use]
    pub fn is_html(&self, key: &str) -> bool {
        self.html.as_ref().is_some_and(|pattern| matches(pattern, key))
    }

    /// Whether the option `keys` lets the message `key` be read.
    #[must_use]
    pub fn has_key(&self, key: &str) -> bool {
        self.keys.as_ref().is_none_or(|patterns| patterns.split('|').any(|it| matches(it, key)))
    }

    /// A pattern of the option `keys` that none of `keys` matches.
    pub(crate) fn idle_pattern<'a>(
        &self,
        keys: impl Iterator<Item = &'a str> + Clone,
    ) -> Option<&str> {
        self.keys
            .as_ref()?
            .split('|')
            .find(|pattern| !keys.clone().any(|key| matches(pattern, key)))
    }

    /// The help for a call whose `key` is not in the catalog, nor near to one that is.
    #[must_use]
    pub fn help_for_unknown(&self, key: &str) -> &'static str {
        match self.has_key(key) {
            true => "add it to the source locale's file",
            false => "the option `keys` leaves it out; add a pattern to that, with a `|` before it",
        }
    }

    /// How to set an option, for a help: `--name value` for the `slashfmt` program, and otherwise
    /// `name = "value"`.
    #[must_use]
    pub fn spell(&self, name: &str, value: &str) -> String {
        match self.audience {
            Audience::Translator => format!("`--{name} {value}`"),
            Audience::Compiler | Audience::Loader => format!("`{name} = \"{value}\"`"),
        }
    }

    /// Whether notices are wanted, and faults past the first hundred.
    pub(crate) fn keeps_all(&self) -> bool {
        self.audience != Audience::Compiler
    }

    /// Whether faulty translations are skipped. A skipped one counts as missing, so with
    /// `missing = "deny"` its fault stays an error.
    pub(crate) fn skips_faults(&self) -> bool {
        self.skip_faults && !self.deny_missing
    }
}

/// A way of writing placeholders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Syntax {
    /// slashfmt's own: `{1}` is the first argument, and a backslash escapes.
    #[default]
    Strict,
    /// That of .NET: `{0}` is the first argument, and a brace is doubled.
    Dotnet,
    /// That of rust-i18n: `%{name}`, and all else is text.
    RustI18n,
    /// ICU MessageFormat, as FormatJS reads it.
    Icu,
    /// That of i18next: `{{name}}` and `$t(key)`, with a key for each form of a plural.
    I18next,
    /// That of `format!`, in gettext's files.
    Gettext,
}

impl Syntax {
    /// The values of the option, in the order of the variants.
    pub const NAMES: [&str; 6] = ["strict", "dotnet", "rust-i18n", "icu", "i18next", "gettext"];
    const ALL: [Self; 6] =
        [Self::Strict, Self::Dotnet, Self::RustI18n, Self::Icu, Self::I18next, Self::Gettext];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|syntax| syntax.name() == name)
    }
}

/// Whether `key` matches `pattern`, in which `*` stands for any text.
fn matches(pattern: &str, key: &str) -> bool {
    let Some((first, others)) = pattern.split_once('*') else { return pattern == key };
    let (middle, last) = others.rsplit_once('*').unwrap_or(("", others));
    let inner = key.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    inner
        .and_then(|inner| {
            middle.split('*').try_fold(inner, |rest, part| Some(rest.split_once(part)?.1))
        })
        .is_some()
}
