//! From a key to a name in Rust.

use heck::ToSnakeCase;
use unicode_ident::{is_xid_continue, is_xid_start};

/// The name for one part of a key, without `r#`, or why there is none.
pub fn rust_name(part: &str) -> Result<String, String> {
    let name = part.to_snake_case();
    if let Some(odd) = name.chars().find(|&c| !is_xid_continue(c)) {
        return Err(format!("a name can't hold `{odd}`"));
    }
    match name.chars().next() {
        None => Err("a part of it has no letter or digit".to_owned()),
        Some(first) if !is_xid_start(first) => Ok(format!("_{name}")),
        // These keywords have no raw form.
        Some(_) if matches!(&*name, "crate" | "self" | "super") => Ok(name + "_"),
        Some(_) => Ok(name),
    }
}
