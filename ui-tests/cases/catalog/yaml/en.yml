greeting: Hello, {name}
name: "{name}"
note: Note
