mod messages {
    slashfmt::catalog!("catalog/gettext", source = "en", macro_name = "tr");
}
mod complete {
    slashfmt::catalog!("catalog/gettext", source = "en", macro_name = "tr", missing = "deny");
}
mod functions {
    slashfmt::catalog!("catalog/gettext", source = "en");
}
use messages::tr;

fn main() {
    let (text, room) = ("Quit", "A");
    tr!();
    tr!(text);
    tr!(text => "Open");
    tr!("One file" | "{n} files", 2);
    tr!("Move {} to {}", room);
    tr!("Quit", room);
    tr!("Leave {room}?", rom = room);
    tr!("Leave {room}?", room, room = "B");
    tr!("Leave {room}?", "room" => room);
    tr!("One file" | "{n} files" % 2, n = 3);
    tr!("Got {:?}", room);
    tr!("Got {crate}");
    complete::tr!("Open");
    let _ = tr!("Downloading {package}");
    let _ = tr!("One file" | "{n} files" % text);
    let _ = complete::tr!("Quit");
    tr!("File menu", "Open");
    tr!("{} file", "{} files", 2);
    tr!("Saved %s", room);
}
