//! Values that try to leave their place. Those that hold code call `mark()`, which only counts.

/// It comes first, and the elements and attributes around every other value must match its own.
pub const PLAIN: &str = "plain";

pub const VALUES: &[&str] = &[
    PLAIN,
    "",
    "\n two\twords & é 😀\u{2028}+",
    "a\r\nb\0c",
    // Out of text, an attribute or an element.
    "<img src=/elsewhere onerror=mark()>",
    r#"" onclick="mark()" x=""#,
    "' onclick='mark()' x='",
    "</title></textarea></style></script></svg><script>mark()</script>",
    "<!--<script>",
    "]]>--><svg onload=mark()>",
    "&quot;+mark()+&quot;&lt;&#39;",
    // Out of a string in a script.
    "mark()",
    r#""+mark()+""#,
    "'+mark()+'",
    r#"\"+mark()//\"#,
    "`${mark()}`{{mark()}}",
    r#"","admin":"1"#,
    "__proto__",
    // A URL that runs.
    "javascript:mark()",
    " \u{1}JaVa\tScRiPt:mark()//",
    "js:mark()",
    "js:{a:mark()}",
    "data:text/html,<script>top.mark()</script>",
    // Another path, parameter or host.
    "..",
    "%2e%2e",
    "../../elsewhere?",
    "/",
    "https:",
    r"\\other.invalid\#",
    "//other.invalid/",
    "a@other.invalid?cc=b&admin=1#",
    "x 1x, /elsewhere 1x,",
    // Out of a style.
    "red;background:url(/elsewhere)",
    "0}*{background:url(/elsewhere)}",
    "url(/elsewhere)",
    // What some places must keep.
    "#0a0",
    "/a/b?c=d&e=f",
    "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==",
];
