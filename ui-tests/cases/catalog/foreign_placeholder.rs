// The option does not relax this.
mod messages {
    slashfmt::catalog!("catalog/foreign_placeholder", source = "en", unused = "allow");
}

fn main() {}
