use slashfmt::fmt_placeholders;

trait Caption {
    const TEXT: &str;
}

fn caption<T: Caption>() -> String {
    fmt_placeholders!(T::TEXT, 1)
}

fn main() {}
