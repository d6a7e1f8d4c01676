// Turns the form into a live board and two snippets. The braces keep these names out of the page's other scripts.
{
  const form = document.querySelector('#options');
  const preview = document.querySelector('#preview');

  /** As much as the game asks for at any width from a phone's to about 1,000 pixels. */
  const FRAME_HEIGHT = 680;

  const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
  const escapeHtml = (text) => text.replace(/[&"<>]/g, (character) => ENTITIES[character]);
  const valueOf = (name) => form.elements[name].value.trim();

  function chosenControls() {
    const boxes = [...form.elements.controls];
    const chosen = boxes.filter((box) => box.checked).map((box) => box.value);
    return chosen.length === boxes.length ? '' : chosen.join(' ') || 'none';
  }

  function scriptSnippet(attributes, folder, language) {
    const files = language ? ['napoleon-solitaire.js', `locales/${language}.js`] : ['napoleon-solitaire.js'];
    const scripts = files.map((file) => `<script src="${escapeHtml(folder + file)}" defer></script>`);
    const written = attributes.map(([name, value]) => `${name}="${escapeHtml(value)}"`);
    return [...scripts, `<napoleon-solitaire ${written.join(' ')}></napoleon-solitaire>`].join('\n');
  }

  function iframeSnippet(attributes, folder) {
    const address = escapeHtml(`${folder}embed.html?${new URLSearchParams(attributes)}`);
    const size = `width="100%" height="${FRAME_HEIGHT}" style="border: 0"`;
    return `<iframe src="${address}" title="Napoleon Solitaire" ${size} allow="fullscreen"></iframe>`;
  }

  function offerLocaleFile(language) {
    document.querySelector('#locale-note').hidden = !language;
    if (!language) return;
    const link = document.querySelector('#locale-file');
    link.href = `dist/locales/${language}.js`;
    link.textContent = `${language}.js`;
  }

  function update() {
    const shown = {
      variant: valueOf('variant'),
      seed: valueOf('seed'),
      theme: valueOf('theme'),
      lang: valueOf('lang'),
      controls: chosenControls(),
    };
    for (const [name, value] of Object.entries(shown)) {
      if (value) preview.setAttribute(name, value);
      else preview.removeAttribute(name);
    }

    // The preview stores nothing, or an old game and old settings would hide what was chosen.
    const attributes = Object.entries({ ...shown, 'storage-key': valueOf('storage-key') }).filter(([, value]) => value);
    const folder = valueOf('folder').replace(/[^/]$/, '$&/');
    document.querySelector('#script-snippet').textContent = scriptSnippet(attributes, folder, shown.lang);
    document.querySelector('#iframe-snippet').textContent = iframeSnippet(attributes, folder);
    offerLocaleFile(shown.lang);
  }

  form.addEventListener('input', update);
  update();
}
