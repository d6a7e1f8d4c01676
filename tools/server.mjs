import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { DEMO, DIST } from './paths.mjs';

const HTML = 'text/html; charset=utf-8';
const JAVASCRIPT = 'text/javascript; charset=utf-8';
const PROJECT_FOLDERS = { '/dist/': DIST, '/demo/dist/': DIST, '/demo/': DEMO };

/**
 * A static server on loopback, on a free port unless told one.
 * `folders` maps URL prefixes to folders, and the first match wins; `headers` go out with every file.
 */
export async function startServer({ folders = PROJECT_FOLDERS, headers = {}, port = 0 } = {}) {
  const mounts = Object.entries(folders).map(([prefix, folder]) => ({ prefix, serve: sirv(folder, { dev: true }) }));
  const added = new Map();

  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    const mount = mounts.find(({ prefix }) => path.startsWith(prefix));
    if (added.has(path)) {
      added.get(path)(response);
    } else if (mount && path !== '/favicon.ico') {
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
      request.url = request.url.slice(mount.prefix.length - 1);
      mount.serve(request, response);
    } else {
      // Browsers ask for an icon by themselves, and would log its absence as an error.
      response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  /** Serves a text, by default as a page, and returns its address. */
  function add(body, { path = `/page-${added.size}.html`, type = HTML, headers = {}, delayMs = 0 } = {}) {
    const allHeaders = { 'content-type': type, 'cache-control': 'no-store', ...headers };
    added.set(path, (response) => setTimeout(() => response.writeHead(200, allHeaders).end(body), delayMs));
    return origin + path;
  }

  return {
    origin,
    add,
    addScript: (code, options) => add(code, { path: `/script-${added.size}.js`, type: JAVASCRIPT, ...options }),
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
