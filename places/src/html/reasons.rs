//! Why a place in HTML is refused, or takes only one type, and the fix for each.

use slashfmt_core::escape::Reason;

macro_rules! reasons {
    ($($name:ident: $summary:expr, $help:expr;)*) => {
        $(pub(super) const $name: Reason = Reason { summary: $summary, help: $help };)*
    };
}

reasons! {
    TAG_NAME: "in a tag's name",
        "write each element out in a call of its own, and choose between them; for a less-than sign, write `&lt;`";
    ATTRIBUTE_NAME: "in an attribute's name",
        "write the name, and pass a `bool` as in `checked=\"{1}\"`, or an `Option` as in `title=\"{tip?}\"`";
    UNQUOTED: "in an attribute without quotes", "put the attribute's value in quotes, as in `title=\"{1}\"`";
    BOOLEAN: "in a boolean attribute, which any text turns on, even `false`",
        "pass a `bool`; with `false`, the attribute is left out";
    PART_OF_BOOLEAN: "in a part of a boolean attribute, which any text turns on",
        "make it the whole value, as in `disabled=\"{1}\"`, and pass a `bool`";
    OPTIONAL: "with `?`, but not as the whole value of an attribute",
        "remove the `?`, and pass `option.unwrap_or_default()`; in text, `{1...}` also takes an `Option`";
    OPTIONAL_BOOLEAN: "with `?` in a boolean attribute", "remove the `?`, and pass `option.unwrap_or(false)`";
    CRAMPED: "in an attribute that may be left out, and that touches its neighbour",
        "put a space before the attribute and after it";
    EXPRESSION: "in an attribute that holds code", "write `{1:json}`, which needs slashfmt's feature `serde`";
    CODE: "in an attribute that holds code, where no expression can start",
        "in JavaScript, write `{1:json}` outside of strings, as in `'Hi, ' + {1:json}`; or put the value in `data-value=\"{1}\"`, and read that";
    DIRECTIVE: "in an attribute whose text a browser or a library reads as code",
        "pass a number, as in `#row-{1}`; if the value is one of your own fixed texts, write `{1:trusted}`";
    SINK: "in a directive whose result becomes HTML, a URL or a style",
        "write a plain attribute, as in `href=\"{1}\"`, or put the value into the element's text; for code that you trust, write `{1:trusted}`";
    SETTING: "in an attribute that controls how code is loaded or confined",
        "write each choice out in a call of its own; if you vouch for the value, write `{1:trusted}`";
    UNLISTED: "in an attribute that slashfmt does not know",
        "check its spelling, or use one such as `data-value=\"{1}\"`; if you know that nothing runs the value, write `{1:trusted}`";
    STYLE: "in a style, but not as a word of a property's value",
        "write the property in the template, as in `color: {1}`; for an image, use `<img src=\"{1}\">`";
    DESCRIPTOR: "after a URL in a `srcset`", "pass a number, as in `{1}w`; put a comma and a space before the next URL";
    COMMENT: "in a comment or a declaration", "put the value in an attribute such as `data-value=\"{1}\"`";
    ORIGIN: "in a URL's scheme or host",
        "pass the whole URL, or all of it before a `/`; or start the path first, as in `./{1}`";
    CODE_URL: "in a URL that loads or runs code",
        "write the path in the template, and pass the value in the query, as in `/app.js?v={1}`; for a whole URL that you trust, write `{1:trusted}`";
    URL_REFERENCE: "in a URL with a character reference, which may change its parts",
        "write the character itself, or percent-encode it";
    REFERENCE: "after a `&`, with which its value could form a character reference", "write the `&` as `&amp;`";
    VERBATIM: "in an element whose text can't be escaped", "use `<pre>` or another ordinary element";
    OTHER_SCRIPT: "in a script that is not plain JavaScript or JSON",
        "use a `<script>` without `type` and `<!--`; for markup, use `<template>`";
    WHOLE_JSON: "for a whole JSON document, but would be written as one string",
        "pass a value that is `Serialize`, and write `{1:json}`, which needs slashfmt's feature `serde`";
    WHOLE_SCRIPT: "for a whole script, but would be written as one string",
        "serve the script by itself, as in `<script src=\"/app.js\"></script>`";
    FOREIGN: "after text that would be markup if this piece of a page were put inside an `<svg>`",
        "put the element inside a `<div>`, which ends any `<svg>`, or move the placeholder before that text";
    LOST: "after HTML that browsers can read in more than one way", AMBIGUITY;
    RAW: "with `:raw` outside of element text",
        "remove `:raw`, and the value is escaped for its place; in an attribute, `:trusted` skips the other checks";
    TRUSTED_TEXT: "with `:trusted` in text, where it would still be escaped",
        "remove `:trusted`; to insert HTML that you trust, write `{1:raw}`";
    LIST: "as a list in a URL, a style or code", "remove the `...`, and pass one value; a script takes a list as `{1:json}`";
    UNFINISHED: "the template must end in element text, so that it can be inserted into another",
        "close the tag, comment or element; for a less-than sign, write `&lt;`";
    ENDS_LOST: "the template has HTML that browsers can read in more than one way", AMBIGUITY;

    // For the layers.
    ENDS_OPEN: "in a template that does not end in element text, so that the rest of its tag or script is unknown",
        "write the whole tag, comment or script in one call";
    LEFT_OUT: "in a boolean attribute, which any text turns on, even `false`",
        "use `fmt_html!`, which leaves the attribute out for `false`; or write a call for each case";
    SCRIPT_STRING: "in a script, where character references are not decoded",
        "use `fmt_html!`, or give the argument the layer `JavaScriptString` in place of `Html`";
    NOT_ENCODED: "in a URL's path or query, where it must be percent-encoded",
        "add the layer, as in `value => [UrlComponent]`, or use `fmt_html!`";
    AFTER_PERCENT: "inside a `%` escape", "write `%25` for a percent sign";
    OTHER_LAYERS: "where its value is checked, and another layer would then change it",
        "escape it with a call of its own, and pass the result";
    OUTSIDE_SCRIPT: "in a part of a tag where its own quotes would be read as HTML",
        "put it in a `<script>`, or in single quotes as a handler or a `data-` attribute";
}

const AMBIGUITY: &str = "put the marked element inside a `<div>`, which ends any `<svg>`; in `<svg>`, `<math>` and `<noscript>`, write a `<` in text as `&lt;`";
