//! The four rules, on commands as people write them. Each line of a table is a template.

use crate::commands::FMT_SHELL;

fn lines(table: &str) -> impl Iterator<Item = String> {
    table.trim().lines().map(|line| line.trim().replace('⏎', "\n"))
}

#[track_caller]
fn assert_fills(table: &str, value: &str, is_accepted: bool) {
    let results = lines(table).map(|code| (FMT_SHELL.fill(&code, &[value]), code));
    let wrong: Vec<_> = results.filter(|(result, _)| result.is_ok() != is_accepted).collect();
    assert!(wrong.is_empty(), "with {value:?}: {wrong:#?}");
}

#[test]
fn everyday_commands_take_an_awkward_name() {
    assert_fills(include_str!("../../cases/commands/everyday.txt"), "my file's (1).txt", true);
}

#[test]
fn no_text_may_stand_where_it_would_be_a_program_or_code() {
    assert_fills(include_str!("../../cases/commands/code.txt"), "a", false);
}

#[test]
fn a_value_is_not_an_option() {
    let guarded = r#"
        tool §
        tool -o §
        tool "§"
        tool ¤
        tool -- sub §
        tool $empty§
        tool {,}§
        tool ¶§
        sudo git fetch §
        find -- §
        cargo run -- §
        ssh § true
        ssh host ls §
        sh -c 'ls "$1"' sh §
        f() { shift; ls "$1"; }; f a §
        a=§; b=$a; ls "${b:-.}"
        ls "$(printf %s §)"
        printf '%s\n' § | while read -r name; do ls "$name"; done
        ls "$(dirname -- §)"
        tar -Qf §
    "#;
    assert_fills(guarded, "-x", false);
    assert_fills(guarded, "x-", true);

    let free = r#"
        tool -- § §/a ¤
        tool --name=§ ./§
        git log a -- b §
        grep -rne § .
        git commit -am §
        printf %s §
        echo a § >§
        echo §
        [ § = § ]
        tool ‡ -‡
        x=§
    "#;
    assert_fills(free, "-x", true);
}

#[test]
fn a_word_is_judged_as_it_is_once_filled() {
    let cases: [(&str, &[&str], bool); 14] = [
        ("tool §", &["-5"], true),
        ("tool §", &["-0.5"], true),
        ("tool §", &["-5x"], false),
        ("tool §x", &["-5"], false),
        ("tool §", &["-"], true),
        ("tool ∂", &["-"], false),
        ("tool §§", &["a", "-b"], true),
        ("tool §§", &["", "-b"], false),
        ("tool §§ §§", &["a", "b", "", "-d"], false),
        ("tool §-§", &["", "b"], false),
        ("tool §§-c", &["a", ""], true),
        ("tool §§-c", &["", ""], false),
        ("tool ‡§", &["a", "-b"], false),
        ("tool ¤", &["a¦-b"], false),
    ];
    for (code, values, is_accepted) in cases {
        assert_eq!(FMT_SHELL.fill(code, values).is_ok(), is_accepted, "{code} {values:?}");
    }
}

#[test]
fn an_integer_may_stand_in_code() {
    let places = "
        head -§ f
        tool --§
        sed -n §p f
        n=§; head -$n f
    ";
    assert_fills(places, "5", true);
    assert_fills(places, "-5", false);
    assert_fills(places, "a", false);
    assert_fills("awk 'NR == §'\npython3 -c 'print(§)'\ntool -x 'sleep §'", "-5", true);
    // Nothing is known to remove a second pair of quotes here.
    assert_eq!(FMT_SHELL.fill("tool ssh h sleep §", &["5"]).unwrap(), "tool ssh h sleep '5'");
}

#[test]
fn trust_lifts_every_rule_but_those_of_quoting() {
    assert_fills(
        "‡ a\nsudo ‡\n. ‡\nsh -c ‡\nssh h ‡\npython3 -c ‡\nexport ‡=a\ncurl ‡ | sh",
        "-x",
        true,
    );
    assert_fills("# ‡\necho $((‡))\necho `‡`\ntool ssh h cat ‡\n‡ -c §\n‡ -c 'cat §'", "a", false);
}

#[test]
fn a_negative_number_does_not_move_the_operands() {
    for code in ["ssh § touch x", "su § -c id", "timeout § sleep 1", "kill -9 §"] {
        assert!(FMT_SHELL.fill(code, &["-4"]).is_err(), "{code}");
        assert!(FMT_SHELL.fill(code, &["4"]).is_ok(), "{code}");
    }
}

#[test]
fn no_help_offers_trust_for_one_word_of_a_joined_script() {
    for code in [r#"r() { ssh h "$@"; }; r cat §"#, r#"c=(cat §); eval "${c[@]}""#] {
        let error = FMT_SHELL.fill(code, &["a"]).unwrap_err();
        assert!(!error.contains("trusted"), "{error}");
    }
}

#[test]
fn the_text_of_seds_a_and_i_arrives_whatever_it_starts_with() {
    if !crate::programs::installed(&["sed", "busybox"]) {
        return;
    }
    let mut arrived = 0;
    for value in ["\ne touch M", "\\\ne touch M", "\nw M", "\\", "\\n", " a", "a\ne touch M"] {
        for (sed, script) in ["sed", "busybox sed"]
            .into_iter()
            .flat_map(|sed| ["$a §", "1i §", "1a\\§"].map(|it| (sed, it)))
        {
            let code = format!("echo x | {sed} -e '{}' -e d", script.replace("\\§", "\\'§'"));
            let Ok(filled) = FMT_SHELL.fill(&code, &[value]) else {
                assert!(script.contains('\\'), "{code}: {value:?}");
                continue;
            };
            let printed = crate::stand_ins::Sandbox::new().printed(&["sh", "-c"], &filled);
            assert_eq!(printed, format!("{value}\n"), "{filled}");
            arrived += 1;
        }
    }
    assert!(arrived >= 28);
}
