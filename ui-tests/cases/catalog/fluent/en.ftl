-brand = { $edition } edition
hello = Hello, { name }
today = { DATETIME($date) }
about = About { -brand }
share = { NUMBER($part, style: "percent") }
again = Once { again }
files = { $count ->
    [one] One file
   *[other] { $count } files
}
bye = Bye, { $name }
