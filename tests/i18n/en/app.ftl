hello = Hello, { $name }!
open =
    .title = Open a file
summary = { $files ->
    [one] One file
   *[other] { $files } files
}
