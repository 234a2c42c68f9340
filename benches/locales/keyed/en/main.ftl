cancel = Cancel
last_logins = Last { $count } login attempts by { $user }
copied = { $user } is copying { $count } { $count ->
    [one] file
   *[other] files
} to the disk
