mod messages {
    slashfmt::catalog!("catalog/keyed", source = "en", macro_name = "t", html = "*_html");
}
use messages::t;

fn main() {
    t!("copied", items = 1);
    t!("copied", items = 1, form = 2, to = 3);
    t!("copied", items = 1, from = 2, to = 3, "to" => 4);
    t!("copied", items = 1, from = 2, to = 3, size = 4);
    t!("copied", 1, from = 2, to = 3);
    t!("copied", item, from, to);
    t!("cancel", "now");
    t!("kind");
    t!("moved", 1);
    t!("moved", 1, 2, 3);
    t!("moved", a = 1, b = 2);
    t!("cancel", messages::Locale::De);
}
