//! The real programs and parsers that take a layer off, each with many texts to a process.

use slashfmt::Layer::{self, *};

use crate::programs;

pub fn output(command: &[&str], input: &str) -> String {
    let output = programs::run(tempfile::tempdir().unwrap().path(), command, input);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{command:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Has the real reader of `layer` take one layer off each text. `shell` reads the shell layers.
pub fn read(layer: Layer, shell: &str, texts: &[String]) -> Vec<String> {
    let script =
        |line: &dyn Fn(&str) -> String| texts.iter().map(|text| line(text)).collect::<String>();
    let printed = match layer {
        PosixShell | PosixShellDoubleQuoted => {
            output(&[shell], &script(&|word| format!("printf '%s\\0' {word}\n")))
        }
        // Backticks hand their text to a command, here as a here-document.
        Backticks => output(
            &[shell],
            &script(&|text| {
                format!(
                    "x=`cat <<'END'\n.{text}.\nEND\n`; x=${{x#.}}; printf '%s\\0' \"${{x%.}}\"\n"
                )
            }),
        ),
        PerlString => {
            let line = |string: &str| format!("print unpack('H*', {string}), \"\\n\";\n");
            return from_hex(&output(&["perl"], &script(&line)));
        }
        // Without `-r`, `read` drops a backslash and keeps the character after it.
        Backslash => output(
            &["bash", "-c", "while IFS= read -d '' x; do printf '%s\\0' \"$x\"; done"],
            &script(&|text| format!("{text}\0")),
        ),
        JsonString => {
            return texts.iter().map(|text| serde_json::from_str(text).unwrap()).collect();
        }
        Html => return texts.iter().map(|text| read_html(text)).collect(),
        Fish => {
            // fish decodes its source, so what it does to a character depends on the locale.
            let script = script(&|word| format!("printf '%s\\0' {word}\n"));
            let [bytes, utf8] = ["LC_ALL=C", "LC_ALL=C.UTF-8"]
                .map(|locale| output(&["env", locale, "fish", "--no-config"], &script));
            assert!(bytes == utf8);
            utf8
        }
        PowerShell => {
            let show = "function show { [Convert]::ToHexString([Text.Encoding]::UTF8.GetBytes($args -join '|')) }\n";
            return from_hex(&pwsh(
                &(show.to_owned() + &script(&|string| format!("show {string}\n"))),
            ));
        }
        WindowsArg => split_command_lines(texts),
        UrlComponent => return texts.iter().map(|text| read_url(text)).collect(),
        JavaScriptString => {
            let line = |string: &str| {
                assert!(!string.contains(['<', '>', '&', '\'', '\u{2028}', '\u{2029}']));
                format!("console.log(Buffer.from({}).toString('hex'));\n", script_content(string))
            };
            return from_hex(&output(&["node"], &("'use strict';\n".to_owned() + &script(&line))));
        }
        Xml => return texts.iter().map(|text| read_xml(text)).collect(),
        SqlIdentifier => return read_sql_names(texts),
        _ => unreachable!("{layer:?} hands nothing on"),
    };
    printed.split_terminator('\0').map(String::from).collect()
}

fn read_html(text: &str) -> String {
    use html5gum::Token;
    let page = format!("<p a='{text}' b=\"{text}\">.{text}</p>");
    let tokens: Vec<Token> = html5gum::Tokenizer::new(&page)
        .flatten()
        .filter(|token| !matches!(token, Token::Error(_)))
        .collect();
    let [Token::StartTag(tag), Token::String(content), Token::EndTag(_)] = &tokens[..] else {
        panic!("{tokens:?}")
    };
    let values: Vec<&[u8]> = tag.attributes.values().map(|value| &value[..]).collect();
    assert_eq!(values, [&content[1..]; 2]);
    String::from_utf8(content[1..].to_vec()).unwrap()
}

fn from_hex(lines: &str) -> Vec<String> {
    let byte = |pair: &[u8]| u8::from_str_radix(str::from_utf8(pair).unwrap(), 16).unwrap();
    let text =
        |line: &str| String::from_utf8(line.as_bytes().chunks(2).map(byte).collect()).unwrap();
    lines.lines().map(text).collect()
}

/// Runs a script from a file, since pwsh reads its standard input as if it were typed.
fn pwsh(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("script.ps1");
    std::fs::write(&path, script).unwrap();
    output(&["pwsh", "-NoProfile", "-NonInteractive", "-File", path.to_str().unwrap()], "")
}

/// .NET splits `Arguments` by Windows' rules on every system, and `printf` shows the result.
fn split_command_lines(arguments: &[String]) -> String {
    let run = |batch: &[String]| {
        let line = format!("%s\\0 {}", batch.join(" "));
        let hex: String = line.bytes().map(|byte| format!("{byte:02x}")).collect();
        format!(
            "[Diagnostics.Process]::Start('printf', [Text.Encoding]::UTF8.GetString([Convert]::FromHexString('{hex}'))).WaitForExit()\n"
        )
    };
    pwsh(&arguments.chunks(500).map(run).collect::<String>())
}

/// The text as a path segment, a query's key and a query's value.
fn read_url(text: &str) -> String {
    let url = url::Url::parse(&format!("https://example.com/a/{text}/b?{text}={text}&c=d#{text}"))
        .unwrap();
    assert_eq!(url.path_segments().unwrap().collect::<Vec<_>>(), ["a", text, "b"]);
    assert_eq!(url.fragment(), Some(text));
    let pairs: Vec<(String, String)> = url.query_pairs().into_owned().collect();
    let [(key, value), _] = &pairs[..] else { panic!("{pairs:?}") };
    assert_eq!(key, value);
    value.clone()
}

/// What an HTML parser finds in a `<script>` that holds `text`.
fn script_content(text: &str) -> String {
    use html5gum::{DefaultEmitter, Token, Tokenizer};
    let (page, mut emitter) = (format!("<script>{text}</script><p>"), DefaultEmitter::default());
    emitter.naively_switch_states(true);
    let tokens: Vec<Token> = Tokenizer::new_with_emitter(&page, emitter)
        .flatten()
        .filter(|token| !matches!(token, Token::Error(_)))
        .collect();
    let [Token::StartTag(_), Token::String(content), Token::EndTag(_), Token::StartTag(_)] =
        &tokens[..]
    else {
        panic!("{tokens:?}")
    };
    String::from_utf8(content.to_vec()).unwrap()
}

fn read_xml(text: &str) -> String {
    let source = format!("<p a='{text}' b=\"{text}\">{text}</p>");
    let document = roxmltree::Document::parse(&source).unwrap();
    let (element, content) =
        (document.root_element(), document.root_element().text().unwrap_or(""));
    assert_eq!([element.attribute("a"), element.attribute("b")], [Some(content); 2]);
    content.to_owned()
}

/// Makes a table and a column with each name, and asks what the column is called.
fn read_sql_names(names: &[String]) -> Vec<String> {
    let statements = |name: &String| {
        format!(
            "CREATE TABLE {name} ({name}); SELECT hex(c.name) FROM sqlite_schema t, pragma_table_info(t.name) c WHERE c.name = t.name; DROP TABLE {name};"
        )
    };
    // As arguments, since the sqlite3 shell drops a CR from the end of each line that it reads.
    let read = |batch: &[String]| {
        let statements: Vec<String> = batch.iter().map(statements).collect();
        let command: Vec<&str> = ["sqlite3", ":memory:"]
            .into_iter()
            .chain(statements.iter().map(String::as_str))
            .collect();
        from_hex(&output(&command, ""))
    };
    names.chunks(200).flat_map(read).collect()
}
