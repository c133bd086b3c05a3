// A plain static host for the built site. It sets no special headers, and serves the site from a
// folder, so that an absolute path in the site would fail.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { SITE } from "./environment.js";

const FOLDER = "/some/folder/";
const MEDIA_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * Starts a host on a free port, and returns an object with these properties:
 *
 * - `baseUrl` is the site's address, and `close()` stops the host.
 * - `site` is the folder that it serves. A test may replace it, as a new release would.
 * - `editFile(name, bytes)` returns what to send for a file. A test may replace it to change a
 *   file, or return a promise to hold the file back.
 * - `isDown` drops every request while a test sets it.
 * - `servesFolder` says whether the folder's address gives index.html. A test may switch that off.
 */
export async function startHost() {
  const host = { site: SITE, editFile: (name, bytes) => bytes, isDown: false, servesFolder: true };
  const server = createServer((request, response) => respond(host, request, response));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.baseUrl = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

async function respond(host, request, response) {
  if (host.isDown) {
    request.socket.destroy();
    return;
  }

  const path = request.url.split("?")[0];
  const name = path.slice(FOLDER.length) || "index.html";
  const isServed = path.startsWith(FOLDER) && (host.servesFolder || path !== FOLDER);
  if (!isServed || !existsSync(join(host.site, name))) {
    response.writeHead(404).end();
    return;
  }

  const bytes = await host.editFile(name, readFileSync(join(host.site, name)));
  const mediaType = MEDIA_TYPES[extname(name)] ?? "application/octet-stream";
  response.writeHead(200, { "Content-Type": mediaType }).end(bytes);
}
