//! Why `fmt_html!` refuses a place, and the fix for each.

use slashfmt_core::escape::Reason;

macro_rules! reasons {
    ($($name:ident: $problem:expr, $help:expr;)*) => {
        $(pub(super) const $name: &Reason = &Reason { problem: $problem, help: $help };)*
    };
}

reasons! {
    TAG_NAME: "in a tag's name",
        "write each element out in a `fmt_html!` of its own and choose between them; for a less-than sign, write `&lt;`";
    ATTRIBUTE_NAME: "in an attribute's name",
        "write the tag with and without the attribute, each in a `fmt_html!` of its own, and choose between them";
    UNQUOTED: "in an attribute without quotes", "put the attribute's value in quotes, as in `title=\"{name}\"`";
    HANDLER: "in an attribute that holds code",
        "put the value in an attribute such as `data-name=\"{name}\"`, and read `this.dataset.name` in the code";
    STYLE: "in a style", "choose a class with the value, as in `class=\"{name}\"`";
    DOCUMENT: "in `srcdoc`, which is read as HTML a second time",
        "serve the document by itself, and link to it, as in `src=\"/preview/{id}\"`";
    UNLISTED: "in an attribute that is not known to be harmless",
        "put the value in an attribute such as `data-name=\"{name}\"`, or write each choice out in a `fmt_html!` of its own";
    COMMENT: "in a comment or a declaration", "put the value in an attribute such as `data-name=\"{name}\"`";
    ORIGIN: "in a URL's scheme or host",
        "make the placeholder the whole attribute and pass the whole URL, or start the path first, as in `./{page}` or `https://example.org/{page}`";
    CODE_URL: "in a URL that loads or runs code",
        "write the URL out, and pass values in an attribute such as `data-name=\"{name}\"`";
    REFERENCE: "after a `&`, with which its value could form a character reference", "write the `&` as `&amp;`";
    VERBATIM: "in an element whose text can't be escaped", "use `<pre>` or another ordinary element";
    OTHER_SCRIPT: "in a script that is not plain JavaScript or JSON",
        "use a `<script>` without `type` and `<!--`, outside of `<svg>` and `<math>`; for markup, use `<template>`";
    IN_SCRIPT: "in a script, where no expression can start",
        "write it outside of strings and comments, as in `\"Hi, \" + {name}`: it brings its own quotes";
    LOST: "after HTML that browsers can read in more than one way", AMBIGUITY;
    RAW: "with `:raw` outside of element text", "remove `:raw`, and the value is escaped for its place";
    LIST: "as a list in a URL or a script", "remove the `...`, and pass one value";
    UNFINISHED: "the template must end in element text, so that it can be inserted into another",
        "close the tag, comment or element; for a less-than sign, write `&lt;`";
    ENDS_LOST: "the template has HTML that browsers can read in more than one way", AMBIGUITY;
}

const AMBIGUITY: &str = "inside `<svg>`, `<math>` and `<noscript>`, write `<` and `>` in text as `&lt;` and `&gt;`, and give each element an end tag";
