//! Talks to the example over HTTP. These tests need no browser, and no `node_modules`.

#[path = "support/server.rs"]
mod server;

use std::fs;
use std::io::{self, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;

use server::Server;

fn send(address: SocketAddr, request: &str, header: &str, form: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    write!(
        stream,
        "{request} HTTP/1.1\r\nHost: {address}\r\n{header}\r\nConnection: close\r\n\
         Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {}\r\n\r\n{form}",
        form.len()
    )
    .unwrap();
    io::read_to_string(stream).unwrap()
}

fn get(address: SocketAddr, path: &str, languages: &str) -> String {
    send(address, &format!("GET {path}"), &format!("Accept-Language: {languages}"), "")
}

fn post(address: SocketAddr, path: &str, form: &str) -> String {
    send(address, &format!("POST {path}"), "Accept-Language: en", form)
}

#[track_caller]
fn assert_has(page: &str, parts: &[&str]) {
    for part in parts {
        assert!(page.contains(part), "no {part:?} in\n{page}");
    }
}

#[test]
fn serves_compiled_replaced_and_added_texts_each_escaped_once() {
    let (server, address) = Server::start(&[]);
    let english = [
        "HTTP/1.1 200 OK",
        "vary: Accept-Language",
        r#"<html lang="en" dir="ltr">"#,
        "<title>Questions &amp; answers</title>",
        r#"<p>Welcome back, <a href="/?author=Ana%20%3Cadmin%3E">Ana &lt;admin&gt;</a>.</p>"#,
        "▲ 1,234<",
    ];
    assert_has(&get(address, "/", "ja"), &english);
    assert_has(&get(address, "/", ""), &english);
    assert_has(
        &get(address, "/", "de-AT, en;q=0.5"),
        &["<title>Hilfe &amp; Rat</title>", "<caption>3 Fragen<", "▲ 1\u{a0}234<"],
    );
    assert_has(
        &get(address, "/", "de;q=0.4, pl-PL;q=0.9"),
        &[
            r#"<html lang="pl" dir="ltr">"#,
            r#"<p>Witaj ponownie, <a href="/?author=Ana%20%3Cadmin%3E">Ana &lt;admin&gt;</a>.</p>"#,
            "<caption>3 pytania<",
        ],
    );
    assert_has(&get(address, "/?author=Ana%20%3Cadmin%3E", "en"), &["<caption>One question<"]);
    assert_has(&get(address, "/favicon.ico", "de"), &["HTTP/1.1 404 Not Found"]);
    let log = server.stop();
    assert!(log.lines().all(|line| line.contains("without htmx")), "{log}");
}

#[test]
fn a_loaded_text_brings_no_markup_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let texts = "title = '<i>Rat'\nwelcome_html = '<script>go()</script>{user}'\n";
    fs::write(folder.path().join("de.toml"), texts).unwrap();
    let (server, address) = Server::start(&[folder.path()]);
    let page = get(address, "/", "de");
    assert_has(&page, &[r#"<h1><a href="/">&lt;i&gt;Rat</a></h1>"#, "Willkommen zurück"]);
    assert!(!page.contains("go()"), "{page}");
    let log = server.stop();
    assert!(log.contains("de.toml:2:") && log.contains("fault[html]"), "{log}");
}

#[test]
fn without_the_scripts_the_forms_work_and_the_page_says_how_to_get_them() {
    let empty = tempfile::tempdir().unwrap();
    let (server, address) = Server::start(&[Path::new("overrides"), empty.path()]);
    let form = "title=a%3Cb&topic=SQL&is_urgent=true";
    assert_has(&post(address, "/", form), &["303 See Other"]);
    assert_has(&post(address, "/questions/3/vote", ""), &["303 See Other"]);
    assert_has(&post(address, "/questions/4/vote", ""), &["404 Not Found"]);

    let page = get(address, "/", "en");
    assert_has(&page, &["<strong>a&lt;b</strong>", "▲ 1<", "<code>npm install "]);
    assert!(!page.contains("<script src") && !page.contains("checked"), "{page}");
    assert_has(
        &post(address, "/", form),
        &["422 Unprocessable", r#"value="a&lt;b""#, " checked", r#"id="duplicate" :hidden"#],
    );
    assert_has(&post(address, "/", "title=+&topic=SQL"), &[r#"<p class="error">Write a"#]);
    assert_has(&server.stop(), &["npm install "]);
}
