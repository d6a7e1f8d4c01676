// Takes over a game that the author has copied from a board.
import { readVariant } from '../../../src/engine/spelling.js';
import { DEFAULT_VARIANT } from '../../../src/engine/variants.js';
import type { Change, Values } from './values.js';

const { createElement: h, useState } = wp.element;

interface Copied {
  variant: string | null;
  seed: string | null;
  moves: string | null;
  isReplay?: boolean;
}

function readSnippet(text: string): Copied | undefined {
  const { tags } = napoleonSolitaireEditor;
  const tag = new DOMParser().parseFromString(text, 'text/html').querySelector(`${tags.game}, ${tags.replay}`);
  if (!tag) return undefined;
  const [variant, seed, moves] = ['variant', 'seed', 'moves'].map((name) => tag.getAttribute(name));
  return { variant, seed, moves, isReplay: tag.localName === tags.replay };
}

function readLink(text: string): Copied | undefined {
  const [, variant, seed, moves = ''] = /#solitaire=([^/\s]+)\/([^/\s]+)(?:\/(\S*))?/.exec(text) ?? [];
  return variant ? { variant, seed: decodeURIComponent(seed), moves: moves.replaceAll('.', ' ') } : undefined;
}

/** Throws if the text is no game. A link does not say how to show its moves, so a replay stays one. */
function readCopied(text: string, present: Values): Values {
  const copied = readSnippet(text) ?? readLink(text);
  if (!copied) throw new Error(napoleonSolitaireEditor.wording.texts.notAGame);
  const { seed, moves, isReplay = present.kind === 'replay' } = copied;
  const variant = readVariant(copied.variant ?? DEFAULT_VARIANT);
  const kind = isReplay ? 'replay' : moves ? 'puzzle' : 'game';
  return { kind, variant: variant === DEFAULT_VARIANT ? '' : variant, seed: seed ?? '', moves: moves ?? '' };
}

export function PasteControl({ values, change }: { values: Values; change: Change }): wp.VirtualNode {
  const { texts } = napoleonSolitaireEditor.wording;
  const [refused, setRefused] = useState({ text: '', reason: '' });

  function onChange(text: string): void {
    try {
      if (text) change(readCopied(text, values));
      setRefused({ text: '', reason: '' });
    } catch (error) {
      setRefused({ text, reason: error instanceof URIError ? texts.notAGame : (error as Error).message });
    }
  }

  const help = refused.reason || texts.pasteHelp;
  return h(wp.components.TextControl, { label: texts.paste, help, value: refused.text, onChange });
}
