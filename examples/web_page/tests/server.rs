//! Runs the real server, on a loopback port of its own.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};

struct Server(Child);

impl Server {
    fn start(folder: Option<&OsStr>) -> (Self, SocketAddr) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_slashfmt-web-page"));
        command.arg("0").args(folder).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut server, mut url) = (Self(command.spawn().unwrap()), String::new());
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let Some(address) = url.strip_prefix("http://") else { panic!("{}", server.stop()) };
        let address: SocketAddr = address.trim_end_matches(['/', '\n']).parse().unwrap();
        assert!(address.ip().is_loopback());
        (server, address)
    }

    /// What it wrote to standard error.
    fn stop(mut self) -> String {
        self.0.kill().unwrap();
        std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

fn get(address: SocketAddr, path: &str, languages: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
    write!(
        stream,
        "GET {path} HTTP/1.1\r\nHost: {address}\r\nAccept-Language: {languages}\r\n\r\n"
    )
    .unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[track_caller]
fn assert_has(page: &str, lines: &[&str]) {
    for line in lines {
        assert!(page.lines().any(|found| found == *line), "no {line:?} in\n{page}");
    }
}

#[test]
fn serves_compiled_replaced_and_added_texts_each_escaped_once() {
    let (server, address) = Server::start(None);
    let english = [
        "HTTP/1.1 200 OK",
        r#"<html lang="en" dir="ltr">"#,
        "<h1>Questions &amp; answers</h1>",
        r#"<p>Welcome back, <a href="/users/Ana%20%3Cadmin%3E">Ana &lt;admin&gt;</a>.</p>"#,
        "<p>1,234 new answers</p>",
        "<button>Sign out Ana &lt;admin&gt;</button>",
        r#"<li lang="pl">polski</li>"#,
    ];
    assert_has(&get(address, "/", "ja"), &english);
    assert_has(&get(address, "/", ""), &english);
    assert_has(
        &get(address, "/", "de-AT, en;q=0.5"),
        &["<h1>Hilfe &amp; Rat</h1>", "<p>1.234 neue Antworten</p>"],
    );
    assert_has(
        &get(address, "/", "de;q=0.4, pl-PL;q=0.9"),
        &[
            r#"<html lang="pl" dir="ltr">"#,
            r#"<p>Witaj ponownie, <a href="/users/Ana%20%3Cadmin%3E">Ana &lt;admin&gt;</a>.</p>"#,
            "<p>1234 nowe odpowiedzi</p>",
        ],
    );
    assert_has(&get(address, "/favicon.ico", "de"), &["HTTP/1.1 404 Not Found"]);
    assert_eq!(server.stop(), "");
}

#[test]
fn a_loaded_text_brings_no_markup_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let texts = "title = '<i>Rat'\nwelcome_html = '<script>go()</script>{user}'\n";
    fs::write(folder.path().join("de.toml"), texts).unwrap();
    let (server, address) = Server::start(Some(folder.path().as_os_str()));
    let page = get(address, "/", "de");
    assert_has(&page, &["<h1>&lt;i&gt;Rat</h1>"]);
    assert!(page.contains("Willkommen zurück") && !page.contains("script"), "{page}");
    let log = server.stop();
    assert!(log.contains("de.toml:2:") && log.contains("fault[html]"), "{log}");
}
