count = { $n } { $m }
