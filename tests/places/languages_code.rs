//! Places where escaping alone lets a value run. In each, the real program runs the value if it is
//! only escaped, and slashfmt refuses it.

use std::fs;

use slashfmt::Layer;

use crate::programs::{installed, run};
use crate::scripts::unguarded;
use crate::support::fill;

/// Each row is a template, and a value that makes the file `M`. `command` takes the script as its
/// last argument.
fn assert_stopped(layer: Layer, command: &[&str], rows: &[(&str, &str)]) {
    let is_installed = installed(&command[..1]);
    for (code, value) in rows {
        assert!(fill(&[layer], code, &[value]).is_err(), "{code}");
        if is_installed {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("mark.pl"), "mkdir 'M';").unwrap();
            fs::write(folder.path().join("mark.js"), "require('fs').mkdirSync('M');").unwrap();
            let script = unguarded(&[layer], code, value).unwrap();
            let output = run(folder.path(), &[command, &[&script]].concat(), "a\n");
            assert!(folder.path().join("M").exists(), "{script} is harmless: {output:?}");
        }
    }
}

#[test]
fn perl() {
    let rows = [
        ("system(§);", "touch M"),
        ("exec 'echo ' . §;", "; touch M"),
        ("my $v = §; `echo $v`;", "; touch M"),
        ("eval §;", "mkdir 'M'"),
        ("open(my $f, §); <$f>;", "touch M|"),
        ("use IO::Handle; STDIN->open(§); <STDIN>;", "touch M|"),
        ("@ARGV = (§); while (<>) {}", "touch M|"),
        ("require(§);", "./mark.pl"),
        ("do §;", "./mark.pl"),
        ("use re 'eval'; 'a' =~ §;", "(?{ mkdir 'M' })"),
        ("my $r = §; $_ = 'a'; s/a/$r/ee;", "mkdir 'M'"),
        ("sub mark { mkdir 'M' } my $m = §; main->$m;", "mark"),
        ("sub mark { mkdir 'M' } my $f = §; &$f;", "mark"),
        ("sub mark { mkdir 'M' } $SIG{__WARN__} = §; warn;", "mark"),
        ("mkdir 'M' if 'a' =~ §;", "."),
    ];
    assert_stopped(Layer::PerlString, &["perl", "-e"], &rows);
}

#[test]
fn sed() {
    let command = "e touch M";
    let rows = [
        ("/a/§", command),
        (r"\|a|§", command),
        ("1§", command),
        ("1,§p", "1e touch M #"),
        ("s/a/§/e", "touch M"),
        ("s/a/b/§", "w M"),
        ("s|a|§|", "touch M|e;#"),
    ];
    assert_stopped(Layer::SedReplacement, &["sed"], &rows);
}

#[test]
fn javascript() {
    let code = "require('fs').mkdirSync('M')";
    let rows = [
        ("eval(§);", code),
        ("new Function(§)();", code),
        ("vm.runInThisContext(§);", code),
        ("require(§);", "./mark.js"),
        ("require('child_process').execSync('echo ' + §);", "; touch M"),
        ("require('child_process').exec(§);", "touch M"),
    ];
    assert_stopped(Layer::JavaScriptString, &["node", "-e"], &rows);
}

#[test]
fn the_shell_of_sqlite() {
    let rows = [(".shell echo §", "$(touch${IFS}M)"), (".output §", "M")];
    assert_stopped(Layer::SqlIdentifier, &["sqlite3", ":memory:"], &rows);
}

#[test]
fn a_byte_order_mark_hides_nothing() {
    for (layer, code) in [
        (Layer::PowerShell, "iex §"),
        (Layer::PerlString, "system(§)"),
        (Layer::SqlIdentifier, ".shell echo §"),
        (Layer::JsonString, "<script>f(§)</script>"),
    ] {
        assert!(fill(&[layer], &format!("\u{FEFF}{code}"), &["</script>"]).is_err(), "{code}");
    }
    assert_eq!(fill(&[Layer::Xml], "\u{FEFF}<a>§</a>", &["a"]).unwrap(), "\u{FEFF}<a>a</a>");
}
