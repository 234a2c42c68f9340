//! The example itself.

use serde_json::json;

use crate::chromium;
use crate::server::Server;

#[test]
fn the_form_round_trips_awkward_text_and_htmx_swaps_a_row() {
    if !chromium::installed() {
        return;
    }
    let (server, address) = Server::start(&[]);
    let draft = json!({
        "title": r#" "a" 'b' `${c}` </script><!-- &amp; \n {{d}} 100% + é 😀 "#,
        "details": "\n</textarea><b>&lt;\n\n  two\tlines\u{2028}\n",
        "topic": "HTML & CSS",
        "is_urgent": true,
    });
    let input = json!({ "origin": format!("http://{address}"), "draft": draft });
    let seen = chromium::drive("application.mjs", &input);

    assert_eq!(seen["errors"], json!([]));
    assert_eq!(seen["returned"], draft, "the form, after the duplicate was rejected");
    // A browser sends a line break as CR LF.
    let mut sent = draft.clone();
    sent["details"] = draft["details"].as_str().unwrap().replace('\n', "\r\n").into();
    assert_eq!(seen["posted"], sent, "the new row");
    assert_eq!(seen["swapped"], sent, "the row that htmx fetched");
    assert_eq!(seen["warnings"], json!([false, true]), "Alpine's warning of a duplicate");
    assert_eq!(seen["requests"], json!([["POST", "/questions/3/vote", false]]));
    assert_eq!(seen["votes"], "▲ 1");
    assert_eq!(server.stop(), "");
}
