mod messages {
    slashfmt::catalog!("catalog/keyed", source = "en", macro_name = "t", html = "*_html");
}
use messages::t;

macro_rules! fl {
    ($key:literal $(, $arg:expr)*) => { t!($key $(, $arg)*).into_owned() };
}

fn main() {
    t!(key);
    t!(messages::Locale::En, key, count = 1);
    t!("copied", args);
    t!("cancel", locale = "de");
    t!("files", count = 1 : {:08}, folder = "/");
    t!("kind", type = "file");
    t!("files" count = 1);
    fl!("files", cuont = 1, folder = "/");
}
