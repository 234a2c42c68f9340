use slashfmt_catalog::Options;

use crate::{NONE, english, titles, titles_with};

const SOURCE: &str = "n = { one = 'a file', other = '{1} files in {2}' }";

/// The faults of a translation whose `categories` have all placeholders, beside `more`.
fn faults(tag: &str, categories: &str, more: &str) -> Vec<String> {
    let forms: String =
        categories.split_whitespace().map(|name| format!("{name} = '{{1}}{{2}}'\n")).collect();
    titles(&[
        ("en.toml", SOURCE.to_owned()),
        (&format!("{tag}.toml"), format!("[n]\n{forms}{more}")),
    ])
}

#[test]
fn categories_for_counts_up_to_1000_are_needed() {
    assert_eq!(
        faults("ru", "one other", ""),
        ["the plural `n` lacks `few` and `many`, which `ru` needs"]
    );
    assert_eq!(faults("de", "other", "one = ''"), ["the plural `n` lacks `one`, which `de` needs"]);
}

#[test]
fn rare_categories_and_those_of_fractions_are_optional() {
    for (tag, needed, optional) in [
        ("fr", "one other", "many"),
        ("cs", "one few other", "many"),
        ("ru", "one few many", "other"),
    ] {
        assert_eq!(faults(tag, needed, ""), NONE);
        assert_eq!(faults(tag, &format!("{needed} {optional}"), ""), NONE);
    }
}

#[test]
fn a_category_that_the_language_lacks_is_a_fault() {
    let expected = "`n.one` would never be used: `ja` has no plural category `one`";
    assert_eq!(faults("ja", "one other", ""), [expected]);
    assert_eq!(faults("ja", "other", "one = ''"), NONE);
}

#[test]
fn the_count_may_go_where_the_category_tells_it() {
    assert_eq!(faults("de", "other", "one = 'x'"), NONE);
    assert_eq!(faults("fr", "other", "one = 'x'"), NONE);
    assert_eq!(faults("cy", "zero one two few other", "many = '{2}'"), NONE);
    assert_eq!(faults("ru", "few many", "one = 'x'"), ["`n.one` drops the count, `{1}`"]);
    assert_eq!(faults("gd", "two few other", "one = 'x'"), ["`n.one` drops the count, `{1}`"]);
    assert_eq!(faults("fr", "one other", "many = '{2}'"), ["`n.many` drops the count, `{1}`"]);
}

#[test]
fn the_source_keeps_its_count_too() {
    let files = [("en.toml", "n = { one = '{1} file', other = 'files' }")];
    assert_eq!(titles(&files), ["`n.other` drops the count, `{1}`"]);
    assert_eq!(titles_with(&files, &Options { allow_unused: true, ..english() }), NONE);
}

#[test]
fn a_source_without_the_count_asks_for_none() {
    let source = ("en.toml", "n = { one = 'file', other = 'files' }");
    assert_eq!(titles(&[source, ("ru.toml", "n = { one = 'x', few = 'x', many = 'x' }")]), NONE);
}

#[test]
fn a_form_is_compared_with_its_own_category_or_else_other() {
    assert_eq!(faults("ru", "few many", "one = '{1}'"), NONE);
    assert_eq!(
        faults("ru", "one many", "few = '{1}'"),
        ["`n.few` drops `{2}`, which the source has"]
    );
    assert_eq!(
        faults("de", "other", "one = '{3}'"),
        ["`n.one` uses `{3}`, which the source lacks"]
    );
}

#[test]
fn plain_text_serves_a_language_with_one_category() {
    for name in ["ja.toml", "pr.toml"] {
        assert_eq!(titles(&[("en.toml", SOURCE), (name, "n = '{2}{1}'")]), NONE);
        assert_eq!(
            titles(&[("en.toml", SOURCE), (name, "n = '{2}'")]),
            ["`n` drops the count, `{1}`"]
        );
    }
}
