import { execFileSync } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import {
  Browser,
  ChromeReleaseChannel,
  computeSystemExecutablePath,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'napoleon-solitaire');

export const isRoot = process.getuid?.() === 0;

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** A wrong setting is an error: quietly testing some other browser would mislead. */
function fromSetting(name) {
  const path = process.env[name];
  if (path && !isExecutable(path)) throw new Error(`${name} is "${path}", which is not a program.`);
  return path || undefined;
}

function installedChrome() {
  const found = onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable');
  if (found) return found;
  try {
    return computeSystemExecutablePath({ browser: Browser.CHROME, channel: ChromeReleaseChannel.STABLE });
  } catch {
    return ['/Applications/Chromium.app/Contents/MacOS/Chromium'].find(existsSync);
  }
}

async function cachedChrome() {
  const cached = await getInstalledBrowsers({ cacheDir: CACHE });
  return cached.find(({ browser, executablePath }) => browser === Browser.CHROME && existsSync(executablePath))
    ?.executablePath;
}

function chromiumFromApt() {
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update'], options);
  execFileSync('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'], options);
  const path = onPath('chromium');
  if (!path) throw new Error('apt installed no program called chromium');
  return path;
}

async function chromeForTesting() {
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir: CACHE })).executablePath;
}

async function getChrome() {
  const withApt = isRoot && onPath('apt-get');
  console.error(`Found no Chrome or Chromium. Getting ${withApt ? 'Chromium with apt' : 'Chrome for Testing'}.`);
  try {
    return withApt ? chromiumFromApt() : await chromeForTesting();
  } catch (error) {
    const command = withApt
      ? 'apt-get update && apt-get install chromium'
      : `npx @puppeteer/browsers install chrome@stable --path "${CACHE}"`;
    throw new Error(`Could not get a browser: ${error.message}\nSet CHROME_PATH to one, or run:\n  ${command}`, {
      cause: error,
    });
  }
}

/** The path of Chrome or Chromium, which is installed first if the machine has neither. */
export async function findChrome() {
  return fromSetting('CHROME_PATH') ?? installedChrome() ?? (await cachedChrome()) ?? getChrome();
}

export function findFirefox() {
  const path =
    fromSetting('FIREFOX_PATH') ??
    onPath('firefox-esr', 'firefox') ??
    ['/Applications/Firefox.app/Contents/MacOS/firefox'].find(existsSync);
  if (!path) throw new Error('Found no Firefox. Set FIREFOX_PATH to one, or run:\n  apt-get install firefox-esr');
  return path;
}
