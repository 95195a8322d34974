//! The HTTP routes: the page, one stream of views for each phone, and its requests.

use super::connections::ConnectionId;
use super::feed::Feed;
use super::limits::{self, Allowance};
use super::messages::{Message, answer, join};
use super::server::Shared;
use super::{Denial, clips, figures, lessons, page};
use crate::evening::Guest;
use crate::figure::Figure;
use crate::text::{Lang, tr};
use axum::body::Body;
use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response, Sse};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde::Deserialize;
use serde_json::json;
use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;
use tokio::time::timeout;

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

const CLIP_PATH: &str = "/api/clip";

#[derive(Clone, Copy)]
pub struct Peer {
    pub address: IpAddr,
    pub id: ConnectionId,
}

pub fn router(shared: Arc<Shared>) -> Router {
    let file = |name: &str| {
        page::file(name).map(|(kind, text)| ([(header::CONTENT_TYPE, kind)], text)).ok_or(StatusCode::NOT_FOUND)
    };
    Router::new()
        .route("/", get(async move || file("")))
        .route("/{name}", get(async move |Path(name): Path<String>| file(&name)))
        .route("/figures/{number}", get(sheet))
        .route("/lessons/{code}", get(lesson_sheet))
        .route("/api/words", get(async |Extension(lang): Extension<Lang>| Json(page::words(lang))))
        .route("/api/views", get(views))
        .route("/api/message", post(message))
        .route(CLIP_PATH, post(clip))
        .layer(middleware::from_fn(guard))
        .with_state(shared)
}

async fn sheet(Path(figure): Path<Figure>) -> Result<impl IntoResponse, StatusCode> {
    let bytes = tokio::task::spawn_blocking(move || figures::sheet(figure))
        .await
        .ok()
        .flatten()
        .ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    Ok(([(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "max-age=3600")], bytes))
}

/// For anyone who has the code, so that the big screen's QR code works without joining.
async fn lesson_sheet(
    State(shared): State<Arc<Shared>>,
    (Extension(lang), Extension(peer)): (Extension<Lang>, Extension<Peer>),
    Path(code): Path<String>,
) -> Response {
    if let Err(denial) = check_code(&shared, peer.address, &code) {
        return (denial.status(), denial.message(lang)).into_response();
    }
    let room = shared.room.borrow().clone();
    match shared.sheets.of(&room.lessons, lang).await {
        Some(page) => ([(header::CONTENT_SECURITY_POLICY, lessons::POLICY)], Html(page)).into_response(),
        None => (StatusCode::NOT_FOUND, tr!(lang, "phone-no-lessons")).into_response(),
    }
}

fn text_of(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Another site can neither post here, nor pass for this one by pointing its own name at our address.
fn is_from_our_page(headers: &HeaderMap) -> bool {
    let host = text_of(headers, header::HOST).unwrap_or_default();
    let Ok(authority) = host.parse::<axum::http::uri::Authority>() else { return false };
    let name = authority.host().trim_matches(['[', ']']);
    (name.parse::<IpAddr>().is_ok() || name == "localhost")
        && text_of(headers, header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
}

async fn guard(mut request: Request, next: Next) -> Response {
    let lang = page::language(text_of(request.headers(), header::ACCEPT_LANGUAGE).unwrap_or_default());
    request.extensions_mut().insert(lang);
    let patience = if request.uri().path() == CLIP_PATH { limits::CONNECTION_LIFE } else { limits::PATIENCE };
    let mut response = match is_from_our_page(request.headers()) {
        true => timeout(patience, next.run(request)).await.unwrap_or_else(|_| denied(lang, Denial::Busy)),
        false => denied(lang, Denial::Foreign),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn denied(lang: Lang, denial: Denial) -> Response {
    (denial.status(), Json(json!({"error": denial.message(lang)}))).into_response()
}

pub fn spend(shared: &Shared, allowance: Allowance) -> Result<(), Denial> {
    shared.limits().spend(allowance, Instant::now()).then_some(()).ok_or(Denial::TooFast)
}

fn identify(shared: &Shared, peer: Peer, token: &str) -> Result<Guest, Denial> {
    let guest = shared.room.borrow().evening.guests.by_token(token).cloned().ok_or(Denial::UnknownToken)?;
    spend(shared, Allowance::Requests(guest.number))?;
    shared.connections().identify(peer.id, guest.number);
    Ok(guest)
}

async fn message(
    State(shared): State<Arc<Shared>>,
    Extension(lang): Extension<Lang>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let answer = async {
        // No form of another site can send this type.
        let is_json = text_of(&headers, header::CONTENT_TYPE).is_some_and(|kind| kind.starts_with("application/json"));
        is_json.then_some(()).ok_or(Denial::Foreign)?;
        let bytes = axum::body::to_bytes(body, limits::BODY_BYTES).await.map_err(|_| Denial::TooBig)?;
        match serde_json::from_slice(&bytes).map_err(|error| Denial::Malformed(error.to_string()))? {
            Message::Join { code, application } => join(&shared, peer.address, &code, application).await,
            Message::Code(code) => check_code(&shared, peer.address, &code).map(|()| json!({})),
            message => answer(&shared, lang, identify(&shared, peer, token(&headers))?, message).await,
        }
    };
    answer.await.map_or_else(|denial| denied(lang, denial), |answer| Json(answer).into_response())
}

fn token(headers: &HeaderMap) -> &str {
    text_of(headers, header::AUTHORIZATION).and_then(|text| text.strip_prefix("Bearer ")).unwrap_or_default()
}

#[derive(Deserialize)]
struct ClipOf {
    game: String,
    performance: usize,
}

async fn clip(
    State(shared): State<Arc<Shared>>,
    (Extension(lang), Extension(peer)): (Extension<Lang>, Extension<Peer>),
    Query(of): Query<ClipOf>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let received = async {
        let (guest, room) = (identify(&shared, peer, token(&headers))?, shared.room.borrow().clone());
        room.seat_of(&guest).ok_or(Denial::NotYours)?;
        let length = text_of(&headers, header::CONTENT_LENGTH).and_then(|text| text.parse::<u64>().ok());
        (length <= Some(crate::review::Take::MAX_MEBIBYTES << 20)).then_some(()).ok_or(Denial::BigClip)?;
        spend(&shared, Allowance::Clips(guest.number))?;
        let _turn = shared.clip_turn.lock().await;
        clips::receive(&room, &guest, (&of.game, of.performance), body).await
    };
    received.await.map_or_else(|denial| denied(lang, denial), |()| Json(json!({})).into_response())
}

pub fn check_code(shared: &Shared, peer: IpAddr, code: &str) -> Result<(), Denial> {
    // Checked first, or the answer to the right code would still tell it from the wrong ones.
    shared.limits().has_left(Allowance::Misses(peer), Instant::now()).then_some(()).ok_or(Denial::TooFast)?;
    if !shared.room.borrow().evening.guests.is_code(code) {
        return spend(shared, Allowance::Misses(peer)).and(Err(Denial::WrongCode));
    }
    Ok(())
}

#[derive(Deserialize)]
struct Credentials {
    token: String,
}

/// Browsers cannot add a header to this request, so the token is in the query.
async fn views(
    State(shared): State<Arc<Shared>>,
    Extension(lang): Extension<Lang>,
    Extension(peer): Extension<Peer>,
    Query(Credentials { token }): Query<Credentials>,
) -> Response {
    let feed = identify(&shared, peer, &token).map(|guest| Feed::open(shared, guest.number, token, lang));
    let stream = |feed| {
        futures_util::stream::unfold(feed, async |mut feed: Feed| Some((Ok::<_, Infallible>(feed.next().await?), feed)))
    };
    match feed {
        Ok(feed) => Sse::new(stream(feed)).into_response(),
        Err(denial) => denied(lang, denial),
    }
}
