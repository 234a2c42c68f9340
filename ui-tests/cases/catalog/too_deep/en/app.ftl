save = Save
greeting = Hello, { $name }
