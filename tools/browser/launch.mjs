import puppeteer from 'puppeteer-core';
import { findChrome, findFirefox, isRoot } from './find.mjs';

// Desktops set BROWSER for their own ends, so any other value means the default.
export const browserName = process.env.BROWSER === 'firefox' ? 'firefox' : 'chromium';

/** `browser` is left to its default, since the runner collects coverage only then. */
async function chromiumOptions() {
  return {
    executablePath: await findChrome(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-domain-reliability',
      // Each new window would start a spare process and load the address bar's pop-ups, at more cost than most tests.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
      '--disable-quic',
      '--disable-sync',
      '--no-pings',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      // Without a real mouse attached, headless Chromium would say that it has no pointer and cannot hover.
      '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
      ...(isRoot ? ['--no-sandbox'] : []),
    ],
  };
}

function firefoxOptions() {
  return {
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: {
      // Puppeteer relaxes this, and then tests of file:// pages cannot fail.
      'security.fileuri.strict_origin_policy': true,
      // A fine pointer that can hover, as for Chromium.
      'ui.primaryPointerCapabilities': 6,
      'ui.allPointerCapabilities': 6,
      'app.normandy.enabled': false,
      'datareporting.healthreport.uploadEnabled': false,
      'datareporting.usage.uploadEnabled': false,
      'dom.push.connection.enabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'toolkit.telemetry.enabled': false,
    },
  };
}

/** Puppeteer's options for a headless browser that talks to nothing but 127.0.0.1. */
export async function launchOptions(name = browserName) {
  return { headless: true, ...(name === 'firefox' ? firefoxOptions() : await chromiumOptions()) };
}

export async function launchBrowser(name = browserName) {
  return puppeteer.launch(await launchOptions(name));
}
