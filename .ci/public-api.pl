# Prints the public API from rustdoc's pages: every declaration, method and trait implementation.
use strict;
use warnings;

my $folder = shift;

sub page {
    my ($path) = @_;
    open my $file, '<', "$folder/$path" or die "$path: $!";
    local $/;
    return <$file>;
}

sub items {
    my @items = sort(page("$_[0]/all.html") =~ /<li><a href="([^"#]+\.html)">/g);
    return @items ? @items : die "$_[0] has no items; has rustdoc's layout changed?";
}

sub plain {
    my %entities = (lt => '<', gt => '>', amp => '&', quot => '"', '#39' => "'", nbsp => ' ');
    local $_ = shift;
    s/<summary.*?<\/summary>//gs;
    s/<div/ <div/g;
    s/<[^>]*>//g;
    s/&(#?\w+);/$entities{$1}/g;
    s/\s+/ /g;
    s/^ //;
    return $_;
}

for my $item (items('slashfmt')) {
    my $page = page("slashfmt/$item");
    $page =~ s/<h2 id="blanket-implementations".*//s;
    print $item =~ s/\.html$/\n/r;
    while ($page =~ /<(?:pre class="rust item-decl"|h[34] class="code-header")>(.*?)<\/(?:pre|h[34])>/gs) {
        my $line = plain($1);
        # Provided methods and unstable marker traits come and go with the compiler.
        next if $line =~ /^(?:const )?fn |^impl !?(?:Freeze|UnsafeUnpin|StructuralPartialEq) /;
        print "    $line\n";
    }
}
print "slashfmt-runtime has\n", map { "    " . s/\.html$/\n/r } items('slashfmt_runtime');
