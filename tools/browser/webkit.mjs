// Puppeteer cannot drive WebKit, so this speaks plain WebDriver to WebKitGTK. It needs a display, such as xvfb-run's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../free-port.mjs';
import { onPath } from './find.mjs';

const LIMIT_MS = 60_000;

async function poll(attempt, what) {
  const deadline = Date.now() + LIMIT_MS;
  while (!(await attempt())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(50);
  }
}

async function startDriver() {
  const program = onPath('WebKitWebDriver');
  if (!program) throw new Error('Found no WebKitWebDriver. Run:\n  apt-get install webkit2gtk-driver xvfb xauth');
  const port = await freePort();
  const driver = spawn(program, ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
  const exited = once(driver, 'exit');

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  async function stop() {
    driver.kill();
    await exited;
  }

  return { send, stop };
}

/** Opens a window with empty storage. It has the few methods of a puppeteer page that our tests use. */
export async function launchWebKit() {
  const { send, stop } = await startDriver();
  let session;
  try {
    await poll(() => send('GET', '/status').catch(() => false), 'WebKitWebDriver');
    const capabilities = { alwaysMatch: { timeouts: { script: LIMIT_MS } } };
    session = `/session/${(await send('POST', '/session', { capabilities })).sessionId}`;
    await send('POST', `${session}/window/rect`, { width: 1200, height: 1000 });
  } catch (error) {
    await stop();
    throw error;
  }

  const post = (path, body = {}) => send('POST', session + path, body);
  const evaluate = (run, ...args) => post('/execute/sync', { script: `return (${run})(...arguments)`, args });

  function click(x, y) {
    const actions = [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    return post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  return {
    goto: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    evaluate,
    waitForFunction: (holds, _options, ...args) => poll(() => evaluate(holds, ...args), holds),
    mouse: { click },
    close: () => send('DELETE', session).finally(stop),
  };
}
