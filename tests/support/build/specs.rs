//! The seeded specs that the test `specs` tries.

use std::fmt::Write;
use std::path::Path;

fn spec(rng: &mut fastrand::Rng, widths: &[&str], precisions: &[&str], types: &[&str]) -> String {
    let mut pick = |choices: &[&str]| rng.choice(choices).unwrap().to_string();
    let align = pick(&["", "<", "^", ">"]);
    let fills = ["", "", "*", "0", " ", "名", "\u{301}", "{", "}", "<", "\\", "🎉"];
    let fill = if align.is_empty() { String::new() } else { pick(&fills) };
    let flags = [pick(&["", "", "+", "-"]), pick(&["", "#"]), pick(&["", "", "0"])].concat();
    [fill, align, flags, pick(widths), pick(precisions), pick(types)].concat()
}

pub fn write(folder: &Path) {
    const WIDTHS: &[&str] = &["", "", "1", "5", "12", "33", "150"];
    const PRECISIONS: &[&str] = &["", "", "", ".0", ".1", ".2", ".3", ".9", ".17", ".25", ".60"];
    let (mut rng, mut code) = (fastrand::Rng::with_seed(1), String::new());
    let groups: [(&str, usize, &[&str]); 5] = [
        ("displayed", 30, &[""]),
        ("debugged", 12, &["?", "?", "x?", "X?"]),
        ("in_radix", 24, &["x", "X", "o", "b"]),
        ("in_exponent", 12, &["e", "E"]),
        ("pointed_to", 4, &["p"]),
    ];
    for (group, count, types) in groups {
        writeln!(code, "macro_rules! {group} {{ ($check:ident) => {{").unwrap();
        for _ in 0..count {
            let template = format!("[{{value:{}}}]", spec(&mut rng, WIDTHS, PRECISIONS, types));
            writeln!(code, "$check!(value, {template:?});").unwrap();
        }
        for _ in 0..count / 4 {
            let spec = spec(&mut rng, &["WIDTH$", "WIDTH$", "4"], &[".PRECISION$"], types);
            writeln!(code, "$check!(value, {:?});", format!("[{{value:{spec}}}]")).unwrap();
        }
        code += "}; }\n";
    }

    let integers = [
        "0",
        "7u8",
        "-1i8",
        "-300i16",
        "i32::MIN",
        "u64::MAX",
        "-5isize",
        "i128::MIN",
        "u128::MAX",
    ];
    let texts = [r#""""#, r#""abc""#, r#""名e\u{301}🎉 text""#, "'名'", "true"];
    code += "macro_rules! constants { ($check:ident) => {\n";
    for round in 0..150 {
        let (spec, value) = match round % 3 {
            0 => (spec(&mut rng, WIDTHS, PRECISIONS, &[""]), rng.choice(texts)),
            _ => {
                (spec(&mut rng, WIDTHS, &[""], &["", "", "x", "X", "o", "b"]), rng.choice(integers))
            }
        };
        writeln!(code, "$check!({:?}, {});", format!("[{{:{spec}}}]"), value.unwrap()).unwrap();
    }
    code += "}; }\n";
    std::fs::write(folder.join("specs.rs"), code).unwrap();
}
