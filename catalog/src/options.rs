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
        let switches = [
            (self.syntax == Syntax::Dotnet, 'd'),
            (self.syntax == Syntax::RustI18n, 'r'),
            (self.is_strict_on_purpose, 's'),
            (self.allow_unused, 'u'),
            (self.lenient_plurals, 'p'),
            (self.deny_unknown, 'k'),
            (self.isolate, 'i'),
            (self.html.is_some(), 'h'),
            (self.domain.is_some(), 'o'),
        ];
        let letters: String =
            switches.iter().filter_map(|&(is_on, letter)| is_on.then_some(letter)).collect();
        let [domain, html] = [&self.domain, &self.html].map(|it| it.as_deref().unwrap_or_default());
        // No file's name has a slash, so no domain with files does.
        format!("{letters} {} {domain}/{html}", self.source)
    }

    /// The options that [`encode`](Self::encode) wrote.
    #[must_use]
    pub fn decode(encoded: &str) -> Self {
        let mut fields = encoded.splitn(3, ' ');
        let [letters, source, rest] = [(); 3].map(|()| fields.next().unwrap_or_default());
        let (domain, html) = rest.split_once('/').unwrap_or_default();
        let has = |letter: char| letters.contains(letter);
        Self {
            source: source.to_owned(),
            syntax: if has('d') {
                Syntax::Dotnet
            } else if has('r') {
                Syntax::RustI18n
            } else {
                Syntax::Strict
            },
            is_strict_on_purpose: has('s'),
            allow_unused: has('u'),
            lenient_plurals: has('p'),
            deny_unknown: has('k'),
            isolate: has('i'),
            html: has('h').then(|| html.to_owned()),
            domain: has('o').then(|| domain.to_owned()),
            ..Self::default()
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
}
