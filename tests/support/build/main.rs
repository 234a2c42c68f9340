//! The build script. Macros take literals and files, so seeded inputs for them are written out
//! before the tests compile. Each module writes its own into `OUT_DIR`.

mod bundle;
mod fluent;
mod rust_i18n;
mod specs;

use std::path::PathBuf;

fn main() {
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").unwrap());
    fluent::write(&folder);
    rust_i18n::write(&folder);
    specs::write(&folder);
    // It copies from the catalogs above.
    bundle::write(&folder);
    println!("cargo::rerun-if-changed=support/build");
}
