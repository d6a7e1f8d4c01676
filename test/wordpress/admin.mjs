// What a user does in WordPress's own pages.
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

/** As the upload form does, but without a browser. */
export function installPlugin(site, zip) {
  const code = `require 'wp-admin/includes/admin.php';
    WP_Filesystem();
    unzip_file($argv[1], WP_PLUGIN_DIR);
    activate_plugin('napoleon-solitaire/napoleon-solitaire.php');`;
  return site.php(code, zip);
}

/** Publishes without a browser, through the filters that this user's post passes. Returns its address. */
export function publishMarkup(site, title, content, user = 'author') {
  const code = `wp_set_current_user(null, $argv[3]);
    $post = ['post_title' => $argv[1], 'post_content' => $argv[2], 'post_status' => 'publish'];
    echo get_permalink(wp_insert_post(wp_slash($post)));`;
  return site.php(code, title, content, user);
}
