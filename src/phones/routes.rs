//! The HTTP routes: the page, and the offer of a data channel. A phone without a data channel also
//! gets its views and sends its messages here.

use super::connections::Peer;
use super::messages::{answer, check_code, identify, spend};
use super::rate_limiter::Allowance;
use super::state::ServerState;
use super::view_stream::{HEARTBEAT_INTERVAL, ViewStream};
use super::{Denial, channel, clips, figures, lessons, limits, page};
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

/// Every response gets these headers, unless it has set them itself.
const DEFAULT_HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

const CLIP_PATH: &str = "/api/clip";

/// The address of this computer at which a request has arrived.
#[derive(Clone, Copy)]
pub struct LocalAddress(pub SocketAddr);

pub fn router(shared: Arc<ServerState>) -> Router {
    let file = |name: &str| {
        page::file(name)
            .map(|(kind, text)| ([(header::CONTENT_TYPE, kind)], text))
            .ok_or(StatusCode::NOT_FOUND)
    };
    Router::new()
        .route("/", get(async move || file("")))
        .route(
            "/{name}",
            get(async move |Path(name): Path<String>| file(&name)),
        )
        .route("/figures/{number}", get(sprite_sheet))
        .route("/lessons/{code}", get(lesson_sheet))
        .route(
            "/api/words",
            get(async |Extension(lang): Extension<Lang>| Json(page::words(lang))),
        )
        .route("/api/offer", post(accept_offer))
        .route("/api/views", get(stream_views))
        .route("/api/message", post(answer_message))
        .route(CLIP_PATH, post(upload_clip))
        .layer(middleware::from_fn(guard))
        .with_state(shared)
}

async fn sprite_sheet(Path(figure): Path<Figure>) -> Result<impl IntoResponse, StatusCode> {
    let bytes = tokio::task::spawn_blocking(move || figures::sprite_sheet(figure))
        .await
        .ok()
        .flatten()
        .ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    Ok((
        [
            (header::CONTENT_TYPE, "image/png"),
            (header::CACHE_CONTROL, "max-age=3600"),
        ],
        bytes,
    ))
}

/// Serve the lesson sheet to anyone who has the code, so that the big screen's QR code works
/// without joining.
async fn lesson_sheet(
    State(shared): State<Arc<ServerState>>,
    (Extension(lang), Extension(peer)): (Extension<Lang>, Extension<Peer>),
    Path(code): Path<String>,
) -> Response {
    if let Err(denial) = check_code(&shared, peer.address, &code) {
        return (denial.status(), denial.message(lang)).into_response();
    }
    let room = shared.room.borrow().clone();
    match shared.lesson_sheets.html(&room.lessons, lang).await {
        Some(page) => (
            [(header::CONTENT_SECURITY_POLICY, lessons::SECURITY_POLICY)],
            Html(page),
        )
            .into_response(),
        None => (StatusCode::NOT_FOUND, tr!(lang, "phone-no-lessons")).into_response(),
    }
}

fn header_text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers
        .get(name)
        .map(|value| value.to_str().unwrap_or_default())
}

/// Check the Host and Origin headers, so that another site can neither post here, nor pass for this
/// one by pointing its own name at our address.
fn is_from_our_page(headers: &HeaderMap) -> bool {
    let host = header_text(headers, header::HOST).unwrap_or_default();
    let Ok(authority) = host.parse::<Authority>() else {
        return false;
    };
    let name = authority.host().trim_matches(['[', ']']);
    (name.parse::<IpAddr>().is_ok() || name == "localhost")
        && header_text(headers, header::ORIGIN)
            .is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
}

/// The middleware round every route. It picks the language, refuses requests from other sites,
/// limits the time, and adds the default headers.
async fn guard(mut request: Request, next: Next) -> Response {
    let lang =
        page::language(header_text(request.headers(), header::ACCEPT_LANGUAGE).unwrap_or_default());
    request.extensions_mut().insert(lang);
    let time_limit = if request.uri().path() == CLIP_PATH {
        limits::CONNECTION_LIFETIME
    } else {
        limits::REQUEST_TIMEOUT
    };
    let mut response = if is_from_our_page(request.headers()) {
        timeout(time_limit, next.run(request))
            .await
            .unwrap_or_else(|_| denied(lang, Denial::Busy))
    } else {
        denied(lang, Denial::CrossSite)
    };
    for (name, value) in DEFAULT_HEADERS {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}

fn denied(lang: Lang, denial: Denial) -> Response {
    (
        denial.status(),
        Json(json!({"error": denial.message(lang)})),
    )
        .into_response()
}

async fn read_json<T: DeserializeOwned>(headers: &HeaderMap, body: Body) -> Result<T, Denial> {
    // No form of another site can send this content type.
    let is_json = header_text(headers, header::CONTENT_TYPE)
        .is_some_and(|kind| kind.starts_with("application/json"));
    if !is_json {
        return Err(Denial::CrossSite);
    }
    let bytes = axum::body::to_bytes(body, limits::MAX_BODY_BYTES)
        .await
        .map_err(|_| Denial::TooBig)?;
    serde_json::from_slice(&bytes).map_err(|error| Denial::Malformed(error.to_string()))
}

#[derive(Deserialize)]
struct ChannelOffer {
    sdp: String,
}

/// Anyone may open a data channel. Who they are is only said inside it.
async fn accept_offer(
    State(shared): State<Arc<ServerState>>,
    (Extension(lang), Extension(peer)): (Extension<Lang>, Extension<Peer>),
    Extension(LocalAddress(local)): Extension<LocalAddress>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    // The phone is to send its packets wherever it has sent this request.
    let advertised = header_text(&headers, header::HOST)
        .and_then(|host| host.parse().ok())
        .unwrap_or(local);
    let accept = |ChannelOffer { sdp }| {
        channel::accept(&shared, lang, peer.address, local, advertised, &sdp)
    };
    match read_json(&headers, body).await.and_then(accept) {
        Ok(sdp) => Json(json!({"type": "answer", "sdp": sdp})).into_response(),
        Err(denial) => denied(lang, denial),
    }
}

async fn answer_message(
    State(shared): State<Arc<ServerState>>,
    Extension(lang): Extension<Lang>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let outcome = match read_json(&headers, body).await {
        Ok(message) => answer(&shared, lang, peer, bearer_token(&headers), message).await,
        Err(denial) => Err(denial),
    };
    match outcome {
        Ok(json) => Json(json).into_response(),
        Err(denial) => denied(lang, denial),
    }
}

fn bearer_token(headers: &HeaderMap) -> &str {
    header_text(headers, header::AUTHORIZATION)
        .and_then(|text| text.strip_prefix("Bearer "))
        .unwrap_or_default()
}

#[derive(Deserialize)]
struct ClipQuery {
    game: String,
    performance: usize,
    ticket: String,
}

async fn upload_clip(
    State(shared): State<Arc<ServerState>>,
    (Extension(lang), Extension(peer)): (Extension<Lang>, Extension<Peer>),
    Query(query): Query<ClipQuery>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let received = async {
        let caller = shared
            .clip_tickets
            .redeem(&query.ticket)
            .ok_or(Denial::NotYours)?;
        shared.connections().identify(peer.id, caller);
        let room = shared.room.borrow().clone();
        let length =
            header_text(&headers, header::CONTENT_LENGTH).and_then(|text| text.parse::<u64>().ok());
        if length.is_some_and(|length| length > clips::MAX_CLIP_BYTES) {
            return Err(Denial::ClipTooBig);
        }
        spend(&shared, Allowance::Clips(caller))?;
        let _lock = shared.clip_upload_lock.lock().await;
        clips::receive(&room, caller, &query.game, query.performance, body).await
    };
    match received.await {
        Ok(()) => Json(json!({})).into_response(),
        Err(denial) => denied(lang, denial),
    }
}

#[derive(Deserialize)]
struct ViewsQuery {
    token: String,
    #[serde(default)]
    obstacle: EncryptionObstacle,
}

/// Send the views as server-sent events. Browsers cannot add a header to this request, so the token
/// is in the query.
async fn stream_views(
    State(shared): State<Arc<ServerState>>,
    Extension(lang): Extension<Lang>,
    Extension(peer): Extension<Peer>,
    Query(ViewsQuery { token, obstacle }): Query<ViewsQuery>,
) -> Response {
    let caller = match identify(&shared, peer, &token) {
        Ok(caller) => caller,
        Err(denial) => return denied(lang, denial),
    };
    shared.connections().report(caller.number, obstacle);
    let views = ViewStream::open(shared, caller, token, lang, Some(obstacle));
    let events = futures_util::stream::unfold(views, async |mut views: ViewStream| {
        let event = Event::default().data(views.next().await?);
        Some((Ok::<_, Infallible>(event), views))
    });
    let alive = KeepAlive::new()
        .interval(HEARTBEAT_INTERVAL)
        .event(Event::default().event("alive").data("yes"));
    Sse::new(events).keep_alive(alive).into_response()
}
