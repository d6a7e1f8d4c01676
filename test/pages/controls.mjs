// The ways to the first board's dialogs and fields, for tests that should not know how the bars are laid out.
import { settle } from './game.mjs';

const inBoard = (selector) => `napoleon-solitaire >>> ${selector}`;

async function openDialog(page, opener) {
  await settle(page);
  await page.click(inBoard(opener));
  const dialog = await page.waitForSelector(inBoard('[part~="dialog"]'));
  await settle(page);
  return dialog;
}

export const openRules = (page) => openDialog(page, '.tool.rules');

export const openSettings = (page) => openDialog(page, '.tool.settings');

/** Opens the dialog in which the player types a seed, and returns the field. */
export async function openSeedField(page) {
  const dialog = await openDialog(page, '[part~="seed"]');
  return dialog.$('input:not([readonly])');
}
