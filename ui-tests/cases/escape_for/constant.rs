use slashfmt::escape_for;

const BELL: &str = "ring \x07";
const PARENT: &str = "..";

fn main() {
    let _ = escape_for!([Xml], const { BELL });
    let _ = escape_for!([Html, UrlComponent], const { PARENT });
    let _ = escape_for!([Fish], const { 7 });
}
