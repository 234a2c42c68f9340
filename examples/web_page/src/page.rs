//! The template, and the function `t` through which it reaches the messages.

use std::fmt::Display;
use std::sync::Arc;

use minijinja::value::Kwargs;
use minijinja::{Environment, Error, ErrorKind, State, Value, context};
use slashfmt::{Bundle, Translator};

mod messages {
    slashfmt::catalog!("locales", source = "en", macro_name = "t", html = "*_html");
}
use messages::Locale;

/// What a real site would read from its database. The name shows that values are escaped.
const USER: &str = "Ana <admin>";
const UNREAD: u32 = 1234;

pub struct Page {
    bundle: Arc<Bundle<Locale>>,
    templates: Environment<'static>,
}

impl Page {
    pub fn new(bundle: Bundle<Locale>) -> Result<Self, Error> {
        let (bundle, mut templates) = (Arc::new(bundle), Environment::new());
        // The ending `.html` makes minijinja escape every value that is not marked as safe.
        templates.add_template("page.html", include_str!("page.html"))?;
        let shared = Arc::clone(&bundle);
        templates.add_function("t", move |state: &State<'_, '_>, key: &str, args: Kwargs| {
            let lang = state.lookup("lang").unwrap_or_default();
            translate(shared.negotiate(lang.as_str().unwrap_or_default()), key, &args)
        });
        Ok(Self { bundle, templates })
    }

    /// The page in the language that best serves an `Accept-Language` value.
    pub fn render(&self, accept_language: &str) -> Result<String, Error> {
        let translator = self.bundle.negotiate(accept_language);
        let languages: Vec<Value> = (self.bundle.translators())
            .map(|language| context!(tag => language.tag(), name => language.native_name()))
            .collect();
        self.templates.get_template("page.html")?.render(context! {
            lang => translator.tag(),
            dir => if translator.is_rtl() { "rtl" } else { "ltr" },
            languages => languages,
            user => USER,
            unread => UNREAD,
        })
    }
}

fn translate(translator: Translator<'_, Locale>, key: &str, args: &Kwargs) -> Result<Value, Error> {
    let values: Vec<(&str, Value)> =
        args.args().map(|name| Ok((name, args.get(name)?))).collect::<Result<_, Error>>()?;
    let pairs: Vec<(&str, &dyn Display)> =
        values.iter().map(|(name, value)| (*name, value as &dyn Display)).collect();
    let text = (translator.lookup(key, &pairs))
        .map_err(|error| Error::new(ErrorKind::InvalidOperation, error.to_string()))?
        .into_owned();
    // This ending has to match the catalog's `html` option. Such a message has checked tags and
    // escaped arguments. Any other is plain text, which minijinja has yet to escape.
    Ok(if key.ends_with("_html") { Value::from_safe_string(text) } else { Value::from(text) })
}
