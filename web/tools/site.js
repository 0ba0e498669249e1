// Serves a built folder and opens it in Chromium, for the tests and the benchmarks.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { delimiter, extname, join, normalize } from "node:path";

import { chromium } from "playwright-core";

/** The site is served below the root, to show that the page works from any path. */
const BASE = "/games/coil/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml", ".png": "image/png" };

/**
 * @param {string} folder
 * @param {{ refusesFolders?: boolean, tls?: { key: Buffer, cert: Buffer } }} [host] It refuses folders as itch.io does.
 */
export async function serve(folder, { refusesFolders = false, tls } = {}) {
  const server = tls ? createSecureServer(tls) : createServer();
  server.on("request", async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    if (refusesFolders && pathname.endsWith("/")) return void response.writeHead(403).end();
    const file = normalize(pathname).slice(BASE.length) || "index.html";
    const body = pathname.startsWith(BASE) && (await readFile(join(folder, file)).catch(() => false));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `${tls ? "https" : "http"}://127.0.0.1:${port}${BASE}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** @param {import("playwright-core").LaunchOptions} [options] */
export function launch(options = {}) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!executablePath) throw new Error("chromium is not on the PATH");
  // These flags draw WebGL2 in software, for machines with no graphics card.
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
  // This replaces Playwright's own list of disabled features, which leaves a frame on another host without storage.
  args.push("--disable-features=HttpsUpgrades,LensOverlay,MediaRouter,OptimizationHints,PaintHolding,Translate");
  return chromium.launch({ ...options, executablePath, args });
}
