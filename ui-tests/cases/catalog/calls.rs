mod messages {
    slashfmt::catalog!("catalog/calls", source = "en");
}
use messages::Locale;

fn main() {
    let _ = messages::files(Locale::En, 1.5, "/");
    let _ = messages::files(Locale::En, "2", "/");
    let _ = messages::last_logins(Locale::En, 20);
}
