mod messages {
    slashfmt::catalog!("catalog/dotnet", source = "en", syntax = "dotnet");
}

fn main() {}
