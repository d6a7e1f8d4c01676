/** Tells whoever looks at the page which of its files is at fault. The note lies over the game, and a click removes it. */
export function showMissing(file: string, fault = 'is missing, or did not load'): void {
  const note = document.createElement('p');
  note.setAttribute('role', 'alert');
  note.lang = 'en';
  note.textContent = `The file ${file} ${fault}. It belongs at ${new URL(file, location.href).pathname}`;
  note.style.cssText =
    'position: fixed; inset: 0 0 auto; z-index: 1; margin: 0; padding: 8px 12px; background: #fffdf6; color: #23261f; font: 14px system-ui, sans-serif; overflow-wrap: anywhere';
  note.addEventListener('click', () => note.remove());
  // The first move removes the note too, since the game evidently works.
  addEventListener('solitaire-move', (event) => event.detail.auto || note.remove());
  document.querySelector('main')?.prepend(note);
}

/** Takes back the page's warning that its own script is missing, and looks for the game's. */
export function checkFiles(): void {
  document.querySelector('#no-script')?.remove();
  if (!customElements.get('napoleon-solitaire')) showMissing('napoleon-solitaire.js');
}
