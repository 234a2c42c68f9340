mod messages {
    slashfmt::catalog!("catalog/keyed", source = "en", macro_name = "t", html = "*_html");
}
use messages::t;

mod other {
    slashfmt::catalog!("catalog/keyed", source = "en", macro_name = "t");
}

fn main() {
    let tag = "de";
    let _ = t!("files", count = "2", folder = "/");
    let _ = t!("files", count = 2, folder = Some("/"));
    let _ = t!("note_html", text = std::path::Path::new("/"));
    let _ = t!(tag, "cancel");
    let _ = t!(other::Locale::En, "cancel");
}
