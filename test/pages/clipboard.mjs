/** What the clipboard holds, read by a real paste. */
export async function paste(page) {
  const field = await page.evaluateHandle(() => document.body.appendChild(document.createElement('textarea')));
  await field.focus();
  await page.keyboard.down('Control');
  await page.keyboard.press('v', { commands: ['Paste'] });
  await page.keyboard.up('Control');
  await page.waitForFunction((field) => field.value, {}, field);
  return field.evaluate((field) => (field.remove(), field.value));
}
