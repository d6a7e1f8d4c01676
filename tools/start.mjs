import { DEMO } from './paths.mjs';
import { startServer } from './server.mjs';

const serveDemo = (port) => startServer({ folders: { '/': DEMO }, port });

// Saved games belong to an origin, so the port stays the same when it can.
const { origin } = await serveDemo(Number(process.env.PORT || 8000)).catch((error) => {
  if (error.code !== 'EADDRINUSE' || process.env.PORT) throw error;
  return serveDemo(0);
});
console.log(`The demo is at ${origin}/ (Ctrl+C stops it)`);
