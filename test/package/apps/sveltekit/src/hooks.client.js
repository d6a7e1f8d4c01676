// The worst case: the game has started before the app hydrates.
export function init() {
  return new Promise((resolve) => {
    document.addEventListener('solitaire-start', resolve);
    import('napoleon-solitaire');
  });
}
