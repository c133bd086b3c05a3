//! Serves the built site on the loopback address, with no more headers than a static host sets.

use std::fs::File;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, ResponseBox, Server};

/// Prints the site's address, and serves the folder `site` until the program is ended.
pub fn run(site: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot serve on port {port}: {error}; --port names another"))?;
    println!("http://{}/", server.server_addr());

    for request in server.incoming_requests() {
        let response = match file_response(site, request.url()) {
            Some(response) => response,
            None => Response::from_string("There is no such file.").with_status_code(404).boxed(),
        };
        // A slow or vanished reader must not hold up the others.
        std::thread::spawn(move || request.respond(response));
    }
    Ok(())
}

/// Returns the file that `url` names, if `site` has it. The name is looked up in the folder's
/// listing, so no URL can lead outside it. The site has no subfolders.
fn file_response(site: &Path, url: &str) -> Option<ResponseBox> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let name = if name.is_empty() { "index.html" } else { name };
    let path = site.read_dir().ok()?.flatten().find(|entry| entry.file_name() == name)?.path();

    let content_type = match path.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let header = Header::from_bytes("Content-Type", content_type).ok()?;
    Some(Response::from_file(File::open(path).ok()?).with_header(header).boxed())
}
