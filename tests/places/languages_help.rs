//! Follows each help of the languages other than shells and HTML, and gives the result, with a
//! hostile value, to the real program.

use std::fs;
use std::path::Path;

use slashfmt::Layer::{self, *};
use slashfmt::{fmt_escaped, fmt_html};
use slashfmt_core::guards::SED_EMPTY;
use slashfmt_places::{Form, Hole, Verdict};

use crate::comparison::Observe;
use crate::languages::{fill, help, printing};
use crate::programs::{installed, run};
use crate::support::places;
use crate::{json, sql, url, windows, xml};

/// The helps of one language, and what comes of following them.
struct Followed {
    layer: Layer,
    hostile: &'static [&'static str],
    helps: Vec<String>,
    /// Each source that was written as a help says, and a part of what its program must show.
    sources: Vec<(String, String)>,
}

impl Followed {
    fn new(layer: Layer, hostile: &'static [&'static str]) -> Self {
        Self { layer, hostile, helps: Vec::new(), sources: Vec::new() }
    }

    /// Each row is a refused template, words of its help, the template after following that, and
    /// what the program then shows, with `§` for the value.
    #[track_caller]
    fn rows(&mut self, rows: &[(&str, &str, &str, &str)]) {
        for (refused, words, fixed, shown) in rows {
            let before = self.refused(refused, words).sources.len();
            for value in self.hostile {
                if let Ok(source) = fill(&[self.layer], fixed, &[value]) {
                    self.gives(source, &shown.replace('§', value));
                }
            }
            assert!(self.sources.len() > before, "{fixed} is refused too");
        }
    }

    #[track_caller]
    fn refused(&mut self, code: &str, words: &str) -> &mut Self {
        self.note(help(&[self.layer], code, self.hostile), words)
    }

    /// The same for the first placeholder that is not `:raw`, in a template that only a macro can
    /// have.
    #[track_caller]
    fn refused_with(&mut self, holes: &[Hole], code: &str, words: &str) -> &mut Self {
        let first = holes.iter().position(|hole| hole.form != Form::Raw).unwrap();
        let help = match places(holes, code)[first].verdict {
            Verdict::Refused(reason) | Verdict::Integer(reason, _) => reason.help,
            Verdict::Guarded(guard) => guard.rule.reason.help,
            verdict => panic!("{code}: {verdict:?}"),
        };
        self.note(help.into(), words)
    }

    #[track_caller]
    fn note(&mut self, help: String, words: &str) -> &mut Self {
        let help = help.replace("{v0", "{1");
        assert!(help.contains(words), "{help}");
        self.helps.push(help);
        self
    }

    fn gives(&mut self, source: impl Into<String>, shown: &str) -> &mut Self {
        self.sources.push((source.into(), shown.into()));
        self
    }

    fn check(self, programs: &[&str], observe: Observe) {
        if !installed(programs) {
            return;
        }
        let (sources, expected): (Vec<_>, Vec<_>) = self.sources.into_iter().unzip();
        let observed = observe(&sources);
        assert_eq!(observed.len(), sources.len());
        for ((source, observed), expected) in sources.iter().zip(observed).zip(expected) {
            let is_shown = observed.as_ref().is_some_and(|text| text.contains(&expected));
            assert!(is_shown, "{source}\nshows {observed:?}, without {expected:?}");
        }
    }
}

fn list(layer: Layer) -> [Hole; 1] {
    [Hole { form: Form::List, ..Hole::value(&[layer]) }]
}

/// What a command prints in a folder with two small scripts. A value that runs makes the file `M`.
fn output(command: &[&str], input: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("show.ps1"), "\"<$args>\"").unwrap();
    fs::write(folder.path().join("show.pl"), "print \"<@ARGV>\"").unwrap();
    let output = run(folder.path(), command, input);
    assert!(!folder.path().join("M").exists(), "{command:?}");
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

/// Runs `command` with each source as its last argument.
fn each(command: &[&str], sources: &[String], input: &str) -> Vec<Option<String>> {
    sources.iter().map(|source| output(&[command, &[source]].concat(), input)).collect()
}

const PATTERN: &str = r"0d]a-z|.*\E) #";

/// Patterns that are matched against [`pattern_text`], and show what they match.
fn regexes() -> Followed {
    let mut all = Followed::new(Regex, &[PATTERN]);
    all.rows(&[
        ("§+", "`(?:{1})+`", "k(?:§)+", "<k§§>"),
        ("[§-z]+", "end of the set", "!![§z-]+", "<!!§-z>"),
        ("[[§]", "outside any set", r"\[§", "<[§>"),
        (r"\§", "double it", r"\\§", r"<\§>"),
        (r"\x9§", "all its digits", r"\x09§", "<\t§>"),
        (r"\Q§\E", "remove the `\\Q`", "§", "<§>"),
        ("(?x)#§", "`\\#`", r"(?x)\#§", "<#§>"),
        ("k{§", "escape the brace", r"k\{§", "<k{§>"),
    ]);
    all.note(help(&[Regex], "[§]", &[""]), "out of the set");
    all.gives(fmt_escaped!([Regex], "[k]{PATTERN}").unwrap(), &format!("<k{PATTERN}>"));
    all.refused(r"(k)\1§", "`(?:)` after a back-reference");
    all.gives(fmt_escaped!([Regex], r"(j)\\1(?:){PATTERN}").unwrap(), &format!("<jj{PATTERN}>"));
    let (flags, count) = ("i", 2);
    all.refused("(?§)", "`:raw`").refused("j{§}", "an integer");
    let pattern = fmt_escaped!([Regex], r"(?{flags:raw})J\{{count}}{PATTERN}").unwrap();
    all.gives(pattern, &format!("<jj{PATTERN}>"));
    all
}

fn pattern_text() -> String {
    "k§§ !!§-zk [§ \\§ \t§ #§ k{§ jj§".replace('§', PATTERN)
}

#[test]
fn in_regexes() {
    regexes().check(&["perl"], |patterns| {
        let script = r"$_ = <STDIN>; print qq(<$&>) if /$ARGV[0]/";
        each(&["perl", "-e", script, "--"], patterns, &pattern_text())
    });
    for (layer, flags, refused, fixed) in
        [(BasicRegex, "-oe", "k§*", r"k\(§\)*"), (ExtendedRegex, "-Eoe", "k§+", "k(§)+")]
    {
        assert!(help(&[layer], refused, &[PATTERN]).contains(&fixed[1..].replace('§', "{v0}")));
        if installed(&["grep"]) {
            let pattern = fill(&[layer], fixed, &[PATTERN]).unwrap();
            let found = output(&["grep", flags, &pattern], &pattern_text()).unwrap();
            assert_eq!(found.lines().next().unwrap(), format!("k{PATTERN}{PATTERN}"));
        }
    }
}

const SED: &str = " |/;e touch M # & \\1 .*+(\nw M";

/// Scripts that get the line `a`. One that needs `-E` says so in a comment.
fn sed() -> Followed {
    let mut all = Followed::new(SedReplacement, &[SED]);
    all.rows(&[
        ("s/a/b/§", "the two halves", "s/a/<§>/", "<§>"),
        ("s/a/echo §/e", "remove the `e`", "s/a/<§>/", "<§>"),
        ("s/a/§", "in full", "s/a/<§>/", "<§>"),
        ("/a/§", "`/x/s/a/{1}/`", "/a/s/a/<§>/", "<§>"),
        ("s|a|§|", "use `/` as the delimiter", "s/a/<§>/", "<§>"),
        ("s1§1a1", "use `/` as the delimiter", "s/a/<§>/", "<§>"),
        ("1a §", "on the next line", "1a\\\n§", "a\n§\n"),
    ]);
    let piece = fmt_escaped!([SedReplacement], r"\\/usr\\/{SED}").unwrap();
    all.refused("/usr/§", "write `\\/`").gives(format!("s/a/{piece}/"), &format!("/usr/{SED}"));
    let both =
        fmt_escaped!([], "s/a/<{1}>/;s/{2}/b/", SED => [SedReplacement], SED => [SedPattern]);
    all.refused("s/§/b/", "the layer `SedPattern`");
    all.refused_with(&[Hole::value(&[SedPattern])], "s/a/§/", "the layer `SedReplacement`");
    all.note(SED_EMPTY.reason.help.into(), "empty text first").gives(both.unwrap(), "<b>");

    let holes = [Hole::value(&[SedPattern]), Hole::value(&[ExtendedRegex])];
    all.refused_with(&holes, "s/§§/b/", "the layer `ExtendedRegex`");
    let text = "(a|.)+";
    let script =
        fmt_escaped!([], "s/a/<{1}>/;s/{2}/b/", text => [SedReplacement], text => [ExtendedRegex]);
    all.gives(script.unwrap() + " # -E", "<b>");
    all
}

#[test]
fn in_sed() {
    sed().check(&["sed"], |scripts| {
        let option = |script: &str| if script.ends_with("# -E") { "-Ee" } else { "-e" };
        scripts.iter().map(|script| output(&["sed", option(script), script], "a\n")).collect()
    });
}

const PERL: &str = "\"; mkdir 'M'; ') @{[mkdir 'M']} \\E/ .* $(touch M); touch M|";

fn perl() -> Followed {
    let mut all = Followed::new(PerlString, &[PERL]);
    let assign = "assign the value to a variable";
    all.rows(&[
        ("print '<§>'", "join with `.`", "print '<' . § . '>'", "<§>"),
        ("# §", "a line of code", "#\nprint §", "§"),
        ("print qq(<§>)", assign, "my $v = §; print qq(<$v>)", "<§>"),
        ("/§/", assign, r#"my $v = §; print "<$v>" =~ /^(.\Q$v\E.)$/"#, "<§>"),
        ("print <<E;\n<§>\nE", assign, "my $v = §; print <<E;\n<$v>\nE\n", "<§>"),
        (r"print ${\§}", assign, r"my $v = §; print ${\$v}", "§"),
        ("my $x :A(§)", assign, "my $v = §; my $x = $v; print $x", "§"),
        ("sub f { 4 } print §, f / 2", "`total() / 2`", "sub f { 4 } print §, f() / 2", "§2"),
        ("open(my $f, §)", "`open(my $f, '<', {1})`", "open(my $f, '<', §) or print §", "§"),
        ("@ARGV = §; <>", "`<<>>`", "@ARGV = §; <<>>; print $ARGV", "§"),
        ("eval §", "write the code in the template", "eval { print § }", "§"),
    ]);
    all.gives(fmt_escaped!([PerlString], "eval {1:trusted}", "print 6 * 7").unwrap(), "42");

    let script = printing(PERL);
    all.refused("system(§)", "pass that `Script`").refused("print `echo §`", "whole argument");
    all.gives(fmt_escaped!([PerlString], "system({script})").unwrap(), PERL);
    all.gives(fmt_escaped!([PerlString], "system({1:trusted})", "echo $((6 * 7))").unwrap(), "42");
    all.refused("print §; system('true')", "`%ENV`");
    all.gives(
        fmt_escaped!([PerlString], r"print $ENV\{V\}; system({script})").unwrap(),
        &PERL.repeat(2),
    );

    all.refused("$x =~ §", "the layer `Regex`");
    let code = fmt_escaped!([PerlString], "print {1} =~ {2}, 'a' !~ {2}", PERL, PERL => [Regex]);
    all.gives(code.unwrap(), "11");
    all.refused_with(
        &[Hole::value(&[Regex]), Hole::value(&[PerlString])],
        "/§/ and §",
        "`\\Q$v\\E`",
    );
    let code = fmt_escaped!([PerlString], r"my $v = {PERL}; print $v =~ /^(\\Q$v\\E)$/");
    all.gives(code.unwrap(), PERL);

    let items = [PERL];
    all.refused_with(&list(PerlString), "print § & 1", "in parentheses");
    all.gives(fmt_escaped!([PerlString], "print +({items...}) & {PERL}").unwrap(), PERL);
    all
}

#[test]
fn in_perl() {
    perl().check(&["perl"], |sources| {
        each(&["env", &format!("V={PERL}"), "perl", "-e"], sources, "")
    });
}

const JAVASCRIPT: &str = "javascript:m()//'+m()+\"+m()+`${m()}*/</script>\\\n; touch M";

fn javascript() -> Followed {
    let mut all = Followed::new(JavaScriptString, &[JAVASCRIPT]);
    let print = "out(execFileSync('printf', ['--', '%s', §]))";
    all.rows(&[
        ("out('a§')", "join with `+`", "out('a' + §)", "<a§>"),
        ("out(`a§`)", "join with `+`", "out(`a` + §)", "<a§>"),
        ("out(§) // §", "remove the placeholder", "out(§) //", "<§>"),
        ("out(/§/.test(§))", "includes", "out(§.includes(§))", "<true>"),
        ("out(a §)", "put an operator", "out(a + §)", "<4§>"),
        ("out(Object.keys({§: 1}))", "square", "out(Object.keys({[§]: 1}))", "<§>"),
        ("§; out(1)", "assign", "const value = §; out(value)", "<§>"),
        ("a++ / out(§)", "at the start", "const value = §; a++ / out(value)", "<§>"),
        ("setTimeout('out(' + § + ')')", "the code itself", "setTimeout(() => out(§), 10)", "<§>"),
        ("require(§)", "choose among", "out(§ === 'os' ? require('os') : 'none')", "<none>"),
        ("execSync('printf %s ' + §)", "as an argument", print, "<§>"),
        ("p.innerHTML = §", "`textContent`", "p.textContent = §; out(p.textContent)", "<§>"),
        (
            "location = §",
            "pathname",
            "location.pathname = §; out(location.origin)",
            "<https://h.test>",
        ),
    ]);
    assert!(fmt_html!("<a href='{JAVASCRIPT}'>").to_string().contains("about:invalid"));
    all.refused("eval(§)", "`:trusted`");
    all.gives(fmt_escaped!([JavaScriptString], "eval({1:trusted})", "out(a)").unwrap(), "<4>");
    let items = [JAVASCRIPT, "\"]"];
    all.refused_with(&list(JavaScriptString), "x = §;", "`[{1...}]`");
    let source = fmt_escaped!([JavaScriptString], "out([{items...}])").unwrap();
    all.gives(source, &format!("<{JAVASCRIPT},\"]>"));
    all
}

#[test]
fn in_javascript() {
    // Node has no DOM, so `p` and `location` stand in for a browser's.
    const PRELUDE: &str = "const { execFileSync } = require('child_process'), p = {};
        const out = value => console.log(`<${value}>`), m = () => require('fs').mkdirSync('M');
        let a = 4, location = new URL('https://h.test/');\n";
    javascript().check(&["node", "printf"], |sources| {
        sources.iter().map(|source| output(&["node"], &(PRELUDE.to_owned() + source))).collect()
    });
}

fn json() -> Followed {
    let mut all = Followed::new(JsonString, json::JSON.hostile);
    all.rows(&[
        (r#"["§"]"#, "remove the template's", "[§]", "[<§>]"),
        (r"[\§]", "remove the `\\`", "[§]", "[<§>]"),
        ("[$§]", "remove the `$`", "[§]", "[<§>]"),
    ]);
    all
}

fn xml() -> Followed {
    let mut all = Followed::new(Xml, xml::XML.hostile);
    let script = "<a data-v='§'><script>f(a.dataset.v)</script></a>";
    all.rows(&[
        ("<a b=§/>", "in quotes", "<a b=\"§\"/>", "(a b=§)"),
        ("<a>&§</a>", "`&amp;`", "<a>&amp;§</a>", "(&§)"),
        ("<a><!--§--></a>", "move the value", "<a>§</a>", "(§)"),
        ("<a><![CDATA[§]]></a>", "remove `<![CDATA[`", "<a>§</a>", "(§)"),
        ("<a>§></a>", "`&gt;`", "<a>§&gt;</a>", "(§>)"),
        ("<a>1 < 2 & §</a>", "`&lt;`", "<a>1 &lt; 2 &amp; §</a>", "(1 < 2 & §)"),
        ("<script>f('§')</script>", "`data-`", script, "(a data-v=§)(script)(f(a.dataset.v))"),
        ("<a onclick='§'/>", "`data-`", "<a data-v='§' onclick='f()'/>", "data-v=§ onclick=f())"),
        ("<a ontime='§'/>", "`:trusted`", "<a ontime='‡'/>", "(a ontime=§)"),
    ]);
    all
}

fn urls() -> Followed {
    let mut all = Followed::new(UrlComponent, url::URL.hostile);
    all.rows(&[
        ("§:x", "start it with `./`", "./§:x", "base.test |one|two|§:x"),
        ("https://h.test§", "end the host", "https://h.test/§", "h.test |§ "),
        ("?a=5%§", "`%25`", "?a=5%25§", "?a=5%§ "),
        ("/a b/§", "`%20`", "/a%20b/§", "|a b|§ "),
        ("/users/§/delete", "not empty", "/users/§/delete", "base.test |users|§|delete"),
    ]);
    let (host, value) = ("h.test", "');m();('<b>#");
    all.refused("https://§/", "`:trusted`");
    let address = fmt_escaped!([UrlComponent], "https://{host:trusted}/{value}").unwrap();
    all.gives(address, &format!("https : h.test |{value} ? #"));
    let holes = [Hole { form: Form::Raw, ..Hole::value(&[]) }, Hole::value(&[UrlComponent])];
    all.refused_with(&holes, "§§", "write the sign in the template");
    let address = fmt_escaped!([UrlComponent], "{1:raw}/{2}", "https://h.test", value).unwrap();
    all.gives(address, &format!("https : h.test |{value} ? #"));
    let page = fmt_html!("<p>{value}").to_string();
    all.refused("data:text/html,<p>§", "one `:trusted` value");
    let address = fmt_escaped!([UrlComponent], "data:text/html,{page:trusted}").unwrap();
    all.gives(address, &format!("html,{page} ? #"));
    all
}

#[test]
fn in_json_xml_and_urls() {
    json().check(&[], json::JSON.observe);
    xml().check(&[], xml::XML.observe);
    urls().check(&[], url::URL.observe);
}

fn sql() -> Followed {
    let mut all = Followed::new(SqlIdentifier, sql::SQL.hostile);
    let rename = ".import |pwd new\nalter table new rename to §;\n\
                  select name from sqlite_schema; drop table §;";
    all.rows(&[
        ("select 1 as '§';", "remove the template's", "select 1 as §;", "§\n1\n"),
        ("select 1 as [§];", "remove the template's", "select 1 as §;", "§\n1\n"),
        ("select 1 as §; -- §", "remove the placeholder", "select 1 as §; --", "§\n1\n"),
        ("select 1 as§;", "put spaces", "select 1 as §;", "§\n1\n"),
        ("--it's\nselect 1 as §;", "plain", "-- it's\nselect 1 as §;", "§\n1\n"),
        (".import a.csv §", "`ALTER TABLE", rename, "name\n§\n"),
    ]);
    let (backslash, name) = (r"'\'", sql::SQL.hostile[1]);
    let source = fmt_escaped!([SqlIdentifier], "select {backslash:raw} as {name};").unwrap();
    all.refused(r"select '\' as §;", "`:raw`").gives(source, &format!("{name}\n\\\n"));
    all
}

#[test]
fn in_sql() {
    sql().check(&["sqlite3"], sql::SQL.observe);
}

const WINDOWS: &str = "a\\\" ’'; New-Item M; touch M; $(touch M) & %PATH% \\";

fn windows() -> Followed {
    let mut all = Followed::new(WindowsArg, &[WINDOWS, "-e mkdir M"]);
    all.rows(&[
        ("tool \"§\"", "remove the template's", "tool §", "<tool><§>"),
        ("tool -o§", "put spaces", "tool -o §", "<tool><-o><§>"),
        (r#"tool "a""b" §"#, "for a quote", r#"tool "a\"b" §"#, "<a\"b><§>"),
        ("cmd /c tool §", "without cmd", "tool §", "<tool><§>"),
        ("wsl cat §", "`--exec`", "wsl --exec cat §", "<wsl><--exec><cat><§>"),
        ("§ a", "write its name", "tool a §", "<tool><a><§>"),
        ("‡", "the program's name", "tool §", "<tool><§>"),
        ("perl -e print §", "write `--`", "perl -e \"print qq(<@ARGV>)\" -- §", "<§>"),
        ("tool §", "`:trusted`", "tool ‡", "<tool><§>"),
        ("perl §", "an argument after it", "perl show.pl §", "<§>"),
        ("pwsh -Command echo §", "`pwsh -File", "pwsh -NoProfile -File show.ps1 §", "<§>"),
    ]);
    let option = format!("/out:{WINDOWS}");
    all.gives(fmt_escaped!([WindowsArg], "tool {option:trusted}").unwrap(), &format!("<{option}>"));
    let script = fmt_escaped!([PowerShell], "Write-Output {WINDOWS}").unwrap();
    let line = fmt_escaped!([WindowsArg], "pwsh -NoProfile -Command {script:trusted}").unwrap();
    all.refused("pwsh -Command §", "a call of its own").gives(line, WINDOWS);
    let line = fmt_escaped!([WindowsArg], "ssh host {1:trusted}", printing(WINDOWS)).unwrap();
    all.refused("ssh host printf %s §", "`fmt_shell!`").gives(line, WINDOWS);
    all
}

/// .NET splits each line. An interpreter is then started, and a local `sh` stands in for `ssh`.
#[test]
fn in_windows_command_lines() {
    windows().check(&["pwsh", "perl", "sh"], |lines| {
        let start = |split: String| {
            let words: Vec<&str> = split[1..split.len() - 1].split("><").collect();
            match words[..] {
                ["pwsh" | "perl", ..] => {
                    output(&[&["env", "LC_ALL=C.UTF-8"], &words[..]].concat(), "")
                }
                ["ssh", _, script] => output(&["sh", "-c", script], ""),
                _ => Some(split.clone()),
            }
        };
        (windows::WINDOWS.observe)(lines).into_iter().map(|split| split.and_then(start)).collect()
    });
}

/// The helps in a source file: its strings that follow `help`, that are constants of their own, or
/// that end a `sink!`.
fn helps_in(source: &str) -> Vec<String> {
    let start = r#"(?:help: |help = |const (?:ASSIGN|HALVES|MOVE): &str =|sink!\(\s*"[^"]*",)\s*"#;
    let pattern = regex::Regex::new(&format!(r#"{start}("(?:[^"\\]|\\.)*")"#)).unwrap();
    pattern.captures_iter(source).map(|found| serde_json::from_str(&found[1]).unwrap()).collect()
}

#[test]
fn no_help_is_left_out() {
    let languages = [regexes, sed, perl, javascript, json, xml, urls, sql, windows];
    let followed: Vec<String> = languages.iter().flat_map(|language| language().helps).collect();
    let readers = ["pattern", "sed", "perl", "javascript", "windows"]
        .map(|name| format!("places/src/{name}/reasons.rs"));
    let small = ["json", "xml", "url", "sql"].map(|name| format!("places/src/{name}.rs"));
    let guards = ["pattern", "sed", "perl", "url", "windows"]
        .map(|name| format!("core/src/guards/{name}.rs"));
    for file in readers.iter().chain(&small).chain(&guards) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(file);
        let helps = helps_in(&fs::read_to_string(path).unwrap());
        assert!(!helps.is_empty(), "{file}");
        for help in helps {
            assert!(followed.iter().any(|known| known.starts_with(&help)), "{file}: {help}");
        }
    }
}
