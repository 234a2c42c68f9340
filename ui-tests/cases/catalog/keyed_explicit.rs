mod messages {
    slashfmt::catalog!("catalog/keyed", source = "en", macro_name = "t", locale = "explicit");
}
use messages::{Locale, t};

fn main() {
    let user = Locale::translator("de");
    let _ = t!(user, "copied", items = 1, from = 2, to = 3);
    let _ = t!("copied", items = 1, from = 2, to = 3);
}
