//! Layers applied one after another, by the rules in `cases/layers.json` where a list can hold them.

use std::sync::LazyLock;

use serde_json::Value;
use slashfmt::Layer::{self, *};
use slashfmt::{EscapeErrorKind, Escaper};

/// How many of [`ALL`], from its start, hand the text on. The others must be last.
pub const HANDING_ON: usize = 13;

pub const ALL: [Layer; HANDING_ON + 9] = [
    Backslash,
    PosixShell,
    PosixShellDoubleQuoted,
    Backticks,
    PerlString,
    JsonString,
    Html,
    Fish,
    PowerShell,
    WindowsArg,
    UrlComponent,
    JavaScriptString,
    Xml,
    BasicRegex,
    ExtendedRegex,
    SedPattern,
    SedReplacement,
    Regex,
    Glob,
    SqlLike,
    SqlIdentifier,
    MySqlIdentifier,
];

static RULES: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../cases/layers.json")).unwrap());

/// Each character, and each byte that is not part of one, with its offset.
fn units(bytes: &[u8]) -> Vec<(usize, &[u8])> {
    let (mut units, mut at) = (Vec::new(), 0);
    for chunk in bytes.utf8_chunks() {
        for len in
            chunk.valid().chars().map(char::len_utf8).chain(chunk.invalid().iter().map(|_| 1))
        {
            units.push((at, &bytes[at..at + len]));
            at += len;
        }
    }
    units
}

fn by_rules(rules: &Value, bytes: &[u8]) -> Result<Vec<u8>, EscapeErrorKind> {
    if bytes.is_empty() && rules["refuses_empty"] == true {
        return Err(EscapeErrorKind::Empty);
    }
    let (refused, map) = (rules["refused"].as_array().unwrap(), &rules["map"]);
    let mut out = Vec::from(rules["prefix"].as_str().unwrap());
    for (_, unit) in units(bytes) {
        match str::from_utf8(unit) {
            Ok(c) if refused.contains(&u32::from(c.parse::<char>().unwrap()).into()) => {
                return Err(EscapeErrorKind::Refused);
            }
            Ok(c) => out.extend(map[c].as_str().unwrap_or(c).bytes()),
            Err(_) if rules["needs_utf8"] == true => return Err(EscapeErrorKind::Refused),
            Err(_) => out.extend(unit),
        }
    }
    out.extend(rules["suffix"].as_str().unwrap().bytes());
    Ok(out)
}

/// From the end, a backslash is doubled if only backslashes lie between it and a quote.
fn windows_arg(bytes: &[u8]) -> Vec<u8> {
    let (mut reversed, mut before_quote) = (vec![b'"'], true);
    for &byte in bytes.iter().rev() {
        before_quote = byte == b'"' || byte == b'\\' && before_quote;
        reversed.push(byte);
        reversed.extend(before_quote.then_some(b'\\'));
    }
    reversed.into_iter().chain([b'"']).rev().collect()
}

fn percent_encoded(byte: &u8) -> Vec<u8> {
    let is_kept = byte.is_ascii_alphanumeric() || b"-._~".contains(byte);
    if is_kept { vec![*byte] } else { format!("%{byte:02X}").into() }
}

fn apply(layer: Layer, bytes: &[u8]) -> Result<Vec<u8>, EscapeErrorKind> {
    match layer {
        WindowsArg if bytes.contains(&0) => Err(EscapeErrorKind::Refused),
        WindowsArg => Ok(windows_arg(bytes)),
        UrlComponent if matches!(bytes, b"." | b"..") => Err(EscapeErrorKind::Refused),
        UrlComponent => Ok(bytes.iter().flat_map(percent_encoded).collect()),
        _ => by_rules(&RULES[format!("{layer:?}")], bytes),
    }
}

pub fn escape(layers: &[Layer], bytes: &[u8]) -> Result<Vec<u8>, EscapeErrorKind> {
    layers.iter().rev().try_fold(bytes.to_vec(), |bytes, &layer| apply(layer, &bytes))
}

/// Checks every output path and kernel against the model.
pub fn check(layers: &[Layer], bytes: &[u8]) {
    let escaper = Escaper::new(layers).unwrap();
    let expected = escape(layers, bytes);
    let result = escaper.escape_bytes(bytes);
    assert_eq!(
        result.clone().map(Vec::from).map_err(|error| error.kind()),
        expected,
        "{layers:?} {bytes:?}"
    );
    for kernel in slashfmt_runtime::__testing::Kernel::available() {
        assert_eq!(
            slashfmt_runtime::__testing::escape_on(kernel, &escaper, bytes),
            result,
            "{}",
            kernel.name()
        );
    }
    if expected == Err(EscapeErrorKind::Refused) {
        // A dot is refused only as the whole text, which the letter rules out.
        let is_refused = |unit: &[u8]| escape(layers, &[unit, b"a"].concat()).is_err();
        let first = units(bytes).into_iter().find(|(_, unit)| is_refused(unit)).map(|(at, _)| at);
        let first = first.or(matches!(bytes, b"." | b"..").then_some(0));
        assert_eq!(result.as_ref().unwrap_err().offset(), first);
    }

    let mut file = Vec::new();
    let written = escaper.write_to(&mut file, bytes).map_err(|error| error.downcast().unwrap());
    assert_eq!(written, result.clone().map(drop));
    assert_eq!(file, expected.clone().unwrap_or_default());

    if let Ok(text) = str::from_utf8(bytes) {
        assert_eq!(escaper.escape(text).map(|text| text.as_bytes().to_vec().into()), result);
        for (start, room) in [("", 0), ("é", 0), ("é", bytes.len() + 3)] {
            let mut string = String::from(start);
            string.reserve_exact(room);
            assert_eq!(escaper.escape_into(&mut string, text), written);
            assert_eq!(string.as_bytes(), [start.as_bytes(), &file].concat());
        }
    }
}
