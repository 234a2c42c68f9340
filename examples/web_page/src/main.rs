//! Serves a minijinja template in the visitor's language, to this computer only.
//!
//! ```sh
//! cargo run -p slashfmt-web-page -- [PORT [FOLDER]]
//! ```
//!
//! It prints its address; without a port, or with 0, it takes a free one. English and German are
//! compiled in. The folder, `overrides/` unless one is given, changes a German text and adds Polish.
//! The translations are model-written.

mod page;

use std::env;
use std::error::Error;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use slashfmt::Bundle;

use page::Page;

/// The most bytes of a request that are read.
const MAX_REQUEST: u64 = 64 << 10;

fn main() -> ExitCode {
    if let Err(error) = serve() {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn serve() -> Result<(), Box<dyn Error>> {
    let mut args = env::args_os().skip(1);
    let port: u16 = (args.next().map_or(Some(0), |port| port.to_str()?.parse().ok()))
        .ok_or("the first argument is a port, from 0 to 65535")?;
    let folder = args.next().unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/overrides").into());

    let bundle = Bundle::load(folder)?;
    for finding in bundle.findings() {
        eprintln!("{finding}");
    }
    let page = &Page::new(bundle)?;

    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    println!("http://{}/", listener.local_addr()?);
    thread::scope(|scope| {
        // A browser opens connections that it leaves idle, so each gets a thread.
        for stream in listener.incoming().flatten() {
            scope.spawn(move || {
                if let Err(error) = answer(&stream, page) {
                    eprintln!("a request failed: {error}");
                }
            });
        }
    });
    Ok(())
}

/// Just enough HTTP for one page. A real site would use a framework.
fn answer(mut stream: &TcpStream, page: &Page) -> Result<(), Box<dyn Error>> {
    stream.set_read_timeout(Some(Duration::from_secs(10)))?;
    let lines = BufReader::new(stream.take(MAX_REQUEST)).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let Some((request, headers)) = head.split_first() else { return Ok(()) };
    let accept_language = (headers.iter().filter_map(|header| header.split_once(':')))
        .find(|(name, _)| name.eq_ignore_ascii_case("accept-language"))
        .map_or("", |(_, value)| value.trim());
    let (status, body) = if request.starts_with("GET / ") {
        ("200 OK", page.render(accept_language)?)
    } else {
        ("404 Not Found", String::new())
    };
    let response = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/html; charset=utf-8\r\nContent-Length: {}\r\n\
         Vary: Accept-Language\r\nConnection: close\r\n\r\n{body}",
        body.len()
    );
    Ok(stream.write_all(response.as_bytes())?)
}
