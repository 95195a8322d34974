// A plain static host on loopback, which has the site in a folder deep down and can be switched off.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml", ".png": "image/png" };

/** `edit` may change a file on its way. */
export async function host(folder) {
  let path;
  const site = { asked: [], edit: (name, bytes) => bytes, locate: name => name };
  const server = createServer((request, response) => {
    const { pathname } = new URL(`http://127.0.0.1${request.url}`);
    const name = pathname.slice(path.length) || "index.html";
    const file = join(folder, site.locate(name));
    site.asked.push(pathname);
    if (!pathname.startsWith(path) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", "Cache-Control": "max-age=600" });
    response.end(site.edit(name, readFileSync(file)));
  });
  await new Promise(listening => server.listen(0, "127.0.0.1", listening));
  site.serveAt = folder => (site.url = `http://127.0.0.1:${server.address().port}${(path = folder)}`);
  site.serveAt("/jugglers/rummy/");
  site.stop = () => server.close().closeAllConnections();
  return site;
}
