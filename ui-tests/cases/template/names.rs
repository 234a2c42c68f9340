use slashfmt::template;

const NAMES: &[&str] = &["path", "size"];
const TWICE: &[&str] = &["size", "size"];
const GERMAN: &[&str] = &["größe"];

fn main() {
    let names = ["size"];
    let _ = template!("{size:>8}");
    let _ = template!("{siez}", ["path", "size"]);
    let _ = template!("{size}", ["size", "size", "a b"]);
    let _ = template!("{size}", names);
    let _ = template!("{size}", ["size"], 1);
    let _ = template!("{siez}", NAMES);
    let _ = template!("{size}", TWICE);
    let _ = template!("{größe}", GERMAN);
}
