// The ways to the first board's tools and dialogs, for tests that should not know how the bars are laid out.
import { settle } from './game.mjs';

const inBoard = (selector) => `napoleon-solitaire >>> ${selector}`;

async function click(page, selector) {
  await page.waitForSelector(inBoard(selector));
  await settle(page);
  await page.click(inBoard(selector));
}

/** A real click on a tool, such as `undo` or `restart`: in the bar if it shows there, and otherwise in the menu. */
export async function clickTool(page, name) {
  await settle(page);
  const inBar = `[part~="toolbar"] .tool.${name}`;
  if (await (await page.$(inBoard(inBar)))?.isVisible()) return click(page, inBar);
  await click(page, '.tool.menu');
  await click(page, `[part~="menu"] .tool.${name}`);
}

async function shownDialog(page) {
  const dialog = await page.waitForSelector(inBoard('[part~="dialog"]'));
  await settle(page);
  return dialog;
}

export const openRules = (page) => clickTool(page, 'rules').then(() => shownDialog(page));

export const openSettings = (page) => clickTool(page, 'settings').then(() => shownDialog(page));

/** Opens "Choose a game". */
export const openGames = (page) => click(page, '.chooser').then(() => shownDialog(page));

/** Chooses a variant by the name that the player reads. */
export async function chooseVariant(page, name) {
  const dialog = await openGames(page);
  const named = (dialog, name) =>
    [...dialog.querySelectorAll('.choice .name')].find((each) => each.textContent === name);
  const row = await dialog.evaluateHandle(named, name);
  if (await row.evaluate((row) => !!row.closest('.more'))) await (await dialog.$('.more > summary')).click();
  await row.click();
}

/** Goes to the field in which the player types a seed, and returns it. */
export async function openSeedField(page) {
  const dialog = await openGames(page);
  await (await dialog.$('details:has(textarea) summary')).click();
  return dialog.$('textarea:not([readonly])');
}
