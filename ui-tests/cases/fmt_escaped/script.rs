use slashfmt::fmt_escaped;

fn main() {
    let _ = fmt_escaped!([PerlString], "print 'a {1}'", "a");
    let _ = fmt_escaped!([PerlString], "print 1; # {1}", "a");
    let _ = fmt_escaped!([PerlString], "print if /{1}/", "a");
    let _ = fmt_escaped!([PerlString], "print <<END;\n{1}\nEND", "a");
    let _ = fmt_escaped!([PerlString], "print @{1}", "a");
    let _ = fmt_escaped!([PerlString], "total / 2; print {1}", "a");
    let _ = fmt_escaped!([PerlString], "my $x :Default({1});", ":)");
    let _ = fmt_escaped!([], "print {1} if /{2}/", "a" => [PerlString], "a/b" => [Regex]);
    let _ = fmt_escaped!([SedReplacement], "s|a|{1}|", "b|c");
    let _ = fmt_escaped!([SedReplacement], "s/a/b/{1}", "e");
    let _ = fmt_escaped!([ExtendedRegex], "^[{1}]", "a-z");
    let _ = fmt_escaped!([Regex], r"(a)\\1{1}", "0");
}
