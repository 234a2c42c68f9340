//! What a locale's name means, where it says too little or something else: `jp` is a country, and
//! `sr-CS` does not say its script. The locale keeps its tag in any case.

use std::collections::{HashMap, HashSet};

use slashfmt_locale::Tag;

use crate::model::{Catalog, Code, Finding, FolderLocale, MessagePart, MessageTree};

/// The codes of ISO 639-1, with those that it has withdrawn.
const TWO_LETTER_LANGUAGES: &str = "\
    aa ab ae af ak am an ar as av ay az ba be bg bh bi bm bn bo br bs ca ce ch co cr cs cu cv cy \
    da de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu \
    hy hz ia id ie ig ii ik in io is it iu iw ja ji jv jw ka kg ki kj kk kl km kn ko kr ks ku kv \
    kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mo mr ms mt my na nb nd ne ng nl nn no nr \
    nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg sh si sk sl sm sn so sq \
    sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi \
    yo za zh zu";

/// Whether `name` looks like a locale. It must have a two-letter language: three letters can be a
/// code too, but are more likely a name such as `old` or `src`.
pub fn is_named_as_locale(name: &str) -> bool {
    let language = name.split(['-', '_', '@']).next().unwrap_or_default();
    language.len() == 2 && !name.contains('.') && Tag::parse(name).is_some()
}

/// Whether `name` is a tag that starts with a language's two letters, as `de-CH` does and `ui` does not.
pub fn names_language(name: &str) -> bool {
    is_named_as_locale(name) && Tag::parse(name).is_some_and(|tag| is_language(tag.language()))
}

fn is_language(code: &str) -> bool {
    TWO_LETTER_LANGUAGES.split(' ').any(|known| known == code)
}

/// The notice for a locale whose name starts with no language's code. It has no file yet.
pub fn name_notice(locale: &FolderLocale) -> Option<Finding> {
    let (tag, code) = (locale.tag, locale.tag.language());
    if code.len() != 2 || is_language(code) {
        return None;
    }
    let (title, help) = match tag.for_country() {
        Some(meant) => (
            format!("`{code}` is a country's code, so `{tag}` is taken for `{meant}`"),
            format!("keep its texts under the name `{meant}`, as other tools expect"),
        ),
        None => (
            format!("`{code}` is no language's code, so no browser or system asks for `{tag}`"),
            "name the locale by its language, as in `el` for Greek, not by a country".to_owned(),
        ),
    };
    let notice = Finding::new(Code::FileName, title, 0..0, help).fault_if(false);
    Some(Finding { locale: Some(tag.to_string().into()), ..notice })
}

/// Gives each locale whose language has several scripts, and whose name has none, that of its texts.
pub fn read_scripts(catalog: &mut Catalog) {
    let mut kin: HashMap<String, usize> = HashMap::new();
    for locale in &catalog.locales {
        *kin.entry(locale.tag.canonical().language().to_owned()).or_default() += 1;
    }
    let named: HashSet<Tag> = catalog.locales.iter().map(|locale| locale.tag.canonical()).collect();
    for index in 0..catalog.locales.len() {
        let tag = catalog.locales[index].tag.canonical();
        // A lone `sr` is all the Serbian there is, and must serve those who ask for just that.
        let is_lone = kin[tag.language()] == 1 && tag.to_string() == tag.language();
        let has_choice = SCRIPTS.iter().any(|(script, _)| tag.in_other_script(script).is_some());
        let written = (has_choice && !is_lone).then(|| script_of(catalog, index)).flatten();
        // A locale that has the script in its name must not be displaced.
        let meaning = written.and_then(|script| tag.in_other_script(script));
        catalog.locales[index].meaning = meaning.filter(|it| !named.contains(it)).unwrap_or(tag);
    }
}

/// The scripts that one language may choose among, each with the range of its letters.
const SCRIPTS: [(&str, [char; 2]); 10] = [
    ("Latn", ['A', '\u{2af}']),
    ("Cyrl", ['\u{400}', '\u{52f}']),
    ("Arab", ['\u{600}', '\u{77f}']),
    ("Deva", ['\u{900}', '\u{97f}']),
    ("Guru", ['\u{a00}', '\u{a7f}']),
    ("Orya", ['\u{b00}', '\u{b7f}']),
    ("Telu", ['\u{c00}', '\u{c7f}']),
    ("Tfng", ['\u{2d30}', '\u{2d7f}']),
    ("Vaii", ['\u{a500}', '\u{a63f}']),
    ("Adlm", ['\u{1e900}', '\u{1e95f}']),
];

/// Fewer letters than this may all be in names such as "Wi-Fi", unless most messages have some.
const ENOUGH_LETTERS: usize = 100;

/// The script of nine in ten of a locale's letters. Copies of the source's texts don't count, since
/// platforms export those for what is not translated.
fn script_of(catalog: &Catalog, locale: usize) -> Option<&'static str> {
    let (mut counts, mut total, mut texts) = ([0_usize; SCRIPTS.len()], 0, 0);
    let mut count = |text: String| {
        texts += 1;
        for letter in text.chars().filter(|letter| letter.is_alphabetic()) {
            let script = SCRIPTS.iter().position(|(_, [from, to])| (from..=to).contains(&&letter));
            script.into_iter().for_each(|script| counts[script] += 1);
            total += 1;
        }
    };
    if locale == catalog.source {
        catalog.signatures.iter().for_each(|signature| count(words(&signature.message)));
    }
    for (index, message) in &catalog.translations[locale].messages {
        let text = words(message);
        if text != words(&catalog.signatures[*index].message) {
            count(text);
        }
    }
    if total < ENOUGH_LETTERS && 2 * texts <= catalog.signatures.len() {
        return None;
    }
    counts.iter().position(|&count| 10 * count > 9 * total).map(|script| SCRIPTS[script].0)
}

fn words(message: &MessageTree) -> String {
    let mut words = String::new();
    message.walk(&mut |part| {
        if let MessagePart::Text(text) = part {
            words.push_str(text);
        }
    });
    words
}
