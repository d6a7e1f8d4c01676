import { expect } from '@open-wc/testing';
import { variants } from '../../src/engine/index.ts';
import { isObject } from '../../src/helpers/values.ts';
import { times } from '../../src/helpers/times.ts';
import { pluginTexts } from '../../src/i18n/plugin-texts.ts';
import { LANGUAGES, LOCALE_FILES } from '../support/languages.js';

const { en, ...addOns } = LANGUAGES;
const PLACES = ['stock', 'waste', 'tableau', 'foundation'].map((kind) => ({ kind, number: 2 }));
const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];
const ROWS = Object.values(variants);

/** What each sentence is given in one round. The rounds go through every rank, suit, kind of place and game. */
function partsOf(round) {
  const [count, flag, row] = [round + 1, round % 2 === 1, ROWS[round % ROWS.length]];
  const card = { id: 0, rank: round + 1, suit: SUITS[round % 4] };
  const [place, pile] = [PLACES[round % 4], PLACES[2]];
  const move = { card, count, from: PLACES[round % 3], to: PLACES[flag ? 3 : 2], onto: round % 4 ? card : undefined };
  const advised = { ...move, byCards: { needsFrom: round % 5 > 1, needsTo: round < 6 } };
  const words = { place, cards: round ? [card] : [], count: round, faceDown: round };
  const ofCard = [card, { isOther: flag, place: flag ? undefined : pile }];
  return {
    pileName: [words],
    pileContents: [words],
    cardName: [card],
    wasteTitle: [round],
    legalMoves: [round ? [move] : []],
    pickedUp: [card, count, PLACES.slice(2 + (round % 3))],
    takesNext: [flag ? card : undefined, round ? [{ card, place: pile, under: round - 1 }] : []],
    moved: [move],
    drew: [card, round],
    turned: [card, pile],
    wentUp: [round + 5],
    undone: [move],
    started: ['X', '1', flag],
    won: [count, '1:00'],
    solved: [count, '1:00'],
    helpTaken: [round % 2, round % 3],
    'puzzle.task': [row],
    'puzzle.started': ['X', 'Y', flag],
    'par.plain': [count],
    'par.matched': [count],
    'par.beaten': [count],
    hint: [advised, ['won', 'lost', 'unknown'][round % 3]],
    'reasons.plays-up': ofCard,
    'reasons.frees': ofCard,
    'reasons.clears-waste': ofCard,
    'reasons.builds': ofCard,
    'reasons.joins-suit': ofCard,
    'reasons.uncovers': ofCard,
    'reasons.turns-up': [pile, flag],
    'reasons.empties-pile': [pile],
    mistake: [7, move, advised],
    lastChance: [7, 9, move, advised],
    dayWon: ['X'],
    daysInARow: [count],
    movesMade: [round],
    shared: ['X', '1', count, '1:00'],
    sharedPuzzle: ['X', '1', count, '1:00'],
    sharedLayout: ['X', count, '1:00'],
    sharedEndgame: ['X', 'Y', count, '1:00'],
    moveOf: [round, 20],
    rules: [row],
    intro: [row],
    outline: [row],
  };
}

/** Every text of a group as a pair of its name and its words, with each sentence filled in once for each rank. */
function textsOf(group, prefix = '') {
  return Object.keys(group)
    .sort()
    .flatMap((key) => {
      const [name, text] = [prefix + key, group[key]];
      if (isObject(text)) return textsOf(text, `${name}.`);
      if (typeof text !== 'function') return [text].flat().map((words) => [name, words]);
      expect(partsOf(0), 'the parts that this test gives to sentences').to.have.property(name);
      return times(13, (round) => text(...partsOf(round)[name]))
        .flat()
        .map((words) => [name, words]);
    });
}

const namesOf = (texts) => texts.map(([name]) => name);

/** A single word, such as Menu, may be the same in both. */
const leftInEnglish = (texts, english) =>
  texts.filter(([, words], index) => words.includes(' ') && words === english[index][1]);

describe('a shipped language', () => {
  for (const [tag, messages] of Object.entries(addOns)) {
    it(`has every text, whole and in its own words: ${tag}`, () => {
      const [texts, english] = [textsOf(messages), textsOf(en)];
      expect(namesOf(texts)).to.deep.equal(namesOf(english));
      expect(texts.filter(([, words]) => !words || /undefined|false|NaN|\[object|#| {2}/.test(words))).to.deep.equal(
        [],
      );
      expect(leftInEnglish(texts, english)).to.deep.equal([]);
    });

    it(`has the plugin’s texts, with their values and their keywords: ${tag}`, () => {
      const fixedParts = ([name, words]) => [name, words.match(/\{\w+\}|\bw-3|\bend(?=[.。])/g)?.sort()];
      const [texts, english] = [textsOf(LOCALE_FILES[tag].pluginTexts), textsOf(pluginTexts)];
      expect(texts.map(fixedParts)).to.deep.equal(english.map(fixedParts));
      expect(leftInEnglish(texts, english)).to.deep.equal([]);
      expect(LOCALE_FILES[tag].pluginTexts.pasteHelp).to.include(messages.share.title);
    });
  }

  for (const [tag, forms] of Object.entries({
    en: { 0: '0 moves', 1: '1 move', 2: '2 moves' },
    de: { 0: '0 Züge', 1: '1 Zug', 2: '2 Züge' },
    es: { 1: '1 jugada', 2: '2 jugadas', 1e6: '1000000 jugadas' },
    fr: { 0: '0 coup', 1: '1 coup', 2: '2 coups' },
    it: { 0: '0 mosse', 1: '1 mossa', 2: '2 mosse' },
    pt: { 0: 'sem jogadas', 1: '1 jogada', 2: '2 jogadas' },
    pl: { 0: '0 ruchów', 1: '1 ruch', 2: '2 ruchy', 5: '5 ruchów', 12: '12 ruchów', 21: '21 ruchów', 22: '22 ruchy' },
    ar: { 0: '0 نقلة', 1: 'نقلة واحدة', 2: 'نقلتان', 3: '3 نقلات', 11: '11 نقلة', 100: '100 نقلة', 103: '103 نقلات' },
  })) {
    it(`counts moves by its plural rules: ${tag}`, () => {
      for (const [count, words] of Object.entries(forms)) expect(LANGUAGES[tag].movesMade(+count)).to.equal(words);
    });
  }

  it('has all of Arabic’s forms for days, and its dual after a preposition', () => {
    const days = [1, 2, 3, 11, 100].map((count) => LANGUAGES.ar.daysInARow(count).replace(' على التوالي', ''));
    expect(days).to.deep.equal(['يوم واحد', 'يومان', '3 أيام', '11 يومًا', '100 يوم']);
    expect(LANGUAGES.ar.solved(2, '0:05')).to.include('في نقلتين');
  });

  for (const [tag, hint] of Object.entries({
    it: 'Sposta l’8 di fiori sul 9 di cuori. Lo scopo è liberare l’altra donna di picche.',
    pl: 'Przenieś ósemkę trefl na dziewiątkę kier. Chodzi o to, by uwolnić drugą damę pik.',
    pt: 'Mova o 8 de paus para o 9 de copas. O objetivo é liberar a outra dama de espadas.',
    ar: 'انقل 8 السباتي إلى 9 الكبة. الهدف تحرير ملكة البستوني الأخرى.',
  })) {
    it(`inflects the names of cards: ${tag}`, () => {
      const cards = { card: { rank: 8, suit: 'clubs' }, onto: { rank: 9, suit: 'hearts' } };
      const move = { ...cards, count: 1, from: PLACES[2], to: PLACES[2], byCards: {} };
      const why = LANGUAGES[tag].reasons.frees({ rank: 12, suit: 'spades' }, { isOther: true });
      expect(LANGUAGES[tag].hint(move, 'won', why, true)).to.equal(hint);
    });
  }
});
