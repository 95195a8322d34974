//! The HTTP routes: the page, and the offer of a data channel. A phone without one also gets its views and sends
//! its messages here.

use super::feed::{Feed, HEARTBEAT};
use super::limits::{self, Allowance};
use super::messages::{Peer, answer, check_code, identify, spend};
use super::server::ServerState;
use super::{Denial, channel, clips, figures, lessons, page};
use crate::evening::EncryptionObstacle;
use crate::figure::Figure;
use crate::text::{Lang, tr};
use axum::body::Body;
use axum::extract::{Path, Query, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::sse::{Event, KeepAlive};
use axum::response::{Html, IntoResponse, Response, Sse};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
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

/// The address of ours at which a request has arrived.
#[derive(Clone, Copy)]
pub struct OwnAddress(pub SocketAddr);

pub fn router(shared: Arc<ServerState>) -> Router {
    let file = |name: &str| {
        page::file(name).map(|(kind, text)| ([(header::CONTENT_TYPE, kind)], text)).ok_or(StatusCode::NOT_FOUND)
    };
    Router::new()
        .route("/", get(async move || file("")))
        .route("/{name}", get(async move |Path(name): Path<String>| file(&name)))
        .route("/figures/{number}", get(sheet))
        .route("/lessons/{code}", get(lesson_sheet))
        .route("/api/words", get(async |Extension(lang): Extension<Lang>| Json(page::words(lang))))
        .route("/api/offer", post(offer))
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
    State(shared): State<Arc<ServerState>>,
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
    let Ok(authority) = host.parse::<Authority>() else { return false };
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

async fn read_json<T: DeserializeOwned>(headers: &HeaderMap, body: Body) -> Result<T, Denial> {
    // No form of another site can send this type.
    let is_json = text_of(headers, header::CONTENT_TYPE).is_some_and(|kind| kind.starts_with("application/json"));
    is_json.then_some(()).ok_or(Denial::Foreign)?;
    let bytes = axum::body::to_bytes(body, limits::BODY_BYTES).await.map_err(|_| Denial::TooBig)?;
    serde_json::from_slice(&bytes).map_err(|error| Denial::Malformed(error.to_string()))
}

#[derive(Deserialize)]
struct Offer {
    sdp: String,
}

/// Anyone may open a data channel. Who they are is only said inside it.
async fn offer(
    State(shared): State<Arc<ServerState>>,
    (Extension(lang), Extension(peer)): (Extension<Lang>, Extension<Peer>),
    Extension(OwnAddress(own)): Extension<OwnAddress>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    // The phone is to send its packets wherever it has sent this request.
    let advertised = text_of(&headers, header::HOST).and_then(|host| host.parse().ok()).unwrap_or(own);
    let accept = |Offer { sdp }| channel::accept(&shared, lang, peer.address, (own, advertised), &sdp);
    match read_json(&headers, body).await.and_then(accept) {
        Ok(sdp) => Json(json!({"type": "answer", "sdp": sdp})).into_response(),
        Err(denial) => denied(lang, denial),
    }
}

async fn message(
    State(shared): State<Arc<ServerState>>,
    Extension(lang): Extension<Lang>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let answer = async { answer(&shared, lang, peer, token(&headers), read_json(&headers, body).await?).await };
    answer.await.map_or_else(|denial| denied(lang, denial), |answer| Json(answer).into_response())
}

fn token(headers: &HeaderMap) -> &str {
    text_of(headers, header::AUTHORIZATION).and_then(|text| text.strip_prefix("Bearer ")).unwrap_or_default()
}

#[derive(Deserialize)]
struct ClipOf {
    game: String,
    performance: usize,
    ticket: String,
}

async fn clip(
    State(shared): State<Arc<ServerState>>,
    (Extension(lang), Extension(peer)): (Extension<Lang>, Extension<Peer>),
    Query(of): Query<ClipOf>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let received = async {
        let caller = shared.clip_tickets.redeem(&of.ticket).ok_or(Denial::NotYours)?;
        shared.connections().identify(peer.id, caller);
        let room = shared.room.borrow().clone();
        let length = text_of(&headers, header::CONTENT_LENGTH).and_then(|text| text.parse::<u64>().ok());
        (length <= Some(crate::review::Recording::MAX_MEBIBYTES << 20)).then_some(()).ok_or(Denial::BigClip)?;
        spend(&shared, Allowance::Clips(caller))?;
        let _turn = shared.clip_turn.lock().await;
        clips::receive(&room, caller, (&of.game, of.performance), body).await
    };
    received.await.map_or_else(|denial| denied(lang, denial), |()| Json(json!({})).into_response())
}

#[derive(Deserialize)]
struct Viewer {
    token: String,
    #[serde(default)]
    obstacle: EncryptionObstacle,
}

/// Browsers cannot add a header to this request, so the token is in the query.
async fn views(
    State(shared): State<Arc<ServerState>>,
    Extension(lang): Extension<Lang>,
    Extension(peer): Extension<Peer>,
    Query(Viewer { token, obstacle }): Query<Viewer>,
) -> Response {
    let caller = match identify(&shared, peer, &token) {
        Ok(caller) => caller,
        Err(denial) => return denied(lang, denial),
    };
    shared.connections().report(caller.number, obstacle);
    let feed = Feed::open(shared, caller, token, lang, Some(obstacle));
    let events = futures_util::stream::unfold(feed, async |mut feed: Feed| {
        Some((Ok::<_, Infallible>(Event::default().data(feed.next().await?)), feed))
    });
    let alive = KeepAlive::new().interval(HEARTBEAT).event(Event::default().event("alive").data("yes"));
    Sse::new(events).keep_alive(alive).into_response()
}
