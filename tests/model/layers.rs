//! Layers applied one after another, by the rules in `cases/layers.json`.

use std::sync::LazyLock;

use serde_json::Value;
use slashfmt::Layer::{self, *};
use slashfmt::{EscapeErrorKind, Escaper};

/// The first seven hand the text on; the others must be last.
pub const ALL: [Layer; 14] = [
    Backslash,
    PosixShell,
    PosixShellDoubleQuoted,
    Backticks,
    PerlString,
    JsonString,
    Html,
    BasicRegex,
    ExtendedRegex,
    SedPattern,
    SedReplacement,
    Regex,
    Glob,
    SqlLike,
];

static RULES: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../cases/layers.json")).unwrap());

fn apply(layer: Layer, bytes: &[u8]) -> Result<Vec<u8>, EscapeErrorKind> {
    let rules = &RULES[format!("{layer:?}")];
    if bytes.is_empty() && rules["refuses_empty"] == true {
        return Err(EscapeErrorKind::Empty);
    }
    let (refused, map) = (rules["refused"].as_array().unwrap(), &rules["map"]);
    let mut out = Vec::from(rules["prefix"].as_str().unwrap());
    for &byte in bytes {
        if refused.contains(&byte.into()) {
            return Err(EscapeErrorKind::Refused);
        }
        out.extend(
            map[&*char::from(byte).encode_utf8(&mut [0; 2])]
                .as_str()
                .map_or(&[byte][..], str::as_bytes),
        );
    }
    out.extend(rules["suffix"].as_str().unwrap().bytes());
    Ok(out)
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
        let first = bytes.iter().position(|&byte| escape(layers, &[byte]).is_err());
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
