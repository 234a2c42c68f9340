//! Perl source, by itself and as the script of `perl -e`.

use slashfmt::Layer::{self, PerlString, PosixShell, Regex};
use slashfmt::{Escaper, fmt_escaped};

use crate::languages::{self, assert_refused};
use crate::programs::{installed, run};
use crate::random;
use crate::scripts::{assert_all, assert_guards, in_shell};
use crate::support::{Judged, count, fill, template, verdicts};

#[test]
fn safe_places() {
    let codes = [
        "print §;",
        r#"print "a\"b/#`q", 'c\'d' . §, §;"#,
        "my ($s, @y) = (§); $s && §",
        "$x < 2 * § if $y % § <= 1",
        "while (<STDIN>) { print § } <<>> . <$f> . §",
        "$h{§} = §; # done",
        "quit(§); $x =\n§",
        "$x=lc(§)",
        "sub f($) { print 'a', § } sub g; §",
        "#!/usr/bin/perl\n# it's\nprint §",
        "my %h = (y => 2, s=>3, format => 4); $h{q} . $o->y . §",
        "q(a(')b) . qq{\"} . qw/'/ . §",
        "s/'/\"/g; tr{'}{\"}; s(a) <'>; print § if /'/ or m#'#",
        "$x / 2 . $y[0] / $h{a} / f(1) / $i++ / 0xF / §",
        "$x // shift // §",
        "$#a + $#{$b} + $$ . $\" . $' . $/ . §",
        "print <<E, §;\n'\nE\nprint $fh <<~'A B';\n \"\n  A B\n§",
        "1;\n\n=head1 It's\n\n=cutlery\n=cut\n§",
        "-s $file and $x << 2 and §",
        "$c ? $x : lc(§); A: print(§); for my $x (Some::f(§)) { }",
        "my $x :Shared = lc(§)",
        "sub f(\"\") { } print §;",
        "open(my $f, '<:utf8', §) or die; open F, '>>', §;",
        "require strict; eval { f(§) }; do { 1 }; $o->system(§); %h = (exec => 'system')",
        "s/a/lc $1/e; $SIG{INT} = sub { 1 }; print sort { $a cmp $b } §",
        "$x <<E;\n§\nE",
        "f() * § . f * <STDIN> . §",
    ];
    for code in codes {
        assert!(verdicts(&[PerlString], code).iter().all(|v| *v == Judged::Safe), "{code}");
    }
}

#[test]
fn refused_places() {
    let rows: [(&str, &[&str]); 6] = [
        ("own quotes", &["print \"§\"", "print '§'", r#"print "a\"§"#, "$\" . \"§\"", "$' . '§'"]),
        (
            "quote-like",
            &[
                "qq(§)",
                "qw(§)",
                "qr(§)",
                "m(§)",
                "s(a)(§)",
                "tr(a)(§)",
                "y(a)(§)",
                "1q(§)",
                "/§/",
                "<§>",
                "print < §>",
                "$x <q>§>",
                "<A§>",
                "q=§=",
            ],
        ),
        ("comment", &["# §", "=pod\n§", "1;\n=head1 §", "__END__\n§"]),
        ("here-document", &["print <<E;\n§\nE", "print $fh <<E;\n E\n§\nE"]),
        ("right after", &["$§", "$ §", "@{§}", "*§", "&§", "\\§"]),
        (
            "more than one way",
            &[
                "q§",
                "<<§",
                "CORE::q(§)",
                "a'b . '§'",
                "a::'b . '§'",
                "${\"} . \"§\"",
                "sub f(\") { } print \"§\";",
                "sub f($;') { } print '§';",
                "format =\n§",
                "f / 2; §",
                "print $fh /2; §",
                "{ } /'/; §",
                "f %s; §",
                "f(<<A, <<B);\nA\nB\n§",
            ],
        ),
    ];
    for (summary, codes) in rows {
        assert_all(&[PerlString], Judged::Refused, codes);
        for code in codes.iter().filter(|code| !code.contains("$;'")) {
            let error = fill(&[PerlString], code, &["x"]).unwrap_err();
            assert!(error.to_string().contains(summary), "{code}: {error}");
        }
    }
}

#[test]
fn attributes_end_at_a_parenthesis() {
    let codes = [
        "my $x :Default(§);",
        "our ($x, @y) : A B(1, (§));",
        "state Some::Type $x:A(1):B(§)",
        "sub f :A(§) { }",
        "sub f(§) { }",
        "sub f(sub;§) { }",
    ];
    assert_refused(PerlString, "attribute", &codes);
    assert_refused(PerlString, "more than one way", &["my $x :A(\")\"); §"]);
}

#[test]
fn a_script_that_runs_text_takes_only_trusted_values() {
    #[rustfmt::skip]
    let runners = [
        "system 'ls', $v", "CORE::exec $v", "`ls`", "qx(ls)", "print <<`E`;\nls\nE\n", "eval $v", "do $v",
        "require $v", "use lib 'a'", "s/a/$v/ee", "$v->()", "&$v", "main->$v", "$h{a}(1)", "sort $v 1",
        "goto $v", "$SIG{INT} = $v", "push @INC, $v", "\"@{[ system $v ]}\"", "s/a/system $v/e",
        "IPC::Open2::open2($v)", "&CORE::readpipe($v)",
    ];
    let openers = ["open F, $v", "open(my $f, '-|', $v)", "open(my $f, \"<$v\")", "while (<>) { }"];
    for (summary, statements) in [("runs or loads", &runners[..]), ("may be a command", &openers)] {
        for statement in statements {
            assert_refused(PerlString, summary, &[&format!("my $v = §; {statement}")]);
            let trusted = format!("my $v = ‡; {statement}");
            assert!(languages::fill(&[PerlString], &trusted, &["a"]).is_ok(), "{statement}");
        }
    }
    assert_refused(PerlString, "runs or loads", &["`§`", "qx{§}", "system('cat ' . §)"]);
    assert_refused(PerlString, "code, file or class", &["eval(§)", "require §;", "§->new"]);
    assert!(languages::fill(&[PerlString], "system('‡')", &["a"]).is_err());
}

#[test]
fn the_whole_argument_of_system_is_a_script() {
    let script = languages::printing("a");
    let code = fmt_escaped!([PerlString], "system({script}) == 0 or exec {script};").unwrap();
    assert_eq!(code, r#"system("printf %s 'a'") == 0 or exec "printf %s 'a'";"#);
    assert!(fill(&[PerlString], "system(§)", &["ls"]).is_err());
}

#[test]
fn a_string_that_is_a_pattern_needs_that_layer() {
    let codes = ["$x =~ §", "$x !~ (§)", "split §, $x"];
    assert_refused(PerlString, "regular expression", &codes);
    assert_all(&[PerlString, Regex], Judged::Safe, &codes);
}

#[test]
fn a_regex_beside_a_string_is_inside_perl() {
    let code = |value: &str| fmt_escaped!([], "print {1} if /^{2}$/", "a" => [PerlString], value => [Regex]);
    assert_eq!(code("1.5 $x").unwrap(), r#"print "a" if /^1\.5\x20\$x$/"#);
    assert_eq!(code("a./").unwrap_err().offset(), Some(2));
    assert_eq!(code("me@host").unwrap_err().offset(), Some(2));
}

#[test]
fn lists_stand_where_a_string_may() {
    let (none, two): ([&str; 0], _) = ([], ["a", "$b"]);
    let code = fmt_escaped!([PerlString], "f({none...}); # it's\ng({two...})").unwrap();
    assert_eq!(code, "f(); # it's\ng(\"a\", \"\\$b\")");
}

#[test]
fn inside_a_shell_word() {
    assert_guards(&[PosixShell], &[("perl -e 'print '§", &["-15"], &["", "a", "1.f"])]);
    for code in ["perl -e §", "perl -e 'print \"'§'\"'", "perl -pe 's/a/'§'/'"] {
        assert!(fill(&[PosixShell], code, &["a"]).is_err(), "{code}");
    }
}

/// Terms that hold quotes or delimiters, and terms that only seem to.
#[rustfmt::skip]
const TERMS: &[&str] = &[
    "1", "$x", "$h{s}", "$h{y}{q}", "$a[0]", "$#a", "$#{$r}", "$\"", "$'", "$/", "$$", "$;", "@a", "%h",
    "'\"'", "\"'\"", "'\\''", "q(')", "q((\"))", "qq{'}", "q #\n(')", "q#'#", "q='=", "(qw/' \"/)", "/'/",
    "m{\"}x", "qr'\"'", "s/'/\"/", "s{'} {\"}g", "tr/'/\"/", "y(')(\")", "(y => 1)", "(s=>'/')", "one",
    "one()", "any /'/", "one / 1", "$x / 1", "$x /1", "$x++ / 1", "1./1", "$x // 1", "$x < 1", "$x <<1",
    "$x % 2", "$x %one", "$x & 1", "$x * 1", "&one", "*STDIN", "-s $x", "main->y", "&y", "do { 1 }",
    "do { 1 } / 1", "sub { 1 }", "sub ($) { 1 }", "[1]", "+{ q => 1 }", "<STDIN>", "<'>", "@{[1]}",
    "${\\1}", "main'one", "CORE::q(')", "$r->@*", "split(/'/)", "print($x /'/)",
];

/// Statements, with `¤` for a term.
#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "¤;", "$z = ¤ . ¤;", "f(¤, ¤);\n", "if (¤) { ¤ } ", "{ ¤ } /'/;", "# it's \"\n", "¤ and ¤;",
    "\n=pod\n\n'\n\n=cut\n", "f(<<E, ¤);\n'\nE\n", "f(<<~\"E\");\n \"\n E\n", "print $x <<E;\n'\nE\n",
    "my $w :A(');", "my $w = ¤;", "sub g(\") { } ", "L: ¤;", "$z = $x ? ¤ : ¤;",
];

#[rustfmt::skip]
const PLACES: &[&str] = &[
    "got(§);", "got(§);", "f(¤, got(§), ¤);", "got(§) if ¤ or 1;", "$z = $x ? got(§) : got(§);", "f(\"§\");",
    "f('§');", "f(q(§));", "f(qq{§});", "f(/§/);", "f(m!a§!);", "s/a/§/;", "s/^/§/e;", "f(<§>);", "# §\n",
    "f(<<E);\n§\nE\n", "\n=pod\n\n§\n\n=cut\n", "my $v :A(§);", "sub k :A(§) { } ", "f(\"$x§\");",
    "f(\"@{[ § ]}\");", "f(\"\\§\");", "f(/[§]/);", "f(/(?{§})/);", "f(¤ . §);", "f($h{§});",
];

const VALUES: &[&str] = &[
    "word",
    "7",
    "a b",
    "mkdir ran",
    ".mkdir(ran).",
    "'.mkdir(ran).'",
    "\".mkdir(ran).\"",
    ").mkdir(ran).q(",
    "}.mkdir(ran).q{",
    ">.mkdir(ran).<",
    "/,mkdir ran,/",
    "/;qx/mkdir ran/;/",
    "!,mkdir'ran',m!",
    "[mkdir ran]",
    "\"@{[mkdir ran]}\"",
    "\nE\nBEGIN{mkdir ran}\n",
    "); BEGIN{mkdir ran} #",
    ";BEGIN{mkdir ran}';BEGIN{mkdir ran});BEGIN{mkdir ran}",
];

/// Runs each program, and prints whether it made `ran`, and whether `got` saw its value or another.
const DRIVER: &str = r#"
    sub f { } sub one() { 1 } sub any { 1 } sub y { 1 } sub got { $seen = $_[0] eq $value ? 1 : 2 }
    sub MODIFY_SCALAR_ATTRIBUTES { () } sub MODIFY_CODE_ATTRIBUTES { () }
    my @cases = split /\0/, do { local $/; <STDIN> };
    while ((my $code, $value) = splice @cases, 0, 2) {
        ($x, $r, $seen, $_) = (1, [], 0, "a");
        eval $code;
        print STDOUT "\0", rmdir("ran") ? 3 : $seen;
    }
"#;

fn generate(rng: &mut fastrand::Rng) -> String {
    let code = [
        random::text(rng, STATEMENTS, 3),
        (*rng.choice(PLACES).unwrap()).to_owned(),
        random::text(rng, STATEMENTS, 1),
    ];
    let term =
        |c: char| if c == '¤' { TERMS[rng.usize(..TERMS.len())].into() } else { c.to_string() };
    code.concat().chars().map(term).collect()
}

/// `judge` gives the template in which the library sees the Perl code.
fn never_runs(layers: &[Layer], inner: &[Layer], judge: fn(&str) -> String) {
    if !installed(&["perl"]) {
        return;
    }
    let (mut rng, mut cases, templates) = (fastrand::Rng::with_seed(1), Vec::new(), count(500));
    let [outer, inside] = [layers, inner].map(|layers| Escaper::new(layers).unwrap());
    for round in 0..templates {
        let code = generate(&mut rng);
        let template = template(&judge(&code));
        for value in VALUES {
            let values = vec![value; template.arity()];
            let is_taken = template.format_escaping_args(&outer, &values).is_ok();
            if is_taken || round < 200 {
                cases.push((is_taken, code.replace('§', &inside.escape(value).unwrap()), value));
            }
        }
    }
    let (mut arrived, mut exploited, folder) = (0, 0, tempfile::tempdir().unwrap());
    for batch in cases.chunks(5000) {
        let input: String =
            batch.iter().map(|(_, code, value)| format!("{code}\0{value}\0")).collect();
        let output = run(folder.path(), &["perl", "-e", DRIVER], &input).stdout;
        let results: Vec<u8> =
            output.split(|byte| *byte == 0).skip(1).map(|rest| rest[0]).collect();
        assert_eq!(results.len(), batch.len());
        for ((is_taken, code, _), result) in batch.iter().zip(results) {
            // Without `PerlString`, a value in code is a token, and `got` sees what that means.
            let is_altered = result == b'2' && inner == [PerlString];
            assert!(!is_taken || (result != b'3' && !is_altered), "{layers:?} {code}");
            arrived += usize::from(*is_taken && result == b'1');
            exploited += usize::from(result == b'3');
        }
    }
    let taken = cases.iter().filter(|case| case.0).count();
    println!(
        "Perl {layers:?}: {templates} templates, {taken} values taken, {arrived} seen, {exploited} refused ones ran"
    );
    assert!(arrived > 0 && exploited > 0);
}

#[test]
fn generated_programs_never_run_a_value() {
    never_runs(&[PerlString], &[PerlString], str::to_owned);
}

#[test]
fn generated_scripts_in_a_shell_never_run_a_value() {
    let judge = |code: &str| in_shell("perl -e", code);
    never_runs(&[PosixShell], &[], judge);
}
