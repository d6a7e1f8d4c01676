// A new WordPress from Debian's packages, in a temporary folder: MariaDB on a socket, and PHP's server on loopback.
// It is the installed release, or that of the suite in DEBIAN_SUITE.
import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { freePort } from '../../tools/free-port.mjs';
import { unpackSuite } from './debian.mjs';

const WORDPRESS = '/usr/share/wordpress';
/** Later suites have no classic theme, so every site takes the installed one. */
export const CLASSIC_THEME = 'twentytwentyone';
const MARIADB = '/usr/sbin/mariadbd';
const OURS = /plugins\/napoleon-solitaire|incorrectly|Fatal/;

const run = promisify(execFile);
const besideThis = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Resolves once the server has written that it is ready, and rejects with its output if it ends first. */
function started(server, readyLine) {
  return new Promise((resolve, reject) => {
    let output = '';
    server.stderr.on('data', (text) => (output += text).includes(readyLine) && resolve());
    server.on('error', reject).on('exit', () => reject(new Error(`${server.spawnfile} ended:\n${output}`)));
  });
}

function configuration(constants) {
  const lines = Object.entries(constants).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`);
  return ['<?php', ...lines, "$table_prefix = 'wp_';", "require ABSPATH . 'wp-settings.php';"].join('\n');
}

export async function startSite() {
  const missing = [WORDPRESS, MARIADB].find((path) => !existsSync(path));
  if (missing) throw new Error(`There is no ${missing}. Install the Debian packages that .ci/run lists for WordPress.`);

  const folder = mkdtempSync(join(tmpdir(), 'napoleon-wordpress-'));
  const [root, socket, log] = ['site', 'socket', 'php.log'].map((name) => join(folder, name));
  const host = `127.0.0.1:${await freePort()}`;
  const password = randomUUID();
  const servers = [];

  function serve(command, args, readyLine) {
    servers.push(spawn(command, args, { stdio: ['ignore', 'ignore', 'pipe'] }));
    return started(servers.at(-1), readyLine);
  }

  /** For a run that is interrupted, and has no time to wait. */
  function abandon() {
    for (const server of servers) server.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  process.once('exit', abandon);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  async function close() {
    const running = servers.filter(({ pid, exitCode, signalCode }) => pid && exitCode === null && !signalCode);
    await Promise.all(running.map((server) => server.kill() && once(server, 'exit')));
    abandon();
  }

  async function startDatabase() {
    // A server that starts deletes the temporary tables in its tmpdir, so two sites must not share one.
    const folders = [`--datadir=${join(folder, 'data')}`, `--tmpdir=${folder}`];
    const options = ['--no-defaults', ...folders, '--innodb-log-file-size=8M'];
    await run('mariadb-install-db', [...options, '--force', '--auth-root-authentication-method=normal']);
    const local = [`--user=${userInfo().username}`, `--socket=${socket}`, '--skip-networking'];
    await serve(MARIADB, [...options, ...local, '--innodb-flush-log-at-trx-commit=0'], 'ready for connections');
  }

  async function copyWordPress() {
    const suite = process.env.DEBIAN_SUITE;
    const source = suite ? join(await unpackSuite(suite, join(folder, 'debian')), WORDPRESS) : WORDPRESS;
    // Debian's copy has links to shared libraries, and one to Apache's settings.
    mkdirSync(root);
    const entries = readdirSync(source).filter((name) => name !== '.htaccess');
    await run('cp', ['--recursive', '--dereference', ...entries, root], { cwd: source });
    const themes = 'wp-content/themes';
    await run('cp', ['--recursive', '--dereference', join(WORDPRESS, themes, CLASSIC_THEME), join(root, themes)]);
    mkdirSync(join(root, 'wp-content/mu-plugins'));
    copyFileSync(besideThis('offline.php'), join(root, 'wp-content/mu-plugins/offline.php'));
    writeFileSync(join(root, 'favicon.ico'), '');
    const constants = {
      DB_NAME: 'test',
      DB_USER: 'root',
      DB_PASSWORD: '',
      DB_HOST: `localhost:${socket}`,
      DB_CHARSET: 'utf8mb4',
      WP_HOME: `http://${host}`,
      WP_SITEURL: `http://${host}`,
      WP_HTTP_BLOCK_EXTERNAL: true,
      DISABLE_WP_CRON: true,
      // On a slow machine the editor would save by itself, which ends a step of Undo and takes "Save draft" away.
      AUTOSAVE_INTERVAL: 86_400,
      FS_METHOD: 'direct',
      WP_DEBUG: true,
      WP_DEBUG_DISPLAY: false,
      WP_DEBUG_LOG: log,
    };
    writeFileSync(join(root, 'wp-config.php'), configuration(constants));
  }

  try {
    await copyWordPress();
    await startDatabase();
    await run('php', [besideThis('install.php'), password], { cwd: root });
    await serve('php', ['-q', '-S', host, '-t', root], 'started');
  } catch (failure) {
    await close();
    throw failure;
  }

  /** Runs PHP inside WordPress, and returns what it prints. `args` are in `$argv`, from 1. */
  const php = async (code, ...args) =>
    (await run('php', ['-r', `require 'wp-load.php'; ${code}`, '--', ...args], { cwd: root })).stdout;

  return {
    folder,
    url: `http://${host}`,
    password,
    close,
    php,
    setLocale: (locale) =>
      php(`$wpdb->replace($wpdb->options, ['option_name' => 'WPLANG', 'option_value' => $argv[1]]);`, locale),
    /** PHP's errors, warnings and notices about the plugin so far. */
    complaints: () => (existsSync(log) ? readFileSync(log, 'utf8').split('\n') : []).filter((line) => OURS.test(line)),
  };
}
