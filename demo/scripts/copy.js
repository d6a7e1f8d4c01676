for (const button of document.querySelectorAll('[data-copy]')) {
  const snippet = document.getElementById(button.dataset.copy);
  const status = button.nextElementSibling;

  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(snippet.textContent);
      status.textContent = 'Copied.';
    } catch {
      // A page on plain http has no clipboard.
      getSelection().selectAllChildren(snippet);
      status.textContent = 'The code is selected, for you to copy.';
    }
  });

  // What was copied is no longer what is shown.
  new MutationObserver(() => (status.textContent = '')).observe(snippet, { childList: true });
}
