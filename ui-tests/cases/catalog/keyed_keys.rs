mod messages {
    slashfmt::catalog!("catalog/keyed", source = "en", macro_name = "t", html = "*_html");
}
use messages::t;

fn main() {
    t!();
    t!("cancle");
    t!("nothing like it");
    t!("menu");
    t!("menu", "opne");
    t!("de", "cancel");
    t!(7);
}
