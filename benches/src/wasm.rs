//! The simd128 kernel against the portable one, under Node. The code that runs is in `wasm/`.

use std::cell::LazyCell;
use std::path::Path;
use std::process::Command;

use crate::escaping::DENSITIES;
use crate::report::{Report, Target};

const TARGET: &str = "wasm32-unknown-unknown";

/// Runs a command in `wasm/`, and gives what it prints, or else its errors.
fn output(command: &mut Command) -> Result<String, String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("wasm");
    let output = command.current_dir(folder).output();
    let output = output.map_err(|error| format!("{:?}: {error}", command.get_program()))?;
    if output.status.success() {
        Ok(String::from_utf8_lossy(&output.stdout).into())
    } else {
        Err(String::from_utf8_lossy(&output.stderr).into())
    }
}

fn build(toolchain: &Path) -> Result<String, String> {
    let mut cargo = Command::new(toolchain.join("cargo"));
    cargo.args(["build", "--quiet", "--release", "--target-dir", "target", "--target", TARGET]);
    output(
        cargo.env("RUSTC", toolchain.join("rustc")).env("RUSTFLAGS", "-Ctarget-feature=+simd128"),
    )
}

pub fn run(report: &mut Report<'_>) {
    let toolchain = report.options.wasm_toolchain.clone().unwrap_or_default();
    let module = format!("target/{TARGET}/release/slashfmt_wasm_bench.wasm");
    let built =
        LazyCell::new(|| build(&toolchain).and_then(|_| output(Command::new("node").arg("-v"))));
    report.table("WebAssembly under Node: throughput ratio on 64 KiB, higher is better", DENSITIES);
    let targets = [Target::None, Target::AtLeast(3.0), Target::None];
    report.row("simd128 kernel, level 1 ÷ the portable kernel", &targets, |column| {
        if let Err(error) = &*built {
            eprintln!("not measured: this row needs Node, and Rust's target {TARGET}\n{error}");
            return None;
        }
        // Without the flag, Node starts with code from its baseline compiler.
        let args = ["--no-liftoff", "time.mjs", &module, &column.to_string()];
        Some(output(Command::new("node").args(args)).unwrap().trim().parse().unwrap())
    });
}
