#!/usr/bin/env perl
# `perl fuzz/seeds.pl TARGET FOLDER`, from the repository's root, writes the files that a fuzz target
# starts from to FOLDER/seeds, and the words that libFuzzer inserts to FOLDER/dictionary.
#
# Seeds are the strings in the tests, and words are the short strings in the code under test. So a
# new test or keyword reaches the fuzzer with no list to update.
use strict;
use warnings;
use File::Find;

my ($target, $folder) = @ARGV;

sub contents {
    open my $file, '<:raw', $_[0] or die "can't read $_[0]: $!\n";
    local $/;
    return scalar <$file>;
}

sub save {
    open my $file, '>:raw', $_[0] or die "can't write $_[0]: $!\n";
    print $file $_[1];
}

sub files_in {
    my @files;
    -e or die "$_ is gone; update fuzz/seeds.pl\n" for @_;
    find({ no_chdir => 1, wanted => sub { push @files, $_ if -f } }, @_);
    return sort @files;
}

# What a Rust escape means, given the text after its backslash.
sub unescaped {
    my ($escape) = @_;
    return '' if $escape =~ /^\n/;
    return chr hex $1 if $escape =~ /^x(..)/;
    if ($escape =~ /^u\{(.*)\}/) {
        utf8::encode(my $char = chr hex $1);
        return $char;
    }
    return { n => "\n", r => "\r", t => "\t", 0 => "\0" }->{$escape} // $escape;
}

# The string literals of the Rust files at or below some paths.
sub strings_in {
    my @strings;
    for my $code (map { contents($_) } grep { /\.rs$/ } files_in(@_)) {
        # Comments and characters are matched too, so that a quote in one starts no string.
        while ($code =~ m{ //.* | '\\?.' | \bb?r(\#*)"((?s).*?)"\1 | "((?s:[^"\\]++|\\.)*+)" }gx) {
            my ($raw, $plain) = ($2, $3);
            push @strings, $raw // $plain =~ s/\\(x..|u\{\w+\}|\n\s*|.)/unescaped($1)/ger
                if defined($raw // $plain);
        }
    }
    return @strings;
}

# Inputs in the layout that catalog_reader.rs describes, under each of the main sets of options.
sub catalogs {
    my ($extension, @files) = @_;
    my $format = { toml => 0, json => 1, yml => 2, yaml => 2, ftl => 3, po => 192 }->{$extension};
    my ($functions, $dotnet, $rust_i18n, $keyed, $lenient, $html) = (0, 2, 3, 0, 0x98, 0x400);
    my @options = ($keyed | $lenient, $keyed | $lenient | $html);
    push @options, $functions, $dotnet, $keyed | $rust_i18n if $extension !~ /ftl|po/;
    return map { pack('vC', $_, $format) . join "\xFF", @files } @options;
}

sub catalog_seeds {
    my @seeds;
    for my $source (grep { m{/en(/\w+)?\.(toml|json|ftl)$} } files_in('tests', 'docs', 'examples')) {
        my $russian = $source =~ s{/en\b}{/ru}r;
        push @seeds, catalogs($source =~ /(\w+)$/, map { contents($_) } grep { -f } $source, $russian);
    }
    push @seeds, pack('vC', 3, 14) . contents($_) for grep { /\.yml$/ } files_in('tests/locales');
    push @seeds, pack('vC', 0xC000, 16) . join "\xFF", map { contents("tests/catalog/locked/$_") } qw(en.toml de.toml slashfmt.lock);
    push @seeds, catalogs('po', '', contents($_)) for grep { /\.po$/ } files_in('tests', 'examples');
    # Single texts, which the target frames as ICU, as i18next and as a PO file.
    for my $text (grep { /[{?]/ } strings_in('tests/formats')) {
        push @seeds, map { pack('vC', @$_) . "$text\n" x 5 } [0x1014, 1], [0x1814, 1], [0x14, 192];
    }
    for my $test (files_in('catalog/tests/checks')) {
        for (grep { !/-->|help: / } strings_in($test)) {
            my $extension = $test =~ /fluent/ ? /=/ && 'ftl'
                : /^\{\s*"/ ? 'json'
                : /^\S+ ?= ?["'{]/m ? 'toml'
                : /^\S+:\s/ && 'yml';
            push @seeds, catalogs($extension, $_, $_) if $extension;
        }
    }
    return @seeds;
}

my $readers = 'places/src';
my @template_tests = map { "tests/$_.rs" } qw(templates named_templates named_macros);
my @values = ("a'", '1', '-e', '..');
my $turn = 0;
my $with_value = sub { map { "$_\0" . $values[$turn++ % @values] } grep { /§/ } @_ };

# For each target, a function that gives its seeds, and one that gives its words.
my %inputs = (
    catalog_reader => [\&catalog_seeds, sub {
        strings_in('catalog/src'), "\xFF", '{n}', '{n:n}', '{ $n }', "{ \$n ->\n", ' *[other] ',
        '{n, plural, ', 'other {#}', '{{n}}', '$t(a)', 'n%10', ' && ',
    }],
    html => [
        sub { $with_value->(strings_in(glob 'tests/places/html*.rs')) },
        sub { strings_in("$readers/html", 'core/src/html', 'tests/places/html_generated.rs') },
    ],
    kernels => [
        sub { map { pack('CC', 0, $turn++) . $_ x 9 } strings_in('tests/layers.rs') },
        sub { strings_in('tests/layers.rs') },
    ],
    negotiate => [
        sub { strings_in('tests/locale') },
        sub { strings_in('locale/src/tag'), ';q=0.' },
    ],
    quoting => [
        sub { map { my $seed = $_; map { chr($_) . $seed } 0, 30, map { $turn++ % 32 } 1 .. 3 } $with_value->(strings_in('tests/places')) },
        sub { map({ /^[\w .-]+$/ ? split ' ' : $_ } grep { !/, |`.*`/ } strings_in($readers, 'core/src/guards')), '§' },
    ],
    specs => [
        sub { map { pack('C4', $turn++, $turn, 12, 2) . pack('d2', $_, $_) } 0.5, -1e21, 1234.565 },
        sub { map { pack 'd', $_ } 0.125, 9.995, 1e-7, 1e15, 2**53, 2**64 },
    ],
    template => [
        sub { grep { /\{/ } strings_in(@template_tests) },
        sub { '{1}', '{}', '{a}', '{b-c.d:', '{名:', ':>8', '.2}', ':?}', '｛', '１', '65535' },
    ],
    unescape => [
        sub { map { chr($turn++ % 9) . $_ } strings_in('tests/escape_levels.rs') },
        sub { map { '\\' x (2**$_ - 1) } 1 .. 5 },
    ],
);

my ($seeds, $words) = @{ $inputs{$target} // die "give the target $target its seeds in fuzz/seeds.pl\n" };
my %seeds = map { $_ => 1 } $seeds->();
my %words = map { $_ => 1 } grep { /^.{1,32}\z/s && tr/ // < 3 } $words->();
%seeds && %words or die "fuzz/seeds.pl found no seeds or no words for $target\n";

my $number = 0;
save("$folder/seeds/" . $number++, $_) for sort keys %seeds;
save("$folder/dictionary", join '', map { '"' . s/(\W)/sprintf '\x%02X', ord $1/ger . "\"\n" } sort keys %words);
