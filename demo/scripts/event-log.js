// Lists the events of the boards that have a name, or lie in a box with one. They bubble up to the document.
{
  const log = document.querySelector('#event-log');
  const MAX_ENTRIES = 100;

  const route = ({ from, to }) => `${from} → ${to}`;
  const DESCRIPTIONS = {
    'solitaire-start': ({ variant, seed, resumed }) =>
      `${variant}, ${seed ? `seed ${seed}` : 'a layout'}${resumed ? ', resumed' : ''}`,
    'solitaire-move': ({ move, auto }) => `${route(move)}${auto ? ', automatic' : ''}`,
    'solitaire-undo': ({ move }) => route(move),
    'solitaire-win': ({ moves }) => `in ${moves} moves`,
    'solitaire-lose': ({ reason }) => reason,
    'solitaire-before-new': ({ request }) => JSON.stringify(request),
    'solitaire-pause': ({ moves }) => `at move ${moves}`,
    'solitaire-resume': ({ moves }) => `at move ${moves}`,
    'solitaire-share': ({ text }) => text,
    'solitaire-step': (_, replay) => `at move ${replay.step}`,
    'solitaire-error': ({ message }) => message,
  };

  for (const [type, describe] of Object.entries(DESCRIPTIONS)) {
    document.addEventListener(type, ({ target, detail }) => {
      const board = target.closest('[data-name]')?.dataset.name;
      if (!board) return;
      const entry = document.createElement('li');
      const name = document.createElement('b');
      name.textContent = type;
      entry.append(`${board}: `, name, ' ', describe(detail, target));
      log.prepend(entry);
      log.children[MAX_ENTRIES]?.remove();
    });
  }
}
