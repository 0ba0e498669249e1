//! Serves the page from one folder, and nothing outside it.

use std::path::{Path, PathBuf};

use axum::{
    body::Body,
    extract::Request,
    http::{Method, StatusCode, header::CACHE_CONTROL},
    response::{Html, IntoResponse, Response},
};
use percent_encoding::percent_decode_str;
use tokio::fs;
use tower_http::services::ServeFile;

const INDEX: &str = "index.html";
/// In Coil's page, as it is built.
pub const NO_RELAY: &str = "data-relay=\"\"";

/// `root` is canonical.
pub(super) async fn serve(root: Option<&Path>, request: Request) -> Response {
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return StatusCode::METHOD_NOT_ALLOWED.into_response();
    }
    let Some(root) = root else {
        return (
            StatusCode::NOT_FOUND,
            "This is a relay for Coil. It has no page.\n",
        )
            .into_response();
    };
    let served = match find(root, request.uri().path()).await {
        Some(file) if file == root.join(INDEX) => fs::read_to_string(file).await.ok().map(|page| {
            // From this the page knows that its own address is a relay's.
            let page = page.replacen(NO_RELAY, "data-relay=\"own\"", 1);
            ([(CACHE_CONTROL, "no-cache")], Html(page)).into_response()
        }),
        Some(file) => ServeFile::new(file)
            .try_call(request)
            .await
            .ok()
            .map(|own| own.map(Body::new)),
        None => None,
    };
    served.unwrap_or_else(|| StatusCode::NOT_FOUND.into_response())
}

async fn find(root: &Path, address: &str) -> Option<PathBuf> {
    let mut file = root.to_owned();
    for part in percent_decode_str(address).decode_utf8().ok()?.split('/') {
        // Neither `..` nor a hidden file, nor what Windows takes for a drive or a folder.
        if part.starts_with('.') || part.contains(['\\', ':']) {
            return None;
        }
        file.extend((!part.is_empty()).then_some(part));
    }
    file.extend(address.ends_with('/').then_some(INDEX));
    // A link may lead anywhere.
    let file = fs::canonicalize(file)
        .await
        .ok()
        .filter(|file| file.starts_with(root))?;
    fs::metadata(&file).await.ok()?.is_file().then_some(file)
}
