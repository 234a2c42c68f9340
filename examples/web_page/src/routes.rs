//! Turns requests into calls of the board and the views.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::{Form, Path, Query, State};
use axum::http::header::{ACCEPT_LANGUAGE, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use serde::Deserialize;
use slashfmt::{Bundle, Markup};

use crate::board::{Board, Draft};
use crate::messages::Locale;
use crate::views::{self, Language};

pub struct App {
    pub bundle: Bundle<Locale>,
    pub board: Mutex<Board>,
    pub has_scripts: bool,
}

impl App {
    fn language(&self, headers: &HeaderMap) -> Language<'_> {
        let wanted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        self.bundle.negotiate(wanted.unwrap_or_default())
    }
}

pub fn router(app: App) -> Router {
    Router::new()
        .route("/", get(show).post(ask))
        .route("/questions/{id}/vote", post(vote))
        .with_state(Arc::new(app))
}

fn respond(markup: Markup) -> Response {
    // This line is all that axum needs: a handler can return it as it is.
    let html = Html(String::from(markup));
    ([(VARY, "Accept-Language")], html).into_response()
}

#[derive(Deserialize)]
struct Filter {
    author: Option<String>,
}

async fn show(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    Query(filter): Query<Filter>,
) -> Response {
    let (language, board) = (app.language(&headers), app.board.lock().unwrap());
    let table = views::table(language, &board, filter.author.as_deref());
    let form = views::form(language, &board, &Draft::default(), None);
    respond(views::page(language, app.has_scripts, table, form))
}

async fn ask(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    Form(draft): Form<Draft>,
) -> Response {
    let (language, mut board) = (app.language(&headers), app.board.lock().unwrap());
    let Err(rejection) = board.check(&draft) else {
        board.add(draft);
        return Redirect::to("/").into_response();
    };
    let table = views::table(language, &board, None);
    let form = views::form(language, &board, &draft, Some(rejection));
    let page = views::page(language, app.has_scripts, table, form);
    (StatusCode::UNPROCESSABLE_ENTITY, respond(page)).into_response()
}

/// htmx gets the changed row. Without htmx, the browser loads the page again.
async fn vote(State(app): State<Arc<App>>, headers: HeaderMap, Path(id): Path<usize>) -> Response {
    match app.board.lock().unwrap().vote(id) {
        Some(question) if headers.contains_key("hx-request") => {
            let mut row = Markup::default();
            views::write_row(&mut row, app.language(&headers), question);
            respond(row)
        }
        Some(_) => Redirect::to("/").into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
