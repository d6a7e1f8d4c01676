import { expect } from '@open-wc/testing';
import { variants } from '../../src/engine/index.ts';
import { en } from '../../src/i18n/en.ts';
import de from '../../src/i18n/locales/de.ts';
import es from '../../src/i18n/locales/es.ts';
import fr from '../../src/i18n/locales/fr.ts';
import ja from '../../src/i18n/locales/ja.ts';
import { NapoleonSolitaire, registerLocale } from '../../src/index.ts';
import { button, clickMove, find, mount, nameOf, pile, spoken } from '../support/board.js';

const pileName = async (board, id) => (await board.updateComplete, nameOf(pile(board, id)));

describe('the language', () => {
  for (const [lang, name, announcement] of [
    ['en', 'Pile 5, ace of spades, 4 cards', 'Moved the ace of spades from pile 5 to foundation 1.'],
    [
      'fr-CA',
      'Colonne 5, as de pique, 4 cartes',
      'Coup joué\u00a0: l’as de pique de la colonne 5 vers la fondation 1.',
    ],
    ['DE_ch', 'Stapel 5, Pik-Ass, 4 Karten', 'Pik-Ass von Stapel 5 auf Zielstapel 1 gelegt.'],
    ['es', 'Columna 5, as de picas, 4 cartas', 'Se ha movido el as de picas de la columna 5 a la base 1.'],
    ['ja', '場札5、スペードのエース、4枚', 'スペードのエースを場札5から組札1へ移しました。'],
  ]) {
    it(`names and announces in ${lang}`, async () => {
      const board = await mount({ seed: '1', lang });
      expect(await pileName(board, 't5')).to.equal(name);
      await clickMove(board, { from: 't5', to: 'f1' });
      expect(spoken(board)).to.equal(announcement.replace(/\s/g, ' '));
      expect(find(board, '.frame').lang).to.equal(lang.slice(0, 2).toLowerCase());
    });
  }

  it('is inherited through shadow roots, and follows changes', async () => {
    const board = await mount();
    const holder = board.parentNode;
    holder.attachShadow({ mode: 'open' }).append(board);
    holder.lang = 'de';
    expect(await pileName(board, 'stock')).to.equal('Talon, 56 Karten');
    board.lang = 'fr';
    expect(await pileName(board, 'stock')).to.equal('Pioche, 56 cartes');
  });

  it('is English, and marked so, until the host registers the wanted one', async () => {
    const board = await mount({ seed: '1', lang: 'it' });
    expect(find(board, '.frame').lang).to.equal('en');
    NapoleonSolitaire.registerLocale('it', { labels: { undo: '<b>Annulla</b>' } });
    await board.updateComplete;
    expect(find(board, '.frame').lang).to.equal('it');
    expect([button(board, '<b>Annulla</b>'), button(board, 'Redo')]).to.not.include(undefined);
  });

  it('is refused with a reason where tag or texts are missing', () => {
    expect(() => registerLocale('', {})).to.throw(TypeError, /language tag/);
    expect(() => registerLocale('it')).to.throw(TypeError, /object of texts/);
  });
});

/** Every text of a language, with each sentence filled in for each kind of place and a range of counts. */
function allTexts(messages) {
  const places = ['stock', 'waste', 'tableau', 'foundation'].map((kind) => ({ kind, number: 2 }));
  const sentences = places.flatMap((place, count) => {
    const card = { id: 0, rank: [1, 11, 12, 13][count], suit: ['clubs', 'diamonds', 'hearts', 'spades'][count] };
    const move = { card, count: count + 1, from: place, to: places[2], onto: card };
    const words = { place, cards: count ? [card] : [], count, faceDown: count };
    return Object.entries({
      pileName: [words],
      pileContents: [words],
      legalMoves: [[move]],
      pickedUp: [card, count + 1, places.slice(4 - count)],
      moved: [move],
      drew: [card, count],
      turned: [card, places[2]],
      wentUp: [5],
      undone: [move],
      started: ['X', '1', !count],
      won: [200, '1:00'],
      solved: [count + 1, '1:00'],
      helpTaken: [count, count],
      wasteTitle: [count],
      takesNext: [count % 2 ? card : undefined, count ? [{ card, place: places[2], under: count - 1 }] : []],
      dayWon: ['X'],
      daysInARow: [count + 1],
      movesMade: [count + 1],
      shared: ['X', '1', 200, '1:00'],
      sharedPuzzle: ['X', '1', count + 1, '1:00'],
      moveOf: [count, 9],
      hint: [move, ['won', 'lost', 'unknown'][count % 3]],
      mistake: [7, move, move],
      lastChance: [7, 9, move, { ...move, byCards: { needsFrom: count > 1, needsTo: count % 2 === 1 } }],
    }).flatMap(([name, parts]) => messages[name](...parts));
  });
  const ofRows = Object.values(variants).flatMap((row) =>
    ['rules', 'intro', 'outline'].flatMap((name) => messages[name](row)),
  );
  const { 'turns-up': turnsUp, 'empties-pile': emptiesPile, ...ofCards } = messages.reasons;
  const reasons = [true, false].flatMap((flag) => [
    turnsUp(places[2], flag),
    emptiesPile(places[2]),
    ...Object.values(ofCards).map((reason) =>
      reason.call
        ? reason({ rank: 12, suit: 'clubs' }, { isOther: flag, place: flag ? undefined : places[2] })
        : reason,
    ),
  ]);
  const fixed = Object.values({ ...messages, reasons: {} }).filter(
    (value) => typeof value !== 'function' && !Array.isArray(value),
  );
  return [
    ...sentences,
    ...ofRows,
    ...reasons,
    ...fixed.flatMap((value) => (typeof value === 'string' ? value : Object.values(value))),
  ];
}

for (const [tag, messages] of Object.entries({ de, es, fr, ja })) {
  it(`${tag} has every text, whole and in its own words`, () => {
    const [texts, english] = [allTexts(messages), allTexts(en)];
    expect(texts).to.have.length(english.length);
    expect(texts.filter((text) => !text || /undefined|NaN|\[object/.test(text))).to.deep.equal([]);
    expect(texts.filter((text) => text.includes(' ') && english.includes(text))).to.deep.equal([]);
  });
}
