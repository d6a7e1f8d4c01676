// Takes over a game that the author has copied from a board.
import { readVariant } from '../../../src/engine/spelling.js';
import { DEFAULT_VARIANT } from '../../../src/engine/variants.js';
import { readPasted } from '../../../src/game/deals/pasted.js';
import type { DealRequest } from '../../../src/game/deals/deal.js';
import type { Change, Values } from './values.js';

const { createElement: h, useState } = wp.element;

type Copied = DealRequest & { isReplay?: boolean };

function readSnippet(text: string): Copied | undefined {
  const { tags } = napoleonSolitaireEditor;
  const tag = new DOMParser().parseFromString(text, 'text/html').querySelector(`${tags.game}, ${tags.replay}`);
  if (!tag) return undefined;
  const [variant, seed, moves] = ['variant', 'seed', 'moves'].map((name) => tag.getAttribute(name) ?? undefined);
  return { variant: variant ?? DEFAULT_VARIANT, seed, moves, isReplay: tag.localName === tags.replay };
}

/** Throws if the text is no game. A link does not say how to show its moves, so a replay stays one. */
function readCopied(text: string, present: Values): Values {
  const copied: Copied = readSnippet(text) ?? readPasted(text).request;
  if (!copied.variant) throw new Error(napoleonSolitaireEditor.wording.texts.notAGame);
  const { seed, moves, isReplay = present.kind === 'replay' } = copied;
  const variant = readVariant(copied.variant);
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
