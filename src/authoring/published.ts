// What readers get of an author's work.
import { appliesTo, filtered, isReplay, PUZZLE_CONTROLS, type TagAttributes } from './presets.js';
import { fieldsOf, isSolvedPuzzle, notationOf, type Work } from './work.js';

export interface Tag {
  tag: 'napoleon-solitaire' | 'napoleon-replay';
  attributes: TagAttributes;
}

function withoutEmpty(attributes: TagAttributes): TagAttributes {
  return filtered(attributes, (name) => !!attributes[name]);
}

function presetAttributes(work: Work): TagAttributes {
  const { seed, layout, moves: wholeLine } = fieldsOf(work);
  const { step, comments } = work;
  const shownMoves = work.moves.slice(0, step);
  switch (work.preset) {
    case 'game':
      return work.isFresh ? {} : withoutEmpty({ seed, layout });
    case 'daily':
      return { seed: 'daily' };
    case 'endgame':
      return { seed: 'daily', deals: 'endgame' };
    case 'puzzle': {
      // A won position would leave readers nothing to play.
      const moves = isSolvedPuzzle(work) ? '' : notationOf(work, shownMoves, {});
      return withoutEmpty({ seed, layout, moves, controls: PUZZLE_CONTROLS.join(' ') });
    }
    case 'walkthrough':
      return withoutEmpty({ seed, layout, moves: wholeLine });
    case 'diagram': {
      const moves = notationOf(work, shownMoves, { [step]: comments[step] ?? '' });
      return { ...withoutEmpty({ seed, layout, moves }), still: '' };
    }
  }
}

/** The tag to publish, with those of the author's options that its preset takes. */
export function published(work: Work, options: TagAttributes = {}): Tag {
  const { preset, variant } = work;
  const applying = filtered(options, (name) => appliesTo(preset, name));
  return {
    tag: isReplay(preset) ? 'napoleon-replay' : 'napoleon-solitaire',
    attributes: { variant, ...presetAttributes(work), ...applying },
  };
}
