// What a user does in WordPress's own pages.
const SIDEBAR = '.block-editor-block-inspector';

export const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);

/** Opens a page of wp-admin, by way of the login form. */
export async function logIn(visit, site, user, path) {
  const target = encodeURIComponent(`${site.url}/wp-admin/${path}`);
  const page = await visit(`${site.url}/wp-login.php?redirect_to=${target}`, {
    viewport: { width: 1400, height: 1000 },
  });
  // Not by keys: the form moves the focus by itself, a moment after it has loaded.
  await page.$eval('#user_login', (field, user) => (field.value = user), user);
  await page.$eval('#user_pass', (field, password) => (field.value = password), site.password);
  await follow(page, '#wp-submit');
  return page;
}

/** Closes the page, and makes the next visit a reader's. */
export async function logOut(page) {
  const context = page.browserContext();
  await page.close();
  await context.deleteCookie(...(await context.cookies()));
}

export const press = (page, text, within = '') => page.locator(`${within} button::-p-text(${text})`.trim()).click();

export async function openEditor({ visit, allowErrors }, site) {
  // The editor asks for the theme's template, which an Author may not read.
  allowErrors(/status of 403/);
  const page = await logIn(visit, site, 'author', 'post-new.php');
  await page.waitForSelector('.editor-post-title');
  return page;
}

export async function insertBlock(page, title) {
  await page.locator('.edit-post-header-toolbar__inserter-toggle').click();
  await press(page, title, '.block-editor-inserter__menu');
  await page.locator('.edit-post-header-toolbar__inserter-toggle').click();
  await page.waitForSelector('.block-editor-inserter__menu', { hidden: true });
  await page.evaluate(() => window.wp.data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block'));
}

/** The control with this label in the block's settings. */
export async function setting(page, text) {
  const find = (within, text) =>
    [...document.querySelectorAll(`${within} label`)].find((label) => label.textContent === text)?.control;
  return (await page.waitForFunction(find, {}, SIDEBAR, text)).asElement();
}

/** Replaces a field's text at one stroke, as a paste does. */
export async function fill(page, label, text) {
  const field = await setting(page, label);
  await field.evaluate((field) => {
    field.focus();
    field.select();
  });
  await page.evaluate((text) => document.execCommand('insertText', false, text), text);
}

export async function choose(page, label, optionLabel) {
  const menu = await setting(page, label);
  await menu.select(
    await menu.evaluate(({ options }, text) => [...options].find((o) => o.text === text).value, optionLabel),
  );
}

/** Returns the post's address. */
export async function publish(page) {
  // Both buttons ignore clicks while the editor saves a draft by itself.
  await page.locator('.editor-post-publish-panel__toggle:not([aria-disabled=true])').click();
  await page.locator('.editor-post-publish-panel .editor-post-publish-button:not([aria-disabled=true])').click();
  const link = await page.waitForSelector('.post-publish-panel__postpublish-header a');
  return link.evaluate(({ href }) => href);
}

/** Publishes without a browser, through the filters that an Author's post passes. Returns its address. */
export function publishMarkup(site, title, content) {
  const code = `wp_set_current_user(0, 'author');
    $post = ['post_title' => $argv[1], 'post_content' => $argv[2], 'post_status' => 'publish'];
    echo get_permalink(wp_insert_post(wp_slash($post)));`;
  return site.php(code, title, content);
}
