//! Serves a test's own pages on loopback, and logs the requests of htmx.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::{fs, mem, thread};

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::Html;
use axum::routing::get;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::runtime::Builder;

const SCRIPTS: [(&str, &str); 4] = [
    ("/test/probe.js", "tests/browser/drivers/probe.js"),
    ("/test/alpine.js", "node_modules/alpinejs/dist/cdn.min.js"),
    ("/test/htmx2.js", "node_modules/htmx2/dist/htmx.min.js"),
    ("/test/htmx4.js", "node_modules/htmx.org/dist/htmx.min.js"),
];

/// Serves `/test/0`, `/test/1` and so on, until the process ends. `/test/log` empties the log.
pub fn serve(pages: Vec<String>) -> SocketAddr {
    let mut router = Router::new();
    for (index, page) in pages.into_iter().enumerate() {
        router = router.route(&format!("/test/{index}"), get(Html(page)));
    }
    for (path, file) in SCRIPTS {
        let script = fs::read_to_string(file).unwrap();
        router = router.route(path, get(([(CONTENT_TYPE, "text/javascript")], script)));
    }
    let log = Arc::new(Mutex::new(Vec::new()));
    let reader = Arc::clone(&log);
    let take = async move || -> String {
        Value::Array(mem::take(&mut *reader.lock().unwrap())).to_string()
    };
    let record = async move |uri: Uri, headers: HeaderMap, body: String| -> StatusCode {
        if headers.contains_key("hx-request") {
            let header = headers.get("x-value").map(|it| String::from_utf8_lossy(it.as_bytes()));
            let request = json!({ "url": uri.to_string(), "body": body, "header": header });
            log.lock().unwrap().push(request);
        }
        StatusCode::NO_CONTENT
    };
    let router = router.route("/test/log", get(take)).fallback(record);

    let runtime = Builder::new_current_thread().enable_all().build().unwrap();
    let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || runtime.block_on(axum::serve(listener, router).into_future()));
    address
}
