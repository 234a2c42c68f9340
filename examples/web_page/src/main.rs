//! A board of questions: a small axum application whose HTML is written with slashfmt.
//!
//! ```sh
//! npm install --omit=dev --prefix examples/web_page    # optional: htmx and Alpine
//! cargo run -p slashfmt-web-page -- [PORT [OVERRIDES [NODE_MODULES]]]
//! ```
//!
//! It listens on loopback only, and prints its address; without a port, or with 0, it takes a free
//! one. Start reading at `views.rs`.
//!
//! English and German are compiled in. The folder `overrides/` changes a German text and adds
//! Polish. The translations are model-written.

mod assets;
mod board;
mod routes;
mod views;

mod messages {
    slashfmt::catalog!("locales", source = "en", macro_name = "t", html = "*_html");
}

use std::env;
use std::error::Error;
use std::net::Ipv4Addr;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;

use slashfmt::Bundle;
use tokio::net::TcpListener;

use assets::Scripts;
use board::Board;
use routes::App;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    if let Err(error) = serve().await {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

async fn serve() -> Result<(), Box<dyn Error>> {
    let (mut args, package) = (env::args_os().skip(1), Path::new(env!("CARGO_MANIFEST_DIR")));
    let port: u16 = (args.next().map_or(Some(0), |port| port.to_str()?.parse().ok()))
        .ok_or("the first argument is a port, from 0 to 65535")?;
    let overrides = args.next().map_or(package.join("overrides"), Into::into);
    let node_modules = args.next().map_or(package.join("node_modules"), Into::into);

    let bundle = Bundle::load(overrides)?;
    for finding in bundle.findings() {
        eprintln!("{finding}");
    }
    let scripts = Scripts::read(&node_modules).ok();
    if scripts.is_none() {
        eprintln!("note: serving without htmx and Alpine; to get them, run `{}`", assets::INSTALL);
    }
    let app = App { bundle, board: Mutex::new(Board::sample()), has_scripts: scripts.is_some() };

    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    println!("http://{}/", listener.local_addr()?);
    Ok(axum::serve(listener, routes::router(app).merge(assets::router(scripts))).await?)
}
