//! Serves the web build from one folder, and nothing outside it.

use std::path::{Path, PathBuf};

use axum::{
    body::Body,
    extract::Request,
    http::{
        Method, StatusCode,
        header::{CACHE_CONTROL, VARY},
    },
    response::{Html, IntoResponse, Response},
};
use percent_encoding::percent_decode_str;
use tokio::fs;
use tower_http::services::ServeFile;

const INDEX: &str = "index.html";
/// The attribute in the web build's `index.html` which says that the page has no relay.
pub const NO_RELAY: &str = "data-relay=\"\"";
/// What the relay puts in its place, to tell the page that its own address is a relay's.
const OWN_RELAY: &str = "data-relay=\"own\"";

/// Answers a request for a file in `root`, which must be a canonical path.
pub(super) async fn serve(root: Option<&Path>, request: Request) -> Response {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return StatusCode::METHOD_NOT_ALLOWED.into_response();
    }
    let Some(root) = root else {
        let reason = "This is a relay for Coil. It has no page.\n";
        return (StatusCode::NOT_FOUND, reason).into_response();
    };
    let Some(file) = find_file(root, request.uri().path()).await else {
        return StatusCode::NOT_FOUND.into_response();
    };

    if file == root.join(INDEX) {
        return serve_index(&file).await;
    }
    // `scripts/web` puts a compressed copy beside each large file. That copy must be inside the
    // folder too.
    let mut service = ServeFile::new(&file);
    if real_file(root, &file.with_added_extension("gz"))
        .await
        .is_some()
    {
        service = service.precompressed_gzip();
    }
    match service.try_call(request).await {
        Ok(response) => ([(VARY, "accept-encoding")], response.map(Body::new)).into_response(),
        Err(_) => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn serve_index(file: &Path) -> Response {
    let Ok(page) = fs::read_to_string(file).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let page = page.replacen(NO_RELAY, OWN_RELAY, 1);
    ([(CACHE_CONTROL, "no-cache")], Html(page)).into_response()
}

/// Finds the file that a URL's path names. Returns `None` if it is missing, hidden or outside
/// `root`.
async fn find_file(root: &Path, url_path: &str) -> Option<PathBuf> {
    let decoded = percent_decode_str(url_path).decode_utf8().ok()?;
    let mut file = root.to_owned();
    for part in decoded.split('/') {
        // This refuses `..`, hidden files, and what Windows takes for a folder or a drive.
        if part.starts_with('.') || part.contains(['\\', ':']) {
            return None;
        }
        if !part.is_empty() {
            file.push(part);
        }
    }
    if url_path.ends_with('/') {
        file.push(INDEX);
    }
    real_file(root, &file).await
}

/// Returns the real path of a file, if that is inside `root`. A symbolic link may lead anywhere.
async fn real_file(root: &Path, file: &Path) -> Option<PathBuf> {
    let file = fs::canonicalize(file).await.ok()?;
    if !file.starts_with(root) {
        return None;
    }
    let metadata = fs::metadata(&file).await.ok()?;
    metadata.is_file().then_some(file)
}
