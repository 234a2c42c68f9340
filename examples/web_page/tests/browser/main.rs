//! Tests in Chromium, with the real htmx and Alpine. They need `chromium` and `node` on the `PATH`,
//! and `npm install --prefix examples/web_page`.

mod application;
mod chromium;
mod hostile;
mod places;
#[path = "../support/server.rs"]
mod server;
mod site;
mod values;
