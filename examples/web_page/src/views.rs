//! The HTML. Each value is escaped to suit its place: text, an attribute, a URL or a script.

use slashfmt::{Markup, Translator, fmt_html, write_html};

use crate::assets::INSTALL;
use crate::board::{Board, Draft, Question, Rejection, TOPICS, USER};
use crate::messages::{Locale, t};

pub type Language<'a> = Translator<'a, Locale>;

/// The layout is in a file, which is read and checked at compile time.
pub fn page(language: Language<'_>, has_scripts: bool, table: Markup, form: Markup) -> Markup {
    let footer = if has_scripts {
        fmt_html!(r#"<script src="/htmx.js"></script><script src="/alpine.js"></script>"#)
    } else {
        fmt_html!("<footer>{}</footer>", t!(language, "no_scripts_html", command = INSTALL))
    };
    fmt_html!(
        include_str!("../templates/layout.html"),
        lang = language.tag(),
        dir = if language.is_rtl() { "rtl" } else { "ltr" },
        title = t!(language, "title"),
        welcome = t!(language, "welcome_html", user = USER),
        table = table,
        form = form,
        footer = footer,
    )
}

/// `write_html!` appends to one buffer, and loops and conditions are Rust's own.
pub fn table(language: Language<'_>, board: &Board, author: Option<&str>) -> Markup {
    let shown: Vec<&Question> = (board.questions.iter())
        .filter(|question| author.is_none_or(|author| author == question.author))
        .collect();
    let mut table = fmt_html!(
        "<table><caption>{}</caption><thead><tr><th>{}</th><th>{}</th><th>{}</th><th>{}</th></tr></thead><tbody>",
        t!(language, "questions", count = shown.len()),
        t!(language, "question"),
        t!(language, "topic"),
        t!(language, "author"),
        t!(language, "votes"),
    );
    for question in shown {
        write_row(&mut table, language, question);
    }
    write_html!(table, "</tbody></table>");
    table
}

pub fn write_row(out: &mut Markup, language: Language<'_>, question: &Question) {
    // `{classes...}` joins a list with spaces, `{tip?}` leaves its attribute out for `None`, and
    // `disabled` is left out for `false`.
    let classes = ["question"].into_iter().chain(question.text.is_urgent.then_some("urgent"));
    let tip = question.text.is_urgent.then(|| t!(language, "urgent"));
    write_html!(
        out,
        r#"
        <tr class="{classes...}" title="{tip?}">
          <td><strong>{question.text.title}</strong><p>{question.text.details}</p></td>
          <td><span class="topic">{question.text.topic}</span></td>
          <td><a href="/?author={question.author}">{question.author}</a></td>
          <td>
            <form method="post" action="/questions/{question.id}/vote"
                  hx-post="/questions/{question.id}/vote" hx-target="closest tr" hx-swap="outerHTML">
              <button title="{vote}" disabled="{question.has_my_vote}">▲ {votes}</button>
            </form>
          </td>
        </tr>"#,
        vote = t!(language, "vote"),
        votes = t!(language, "vote_count", votes = question.votes),
    );
}

/// The form, filled with `draft`. Alpine reads the JSON block to warn of a duplicate as one types.
pub fn form(
    language: Language<'_>,
    board: &Board,
    draft: &Draft,
    rejection: Option<Rejection>,
) -> Markup {
    let titles: Vec<&str> = board.questions.iter().map(|question| &*question.text.title).collect();
    let options = TOPICS
        .iter()
        .map(|&topic| fmt_html!(r#"<option selected="{}">{topic}</option>"#, topic == draft.topic));
    fmt_html!(
        include_str!("../templates/form.html"),
        draft = draft,
        titles = titles,
        options = options,
        is_complete = !matches!(rejection, Some(Rejection::Incomplete)),
        is_new = !matches!(rejection, Some(Rejection::Duplicate)),
        ask = t!(language, "ask"),
        question = t!(language, "question"),
        details = t!(language, "details"),
        topic = t!(language, "topic"),
        urgent = t!(language, "urgent"),
        send = t!(language, "send"),
        incomplete = t!(language, "incomplete"),
        duplicate = t!(language, "duplicate"),
    )
}
