//! A packed message gives what a walk through its tree gives, and packing takes little room.

use fastrand::Rng;
use slashfmt_catalog::model::{ArgumentName, ArmKey, MessagePart, MessageTree};
use slashfmt_catalog::{Options, compile, read, tables};
use slashfmt_locale::{Category, Operands, PluralRule};
use slashfmt_runtime::__private::Arg;
use slashfmt_runtime::__private::locale::MessageTable;

use crate::{Memory, english};

fn options() -> Options {
    Options { allow_unused: true, ..english() }
}

/// A Fluent pattern. Its texts have lengths on both sides of what a byte and a dense table can hold.
fn pattern(rng: &mut Rng, depth: usize) -> String {
    let part = |rng: &mut Rng| match rng.u8(..if depth < 2 { 4 } else { 3 }) {
        0 => {
            "é".repeat(*rng.choice(&[1, 1, 2, 3, 63, 64, 70]).unwrap())
                + &"x".repeat(rng.usize(..2))
        }
        1 if rng.u8(..50) == 0 => "y".repeat(17_000),
        1 | 2 => format!("{{ ${} }}", rng.char('a'..='b')),
        _ => {
            let mut keys = ["0", "1", "1.5", "one", "few", "many", "other", "he", "she"];
            rng.shuffle(&mut keys);
            let count = rng.usize(1..5);
            let (name, default) = (rng.char('a'..='b'), rng.usize(..count));
            let arm = |(index, key): (usize, &&str)| {
                let star = if index == default { "*" } else { "" };
                format!("  {star}[{key}] {key}:{}\n", pattern(rng, depth + 1))
            };
            let arms: String = keys[..count].iter().enumerate().map(arm).collect();
            format!("{{ ${name} ->\n{arms}  }}")
        }
    };
    (0..rng.usize(1..4)).map(|_| part(rng)).collect()
}

fn walk(message: &MessageTree, rule: PluralRule, [a, b]: [&str; 2]) -> String {
    let value = |name: &ArgumentName| if *name == ArgumentName::Named("a".into()) { a } else { b };
    let text = |part: &MessagePart| match part {
        MessagePart::Text(text) => text.clone(),
        MessagePart::Argument(argument) => value(&argument.name).to_owned(),
        MessagePart::Selector(selector) => {
            let value = value(&selector.argument.name);
            let category: Option<Category> = Operands::parse(value).map(|n| rule.category_of(&n));
            let keys =
                [ArmKey::number(value), category.map(ArmKey::Category), Some(ArmKey::word(value))];
            let arm = keys
                .iter()
                .flatten()
                .find_map(|key| selector.arms.iter().find(|arm| arm.key == *key));
            walk(&arm.unwrap_or(&selector.arms[selector.default]).message, rule, [a, b])
        }
    };
    message.parts.iter().map(text).collect()
}

#[test]
fn a_table_gives_what_the_tree_gives() {
    const MESSAGES: usize = 60;
    let mut rng = Rng::with_seed(1);
    let mut file = |share: usize, start: &str| -> String {
        let keys: Vec<usize> = (0..MESSAGES).filter(|_| rng.usize(..100) < share).collect();
        keys.iter().map(|key| format!("k{key} = {start}{}\n", pattern(&mut rng, 0))).collect()
    };
    let mut files = vec![("en.ftl".to_owned(), file(100, "{ $a }{ $b }"))];
    files.extend(["fr", "ru", "ru-UA"].map(|tag| (format!("{tag}.ftl"), file(50, ""))));
    // Many locales without texts, so that some directories list runs.
    files.extend((100..150).map(|region| (format!("de-{region}.ftl"), String::new())));
    let files: Vec<(&str, &String)> = files.iter().map(|(name, text)| (&**name, text)).collect();
    let catalog = read(&Memory(&files), &options()).catalog.unwrap();
    let find = |tag: &str| {
        catalog.locales.iter().position(|locale| locale.tag.to_string() == tag).unwrap()
    };

    let values = ["0", "1", "2", "5", "21", "-1", "1.0", "1.50", "he", "few", "other", ""];
    let mut translated = 0;
    for (index, table) in tables(&catalog).unwrap().iter().enumerate() {
        for chain in
            [&["de-100"][..], &["de-149"], &["en"], &["fr"], &["ru", "ru-UA"], &["ru-UA", "ru"]]
        {
            let own = |tag: &&str| Some((find(tag), catalog.message(find(tag), index)?));
            let (supplier, message) = chain.iter().chain(&["en"]).find_map(own).unwrap();
            let rule = PluralRule::of(&catalog.locales[supplier].tag).unwrap();
            let body = MessageTable(table).body(find(chain[0]));
            assert_eq!(body.supplier(), supplier);
            translated += usize::from(supplier != catalog.source);
            for _ in 0..12 {
                let texts = [(); 2].map(|()| *rng.choice(&values).unwrap());
                let expected = walk(message, rule, texts);
                assert_eq!(
                    body.fill(&texts.map(Arg::Str)),
                    expected,
                    "k{index} {chain:?} {texts:?}"
                );
                if let [Ok(a), Ok(b)] = texts.map(str::parse::<i32>) {
                    assert_eq!(body.fill(&[Arg::of(&&a), Arg::of(&&b)]), expected);
                }
            }
        }
    }
    assert!(translated > MESSAGES, "{translated}");
}

#[test]
fn locales_that_lack_a_message_take_no_room_in_its_table() {
    let source: String = (0..200).map(|key| format!("k{key} = 'text'\n")).collect();
    let names: Vec<String> = (100..600).map(|region| format!("de-{region}.toml")).collect();
    let mut files = vec![("en.toml", &*source), ("de.toml", &*source)];
    files.extend(names.iter().map(|name| (&**name, "")));
    let packed = compile(&Memory(&files), &options()).unwrap();
    assert!(packed.messages.iter().all(|message| message.table.len() < 50));
}

#[test]
fn an_html_message_has_a_limit_on_its_formats() {
    let options = Options { html: Some("*".to_owned()), ..options() };
    let source = |count: usize| format!("k = '{}'", "{a:2}".repeat(count));
    assert!(compile(&Memory(&[("en.toml", source(10_000))]), &options).is_ok());
    let errors = compile(&Memory(&[("en.toml", source(10_001))]), &options).unwrap_err();
    assert!(errors[0].message.starts_with("`k` has more than 10,000 placeholders with a format"));
}

#[test]
fn a_short_text_cannot_ask_for_a_huge_result() {
    let text = |extra: usize| format!("k = '{}{{a:{extra}}}'", "{a:49000.999}".repeat(20));
    assert!(compile(&Memory(&[("en.toml", text(20)), ("de.toml", text(20))]), &options()).is_ok());
    for (source, translation) in [(21, 20), (20, 21)] {
        let files = [("en.toml", text(source)), ("de.toml", text(translation))];
        let errors = compile(&Memory(&files), &options()).unwrap_err();
        assert_eq!(errors.len(), 1);
        assert!(errors[0].message.starts_with("in `k`, widths and precisions add up to more"));
    }
}
