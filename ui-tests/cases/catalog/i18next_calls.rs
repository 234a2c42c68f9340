mod messages {
    slashfmt::catalog!(
        "catalog/namespaces",
        source = "en",
        syntax = "i18next",
        macro_name = "t",
        keys = "common:tray.*|common:friend*"
    );
}
mod no_namespace {
    slashfmt::catalog!("catalog/namespaces", source = "en", syntax = "i18next", keys = "tray.*");
}
use messages::t;

fn main() {
    t!("common:save");
    t!("tray.quit");
    t!("common:tray.games_other", count = 2);
    t!("common:friend", context = "male");
}
