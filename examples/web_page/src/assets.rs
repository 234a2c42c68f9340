//! Serves the stylesheet, htmx and Alpine, so that the page needs no other host.

use std::path::Path;
use std::{fs, io};

use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

/// The command that fetches the scripts.
pub const INSTALL: &str = "npm install --omit=dev --prefix examples/web_page";

pub struct Scripts {
    htmx: Bytes,
    alpine: Bytes,
}

impl Scripts {
    pub fn read(node_modules: &Path) -> io::Result<Self> {
        Ok(Self {
            htmx: fs::read(node_modules.join("htmx.org/dist/htmx.min.js"))?.into(),
            alpine: fs::read(node_modules.join("alpinejs/dist/cdn.min.js"))?.into(),
        })
    }
}

pub fn router(scripts: Option<Scripts>) -> Router {
    let style = ([(CONTENT_TYPE, "text/css")], include_str!("../static/style.css"));
    let router = Router::new().route("/style.css", get(style));
    let Some(Scripts { htmx, alpine }) = scripts else { return router };
    router
        .route("/htmx.js", get(([(CONTENT_TYPE, "text/javascript")], htmx)))
        .route("/alpine.js", get(([(CONTENT_TYPE, "text/javascript")], alpine)))
}
