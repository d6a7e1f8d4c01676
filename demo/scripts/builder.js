// Turns the form into a live board and two snippets. The braces keep these names out of the page's other scripts.
{
  const { readers, snippets, solver } = window;
  const form = document.querySelector('#options');
  const fields = form.elements;
  const byId = (id) => document.getElementById(id);
  const valueOf = (name) => fields[name].value.trim();

  /** The fields, in the order in which their attributes are written. Each says in the page which kinds have it. */
  const TEXTS = [
    'variant',
    'seed',
    'moves',
    'step',
    'deals',
    'hints',
    'theme',
    'lang',
    'one-tap',
    'link-address',
    'storage-key',
  ];
  const SWITCHES = ['still', 'links', 'auto-foundation', 'sound'];
  /** The player's settings that have an attribute. */
  const SETTINGS = {
    theme: 'theme',
    oneTap: 'one-tap',
    autoFoundation: 'auto-foundation',
    sound: 'sound',
    deals: 'deals',
    hints: 'hints',
  };
  /** Many servers refuse a longer address. */
  const MAX_ADDRESS = 8000;
  const VERDICTS = {
    winnable: (subject) => `This ${subject} can be won.`,
    lost: (subject) => `This ${subject} cannot be won.`,
    unknown: () => 'The solver is not sure.',
  };

  let preview;
  /** What the preview and the verdict were made for, as text. */
  let previewed, judged;
  let hasOwnSettings = false;
  /** The seed field's text when it was last read, and why that failed, if it did. */
  let seedRead = {};

  const isNamed = (seed = '') => !/^(daily)?$/i.test(seed);
  const applies = (name) => !fields[name].closest('[hidden]');
  const tickedOf = (name) => [...fields[name]].filter((box) => box.checked).map((box) => box.value);
  const dealOf = ({ variant, seed, moves }) => ({ variant, seed, moves });

  function chosenBoard() {
    const attributes = {};
    for (const name of TEXTS) if (applies(name) && valueOf(name)) attributes[name] = valueOf(name).replace(/\n+/g, ' ');
    for (const name of SWITCHES) if (applies(name) && fields[name].checked) attributes[name] = '';
    if (valueOf('kind') === 'replay') return { tag: 'napoleon-replay', attributes };
    const [controls, variants] = [tickedOf('controls'), tickedOf('variants')];
    if (controls.length < fields.controls.length) attributes.controls = controls.join(' ') || 'none';
    if (variants.length) attributes.variants = variants.join(',');
    return { tag: 'napoleon-solitaire', attributes };
  }

  /** Throws the reason why a board would not be what the form asks for. */
  function check({ attributes: { variant, seed, moves = '', step, links, controls } }) {
    if (seedRead.error && seedRead.text === fields.seed.value) throw seedRead.error;
    if (links === '' && controls && !controls.includes('new')) throw new Error('Links need the control “New game”.');
    if (valueOf('kind') !== 'game' && !isNamed(seed)) throw new Error('A puzzle or a replay needs a named seed.');
    if (!isNamed(seed)) return;
    const count = readers.parseMoves(moves, { variant, seed }).moves.length;
    if (step && step !== 'end' && !(/^\d+$/.test(step) && Number(step) <= count)) {
      throw new Error(`“Start at move” is a number from 0 to ${count}, or end.`);
    }
  }

  /** A new board each time, so that no old game and no old setting hides what was chosen. */
  function showPreview({ tag, attributes }) {
    const board = Object.assign(document.createElement(tag), { id: 'preview' });
    for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
    if (tag === 'napoleon-solitaire') {
      // The save is where the player's settings can be read. It stays in memory.
      let save = null;
      board.storageKey = 'preview';
      board.storage = { getItem: () => save, setItem: (_, text) => followSettings(board, JSON.parse((save = text))) };
    }
    board.dataset.name = 'preview';
    hasOwnSettings = false;
    byId('preview').replaceWith((preview = board));
  }

  async function showVerdict(deal) {
    const question = JSON.stringify(deal);
    if (question === judged) return;
    judged = question;
    const [verdict, offer] = [byId('verdict'), byId('winnable')];
    offer.disabled = true;
    verdict.textContent = deal ? 'Asking the solver…' : '';
    if (!deal) return;
    // Not for every letter that is typed.
    await new Promise((resolve) => setTimeout(resolve, 200));
    const answer = question === judged && (await solver.verdictOn(deal));
    if (question !== judged) return;
    verdict.textContent = VERDICTS[answer](deal.moves ? 'position' : 'deal');
    offer.disabled = answer === 'winnable';
  }

  function notesOn({ attributes }, folder, iframe) {
    return [
      !attributes.seed && 'Each reader gets a fresh deal, and not the preview’s.',
      attributes.variants &&
        !tickedOf('controls').includes('variant') &&
        'The games on offer need the control “Variant”.',
      hasOwnSettings && 'Some of the preview’s settings are each player’s own, and are not in the code.',
      folder.startsWith('https://') && !/^https/i.test(valueOf('folder')) && `The folder is read as ${folder}`,
      iframe.length > MAX_ADDRESS && 'The iframe’s address is longer than many servers take. Use the script.',
    ].filter(Boolean);
  }

  /** With `isFromPreview`, the preview already shows what the form has. */
  function update({ isFromPreview = false } = {}) {
    for (const part of form.querySelectorAll('[data-kinds]'))
      part.hidden = !part.dataset.kinds.includes(valueOf('kind'));
    byId('link-field').hidden = !fields.links.checked;
    const board = chosenBoard();
    const code = { script: '', iframe: '' };
    let deal, notes;
    try {
      check(board);
      if (isNamed(board.attributes.seed)) deal = dealOf(board.attributes);
      const shown = JSON.stringify([
        board.tag,
        { ...board.attributes, 'link-address': undefined, 'storage-key': undefined },
      ]);
      if (shown !== previewed && !isFromPreview) showPreview(board);
      previewed = shown;
      const folder = snippets.readFolder(valueOf('folder'));
      for (const kind in code) code[kind] = snippets[kind](board, folder);
      notes = notesOn(board, folder, code.iframe);
    } catch (error) {
      notes = [error.message];
    }
    void showVerdict(deal);
    byId('notes').textContent = notes.join(' ');
    byId('notes').classList.toggle('fault', !code.script);
    for (const kind in code) {
      byId(`${kind}-snippet`).textContent = code[kind] || `No code yet. ${notes[0]}`;
      document.querySelector(`[data-copy=${kind}-snippet]`).disabled = !code[kind];
    }
  }

  function followSettings(board, { settings = {} }) {
    if (board !== preview) return;
    for (const [setting, name] of Object.entries(SETTINGS)) {
      const value = settings[setting];
      if (typeof value === 'boolean') fields[name].checked = value;
      else if (value)
        fields[name].value = [...fields[name].options].some((option) => option.value === value) ? value : '';
    }
    hasOwnSettings = Object.entries(settings).some(([name, value]) => value && !(name in SETTINGS));
    if (!byId('notes').matches('.fault')) update({ isFromPreview: true });
  }

  function followDeal({ target, detail: { variant, seed, daily } }) {
    if (target !== preview) return;
    const isGame = valueOf('kind') === 'game';
    const wanted = isGame && daily ? 'daily' : seed;
    const isOther = preview.dataset.deal && preview.dataset.deal !== `${variant}/${wanted}`;
    preview.dataset.deal = `${variant}/${wanted}`;
    if (!isOther) return;
    fields.variant.value = variant;
    if (valueOf('seed') || daily) fields.seed.value = wanted;
    fields.moves.value = '';
    update({ isFromPreview: true });
  }

  /** Writes down the preview's game. Where that goes on from the written moves, their comments stay. */
  function takeMoves() {
    if (!preview?.game) return;
    const record = preview.save();
    const words = readers.formatMoves(record).split(/\s+/).filter(Boolean);
    const written = preview.getAttribute('moves') ?? '';
    const isSameDeal = preview.getAttribute('seed') === record.seed && preview.variant === record.variant;
    const kept = written && isSameDeal ? readers.parseMoves(written, record).moves.length : 0;
    fields.seed.value = record.seed;
    if (words.length > kept) fields.moves.value = [kept ? written : '', ...words.slice(kept)].join(' ').trim();
  }

  /** Spreads a code, a link, a shared text or a tag over the form. A link does not say how to show its moves. */
  function takePasted(text) {
    const { request, form: given } = readers.readPasted(text);
    if (given !== 'seed') {
      fields.variant.value = readers.readVariant(request.variant);
      fields.moves.value = request.moves ?? '';
      fields.step.value = '';
      const isReplay = given === 'code' ? valueOf('kind') === 'replay' : given === 'replay-tag';
      if (isReplay) fields.kind.value = 'replay';
      else fields.kind.value = request.moves ? 'puzzle' : 'game';
    }
    fields.seed.value = request.seed ?? '';
  }

  /** Reads each text once, since the seed that comes of it may look like a code too. */
  function readSeedField() {
    if (fields.seed.value === seedRead.text) return;
    try {
      takePasted(fields.seed.value);
      seedRead = { text: fields.seed.value };
    } catch (error) {
      seedRead = { text: fields.seed.value, error };
    }
  }

  // A code that is typed is whole only once the author leaves the field, or presses Enter.
  fields.seed.addEventListener('change', () => {
    readSeedField();
    update();
  });
  form.addEventListener('input', ({ target, inputType }) => {
    if (target === fields.seed && ['insertFromPaste', 'insertFromDrop'].includes(inputType)) readSeedField();
    if (target.name === 'kind' && target.value !== 'game') takeMoves();
    update();
  });
  byId('take-moves').addEventListener('click', () => {
    takeMoves();
    update();
  });
  byId('winnable').addEventListener('click', async () => {
    const variant = valueOf('variant');
    const seed = await solver.winnableSeed(variant);
    if (variant !== valueOf('variant')) return;
    fields.seed.value = seed;
    fields.moves.value = fields.step.value = '';
    fields.seed.focus({ preventScroll: true });
    update();
  });
  document.addEventListener('solitaire-start', followDeal);
  document.addEventListener('solitaire-step', ({ target }) => {
    if (target !== preview || byId('notes').matches('.fault')) return;
    fields.step.value = preview.step || '';
    update({ isFromPreview: true });
  });
  update();
}
