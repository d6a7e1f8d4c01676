import { expect } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { fieldsOf, isOffToday, PRESETS, published, Recorder, workFrom } from '../../src/authoring/index.ts';
import { recordOf } from '../../src/authoring/lines.ts';
import { shownGame } from '../../src/authoring/work.ts';
import { formatLayout, formatMoves, legalMoves, parseMoves, replay } from '../../src/engine/index.ts';
import { LITTLE, SHOULDER, upTo, wonGame } from '../support/games.js';

const DEAL = { variant: LITTLE, seed: '1' };
const LINE = '{Dig first.} 3-6 3-6 {Two turned.} 2-6 1-2 {The backbone.}';
const LAYOUT = formatLayout(replay(upTo(wonGame(LITTLE), -8)));

const recorderOf = (preset, fields = DEAL) => new Recorder(workFrom({ preset, ...fields }));
const commented = (preset = 'walkthrough') => recorderOf(preset, { ...DEAL, moves: LINE });
const attributesOf = (recorder, options) => published(recorder.work, options).attributes;

/** Plays on from the position that shows, as the preview reports it. */
function play(recorder, moves) {
  const shown = shownGame(recorder.work);
  recorder.notePlay(parseMoves(`${formatMoves(shown)} ${moves}`, shown));
}

const undo = (recorder) => recorder.noteUndo(upTo(shownGame(recorder.work), -1));

describe('the recorder', () => {
  describe('publishes', () => {
    const GAME = 'napoleon-solitaire';
    const REPLAY = 'napoleon-replay';
    const controls = 'restart undo hint settings rules fullscreen pause share';
    const TAGS = {
      game: [GAME, DEAL],
      daily: [GAME, { variant: LITTLE, seed: 'daily' }],
      endgame: [GAME, { variant: LITTLE, seed: 'daily', deals: 'endgame' }],
      puzzle: [GAME, { ...DEAL, moves: '3-6 3-6', controls }],
      walkthrough: [REPLAY, { ...DEAL, moves: LINE }],
      diagram: [REPLAY, { ...DEAL, moves: '3-6 3-6 {Two turned.}', still: '' }],
    };

    for (const [preset, [tag, attributes]] of Object.entries(TAGS)) {
      it(`its part of the work as a ${preset}, and keeps the rest`, () => {
        const recorder = commented();
        recorder.goTo(2);
        recorder.choosePreset(preset);
        expect(published(recorder.work)).to.deep.equal({ tag, attributes });
        expect([recorder.notation, recorder.question]).to.deep.equal([LINE, undefined]);
      });
    }

    it('a puzzle that the author has solved from its start', () => {
      const recorder = recorderOf('puzzle', { variant: LITTLE, layout: LAYOUT });
      const unplayed = attributesOf(recorder);
      recorder.notePlay(recordOf(recorder.work, wonGame(LITTLE).moves.slice(-8)));
      expect([attributesOf(recorder), recorder.work.moves.length]).to.deep.equal([unplayed, 8]);
      recorder.goTo(2);
      expect(attributesOf(recorder).moves.split(' ')).to.have.length(2);
    });

    it('only the options that a preset takes', () => {
      const options = { theme: 'dark', deals: 'hard', step: 'end', sound: '', seed: 'other' };
      const added = (preset) => {
        const attributes = attributesOf(recorderOf(preset), options);
        return Object.keys(options).filter((name) => attributes[name] === options[name]);
      };
      expect(added('daily')).to.deep.equal(['theme', 'deals', 'sound']);
      expect(added('endgame')).to.deep.equal(['theme', 'sound']);
      expect(added('walkthrough')).to.deep.equal(['theme', 'step']);
      expect(added('diagram')).to.deep.equal(['theme']);
    });

    it('comments with braces, paragraphs or only spaces so that they read back', () => {
      const recorder = commented();
      recorder.setComment(' One {or} two.\n\nThree. ');
      recorder.goTo(0);
      recorder.setComment('  ');
      const { comments, moves } = workFrom(fieldsOf(recorder.work));
      expect(comments).to.deep.equal({ 2: 'Two turned.', 4: 'One (or) two.\n\nThree.' });
      expect(moves).to.have.length(4);
    });
  });

  describe('while the author plays', () => {
    it('adds each move, with nothing to confirm', () => {
      const recorder = recorderOf('puzzle');
      for (const move of ['3-6', '3-6', 'd']) play(recorder, move);
      expect(attributesOf(recorder).moves).to.equal('3-6 3-6 d');
    });

    it('takes the deal that the preview has picked, and still gives a game’s readers fresh ones', () => {
      const recorder = recorderOf('walkthrough', { variant: LITTLE });
      recorder.setComment('Early.');
      recorder.notePlay(recordOf(DEAL, []));
      expect(attributesOf(recorder)).to.deep.equal({ ...DEAL, moves: '{Early.}' });
      recorder.choosePreset('game');
      expect(attributesOf(recorder)).to.deep.equal({ variant: LITTLE });
      recorder.chooseFresh(false);
      expect(attributesOf(recorder)).to.deep.equal(DEAL);
    });

    it('only steps on for the line’s own next move', () => {
      const recorder = commented();
      recorder.goTo(1);
      play(recorder, '3-6');
      expect([recorder.work.step, recorder.comment, recorder.notation]).to.deep.equal([2, 'Two turned.', LINE]);
    });

    it('takes back the last move on an undo, but steps back over a comment', () => {
      const recorder = commented();
      play(recorder, 'd');
      undo(recorder);
      expect([recorder.work.step, recorder.notation]).to.deep.equal([4, LINE]);
      undo(recorder);
      undo(recorder);
      expect([recorder.work.step, recorder.notation, recorder.question]).to.deep.equal([2, LINE, undefined]);
    });

    it('only steps back on an undo of moves that were pasted, typed or restored', () => {
      const recorder = recorderOf('walkthrough', { ...DEAL, moves: '3-6 3-6 2-6' });
      undo(recorder);
      for (const move of ['2-6', 'd', 'd']) play(recorder, move);
      for (let count = 0; count < 4; count++) undo(recorder);
      expect([recorder.work.step, recorder.notation]).to.deep.equal([1, '3-6 3-6 2-6']);
      recorder.goTo(Infinity);
      play(recorder, 'd');
      recorder.typeNotation('3-6 3-6 2-6 d d');
      undo(recorder);
      expect([recorder.work.step, recorder.notation]).to.deep.equal([4, '3-6 3-6 2-6 d d']);
    });

    it('takes back the moves of a branch, as far as the old line', () => {
      const recorder = recorderOf('walkthrough', { ...DEAL, moves: '3-6 3-6 2-6' });
      recorder.goTo(1);
      play(recorder, 'd');
      recorder.answer(true);
      undo(recorder);
      undo(recorder);
      expect([recorder.work.step, recorder.notation]).to.deep.equal([0, '3-6']);
    });

    it('keeps the position while the notation is edited, or is faulty', () => {
      const recorder = commented();
      recorder.goTo(2);
      recorder.typeNotation(`${LINE} {Here is`);
      expect(recorder.work.unread.fault).to.include('closing brace');
      expect([recorder.work.step, recorder.notation]).to.deep.equal([2, LINE]);
      recorder.typeNotation(`${LINE} d`);
      expect([recorder.work.step, recorder.work.moves.length]).to.deep.equal([2, 5]);
    });
  });

  describe('with typed notation that cannot be read', () => {
    function typedOnWrongDeal() {
      const recorder = recorderOf('walkthrough', { ...DEAL, seed: '2' });
      recorder.typeNotation(LINE);
      expect(recorder.work.unread.fault).to.include('move 1');
      return recorder;
    }

    const WAYS_TO_DEAL = {
      'a typed seed': (recorder) => recorder.paste('1'),
      'a link': (recorder) => recorder.paste(`#solitaire=${LITTLE}/1`),
      'a pick': (recorder) => recorder.choosePicked({ ...DEAL, layout: '' }),
      'the preview’s own pick': (recorder) => (recorder.chooseDeal({}), recorder.notePlay(recordOf(DEAL, []))),
      'two wrong ones': (recorder) => [`${SHOULDER}/2`, `${LITTLE}/2`, '1'].forEach((text) => recorder.paste(text)),
    };

    for (const [name, change] of Object.entries(WAYS_TO_DEAL)) {
      it(`reads it again on the deal that comes by ${name}`, () => {
        const recorder = typedOnWrongDeal();
        change(recorder);
        expect([recorder.question, recorder.work.unread]).to.deep.equal([undefined, undefined]);
        play(recorder, 'd');
        expect(recorder.notation).to.equal(`${LINE} d`);
      });
    }

    const OTHER_LINES = {
      'a move': [(recorder) => play(recorder, 'd'), 'd'],
      'a comment': [(recorder) => recorder.setComment('A'), '{A}'],
      'a link with moves': [(recorder) => recorder.paste(`${LITTLE}/1/d`), 'd'],
    };

    for (const [name, [change, notation]] of Object.entries(OTHER_LINES)) {
      it(`asks before ${name} takes its place`, () => {
        const recorder = typedOnWrongDeal();
        change(recorder);
        expect(recorder.question).to.include({ moves: 0, comments: 0, unread: true });
        recorder.answer(false);
        expect([recorder.work.unread.text, recorder.notation]).to.deep.equal([LINE, '']);
        change(recorder);
        recorder.answer(true);
        expect([recorder.work.unread, recorder.notation]).to.deep.equal([undefined, notation]);
      });
    }

    it('takes no moves into half a comment that stands before another', () => {
      const recorder = commented();
      recorder.typeNotation(LINE.replace('3-6 3-6', '3-6 {Here is 3-6'));
      expect(recorder.work.unread.fault).to.equal('The comment "{Here is 3-6 " has no closing brace.');
      expect([recorder.work.step, recorder.notation]).to.deep.equal([4, LINE]);
    });

    it('keeps it through steps, an undo and other presets', () => {
      const recorder = commented();
      play(recorder, 'd');
      recorder.typeNotation('{Half a');
      undo(recorder);
      recorder.goTo(1);
      for (const preset of PRESETS) recorder.choosePreset(preset);
      expect([recorder.question, recorder.work.unread.text]).to.deep.equal([undefined, '{Half a']);
      expect(recorder.notation).to.equal(`${LINE} d`);
    });
  });

  describe('gives all readers of a game', () => {
    it('the endgame that shows, when asked to', () => {
      const recorder = recorderOf('game', { variant: LITTLE });
      const endgame = recordOf({ variant: LITTLE, layout: LAYOUT }, []);
      recorder.notePlay(endgame);
      recorder.chooseFresh(false);
      recorder.forgetUnplayed();
      expect(workFrom({ preset: 'puzzle', ...attributesOf(recorder) }).layout).to.equal(LAYOUT);
      expect(shownGame(recorder.work)).to.deep.equal(endgame);
      recorder.chooseFresh(true);
      expect(attributesOf(recorder)).to.deep.equal({ variant: LITTLE });
    });

    it('the deal that is still being picked', () => {
      const recorder = recorderOf('game', { variant: LITTLE });
      recorder.chooseFresh(false);
      recorder.notePlay(recordOf(DEAL, []));
      expect(attributesOf(recorder)).to.deep.equal(DEAL);
    });

    it('a seed that is named again, and shows it in place of a later deal', () => {
      const recorder = recorderOf('game');
      recorder.chooseFresh(true);
      recorder.notePlay(recordOf({ ...DEAL, seed: '2' }, []));
      recorder.paste('1');
      expect([attributesOf(recorder), shownGame(recorder.work)]).to.deep.equal([DEAL, recordOf(DEAL, [])]);
    });

    it('no puzzle’s layout unasked', () => {
      const recorder = recorderOf('puzzle');
      recorder.paste(LAYOUT);
      recorder.choosePreset('game');
      expect(attributesOf(recorder)).to.deep.equal({ variant: LITTLE });
    });
  });

  for (const preset of ['daily', 'endgame']) {
    it(`tells when the ${preset} preview is not today’s, and asks before it drops that game`, () => {
      const recorder = recorderOf(preset, { variant: LITTLE });
      const isOffOn = (day) => isOffToday(recorder.work, day);
      recorder.notePlay({ ...parseMoves('d', DEAL), daily: '2027-03-04' });
      expect([isOffOn('2027-03-04'), isOffOn('2027-03-07')]).to.deep.equal([false, true]);
      recorder.endTrial();
      expect(recorder.question).to.include({ moves: 1 });
      recorder.answer(true);
      expect([isOffOn('2027-03-07'), shownGame(recorder.work)]).to.deep.equal([false, undefined]);
      recorder.notePlay(recordOf(DEAL, []));
      expect(isOffOn('2027-03-07'), 'after New game').to.equal(true);
    });
  }

  describe('asks first', () => {
    const ALL = { moves: 4, comments: 3, layout: false };
    const LATER = { moves: 2, comments: 1, layout: false };
    const CHANGES = {
      'another move in mid-line': [(recorder) => play(recorder, 'd'), LATER, '{Dig first.} 3-6 3-6 {Two turned.} d'],
      'a cut': [(recorder) => recorder.cutHere(), LATER, '{Dig first.} 3-6 3-6 {Two turned.}'],
      'another variant': [(recorder) => recorder.chooseVariant(SHOULDER), ALL, ''],
      'another seed': [(recorder) => recorder.chooseDeal({ seed: 2 }), ALL, ''],
      'a pasted link': [(recorder) => recorder.paste(`https://a.example/#solitaire=${LITTLE}/2/d`), ALL, 'd'],
      'a pasted layout': [(recorder) => recorder.paste(LAYOUT), ALL, ''],
    };

    for (const [name, [change, loss, notation]] of Object.entries(CHANGES)) {
      it(`before ${name}`, () => {
        const recorder = commented();
        recorder.goTo(2);
        const { work } = recorder;
        change(recorder);
        expect(recorder.question).to.include(loss);
        expect(recorder.work).to.equal(work);
        recorder.answer(false);
        expect([recorder.question, recorder.work]).to.deep.equal([undefined, work]);
        change(recorder);
        recorder.answer(true);
        expect([recorder.question, recorder.notation]).to.deep.equal([undefined, notation]);
      });
    }

    it('before it drops a layout, or moves that were tried in a game', () => {
      const puzzle = recorderOf('puzzle', { variant: LITTLE, layout: LAYOUT });
      puzzle.chooseVariant(SHOULDER);
      expect(puzzle.question).to.include({ moves: 0, comments: 0, layout: true });
      const game = recorderOf('game');
      play(game, 'd d');
      game.chooseDeal({ seed: 2 });
      expect(game.question).to.include({ moves: 2, comments: 0, layout: false });
    });

    it('before it leaves a picked endgame only once that was played', () => {
      const recorder = recorderOf('puzzle');
      const endgames = [-8, -9].map((length) => formatLayout(replay(upTo(wonGame(LITTLE), length))));
      const pick = (layout) => recorder.choosePicked({ variant: LITTLE, seed: '', layout });
      endgames.forEach(pick);
      expect([recorder.question, recorder.work.layout]).to.deep.equal([undefined, endgames[1]]);
      recorder.notePlay(recordOf(recorder.work, wonGame(LITTLE).moves.slice(-9, -8)));
      pick(endgames[0]);
      expect(recorder.question).to.include({ moves: 1, layout: true });
    });

    it('never where nothing would go', () => {
      const recorder = recorderOf('puzzle');
      recorder.chooseVariant('Forty Thieves');
      recorder.chooseDeal({ seed: 2 });
      expect([recorder.question, recorder.work.variant, recorder.work.seed]).to.deep.equal([
        undefined,
        'forty-thieves',
        '2',
      ]);
    });
  });

  describe('between presets', () => {
    it('makes a puzzle of the game that was tried, even after a look at the daily deal', () => {
      const recorder = recorderOf('game');
      play(recorder, '3-6 d');
      expect(attributesOf(recorder)).to.deep.equal(DEAL);
      for (const preset of ['daily', 'game', 'puzzle']) recorder.choosePreset(preset);
      expect(attributesOf(recorder)).to.include({ ...DEAL, moves: '3-6 d' });
    });

    it('makes a puzzle of move 200 of a long walkthrough, and keeps the later moves', () => {
      const game = wonGame(SHOULDER);
      expect(game.moves.length).to.be.above(200);
      const recorder = recorderOf('walkthrough', { variant: SHOULDER, seed: game.seed, moves: formatMoves(game) });
      recorder.goTo(200);
      expect(attributesOf(recorder)).to.not.have.property('step');
      recorder.choosePreset('puzzle');
      expect(attributesOf(recorder).moves).to.equal(formatMoves(upTo(game, 200)));
      recorder.choosePreset('walkthrough');
      expect(attributesOf(recorder).moves).to.equal(formatMoves(game));
    });

    it('keeps the recording when another game was tried, and offers that in its place', () => {
      const recorder = commented('game');
      play(recorder, 'd');
      recorder.choosePreset('walkthrough');
      expect(attributesOf(recorder).moves).to.equal(LINE);
      expect(recorder.question).to.include({ moves: 4, comments: 2, cause: 'trial' });
    });

    it('walks through today’s deal, and is daily again afterwards', () => {
      const recorder = recorderOf('daily', { variant: LITTLE });
      recorder.notePlay({ ...recordOf({ variant: LITTLE, seed: '2027-03-04' }, []), daily: '2027-03-04' });
      recorder.choosePreset('walkthrough');
      expect(attributesOf(recorder).seed).to.equal('2027-03-04');
      recorder.choosePreset('daily');
      expect(attributesOf(recorder).seed).to.equal('daily');
    });

    it('keeps a named deal after a look at another', () => {
      const recorder = recorderOf('daily');
      recorder.notePlay(recordOf({ variant: LITTLE, seed: '2027-03-04' }, []));
      recorder.choosePreset('puzzle');
      expect(attributesOf(recorder)).to.include(DEAL);
    });
  });

  it('drops nothing unasked and publishes a readable tag, whatever the author does', () => {
    const random = alea('recorder');
    const oneOf = (choices) => choices[Math.floor(random() * choices.length)];
    const recorder = commented();
    function move() {
      const shown = shownGame(recorder.work) ?? recordOf({ ...recorder.work, seed: 'picked', layout: '' }, []);
      const moves = legalMoves(replay(shown));
      recorder.notePlay({ ...shown, moves: [...shown.moves, ...(moves.length ? [oneOf(moves)] : [])] });
    }
    const acts = [
      move,
      move,
      move,
      () => recorder.choosePreset(oneOf(PRESETS)),
      () => recorder.goTo(oneOf([0, 1, 3, Infinity])),
      () => recorder.comment || recorder.setComment('A word.'),
      () => recorder.chooseVariant(oneOf([LITTLE, SHOULDER])),
      () => recorder.chooseFresh(oneOf([true, false])),
      () => recorder.paste(oneOf(['1', 'daily', `${LITTLE}/1/3-6`, `${SHOULDER}/2`])),
      () => recorder.cutHere(),
    ];
    let questions = 0;
    for (let turn = 0; turn < 400; turn++) {
      const before = recorder.work;
      oneOf(acts)();
      const { work } = recorder;
      expect(work.moves.slice(0, before.moves.length), `turn ${turn}`).to.deep.equal(before.moves);
      expect(work.comments, `turn ${turn}`).to.include(before.comments);
      const { moves = '', ...deal } = published(work).attributes;
      if (moves) parseMoves(moves, deal);
      if (recorder.question) questions++;
      recorder.answer(random() < 0.3);
    }
    expect(questions).to.be.above(40);
  });

  describe('takes a pasted', () => {
    const tag = (name, attributes) => `<napoleon-${name} variant="little" ${attributes}></napoleon-${name}>`;
    const TEXTS = {
      seed: ['1', 'game', DEAL],
      link: [`See https://a.example/#solitaire=${LITTLE}/1/3-6.d.`, 'puzzle', { ...DEAL, moves: '3-6 d' }],
      'daily tag': [tag('solitaire', 'seed="daily"'), 'daily', { seed: 'daily' }],
      'endgame tag': [tag('solitaire', 'seed="daily" deals="endgame"'), 'endgame', { deals: 'endgame' }],
      replay: [tag('replay', `seed="1" moves="${LINE}"`), 'walkthrough', { ...DEAL, moves: LINE }],
      diagram: [tag('replay', 'seed="1" moves="3-6 d" step="1" still'), 'diagram', { ...DEAL, moves: '3-6' }],
      shortcode: [`[napoleon-replay seed="1" variant=little]${LINE}[/napoleon-replay]`, 'walkthrough', { moves: LINE }],
      iframe: ['<iframe src="embed.html?replay&amp;seed=1&amp;moves=d+d&amp;still=">', 'diagram', { moves: 'd d' }],
      layout: [LAYOUT.toLowerCase(), 'puzzle', { variant: LITTLE }],
    };

    for (const [name, [text, preset, attributes]] of Object.entries(TEXTS)) {
      it(name, () => {
        const recorder = recorderOf('game', { variant: LITTLE });
        recorder.paste(text);
        expect(recorder.work.preset).to.equal(preset);
        expect(attributesOf(recorder)).to.include(attributes);
        expect(recorder.work.layout).to.equal(name === 'layout' ? LAYOUT : '');
      });
    }

    it('link to a position of its own line as a step', () => {
      const recorder = commented();
      recorder.paste(`${LITTLE}/1/3-6.3-6`);
      expect([recorder.work.step, recorder.notation, recorder.question]).to.deep.equal([2, LINE, undefined]);
    });

    it('fault as an error that changes nothing', () => {
      const recorder = commented();
      const { work } = recorder;
      expect(() => recorder.paste(`${LITTLE}/1/3-6.9-9`)).to.throw('move 2');
      expect(recorder.work).to.equal(work);
    });
  });
});
