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
    let _ = fmt_escaped!([PerlString], "system({1});", "ls");
    let _ = fmt_escaped!([PerlString], "system('cat ' . {1});", "a");
    let _ = fmt_escaped!([PerlString], "open(my $f, {1});", "a");
    let _ = fmt_escaped!([PerlString], "eval {1};", "a");
    let _ = fmt_escaped!([PerlString], "print if $_ =~ {1};", "a");
}
