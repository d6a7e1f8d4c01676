// Takes over a game that the author has copied from a board.
import { readVariant } from '../../../src/engine/spelling.js';
import { DEFAULT_VARIANT } from '../../../src/engine/variants.js';
import { readPasted } from '../../../src/game/deals/pasted.js';
import type { Change, Values } from './values.js';

const { createElement: h, useState } = wp.element;

/** Throws if the text is no game. A link does not say how to show its moves, so a replay stays one. */
function readCopied(text: string, present: Values): Values {
  const { request, form } = readPasted(text);
  if (form === 'seed') throw new Error(napoleonSolitaireEditor.wording.texts.notAGame);
  const { seed, moves } = request;
  const variant = readVariant(request.variant);
  const isReplay = form === 'code' ? present.kind === 'replay' : form === 'replay-tag';
  const kind = isReplay ? 'replay' : moves ? 'puzzle' : 'game';
  return { kind, variant: variant === DEFAULT_VARIANT ? '' : variant, seed: String(seed ?? ''), moves: moves ?? '' };
}

export function PasteControl({ values, change }: { values: Values; change: Change }): wp.VirtualNode {
  const { texts } = napoleonSolitaireEditor.wording;
  const [refused, setRefused] = useState({ text: '', reason: '' });

  function onChange(text: string): void {
    try {
      if (text) change(readCopied(text, values));
      setRefused({ text: '', reason: '' });
    } catch (error) {
      setRefused({ text, reason: (error as Error).message });
    }
  }

  const help = refused.reason || texts.pasteHelp;
  return h(wp.components.TextControl, { label: texts.paste, help, value: refused.text, onChange });
}
