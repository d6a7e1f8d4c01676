import { expect } from '@open-wc/testing';
import { variants } from '../../src/engine/index.ts';
import { checkedMessages } from '../../src/i18n/checked.ts';
import { en } from '../../src/i18n/en.ts';
import { findLocale } from '../../src/i18n/registry.ts';
import { NapoleonSolitaire, registerLocale } from '../../src/index.ts';
import { button, clickMove, find, mount, nameOf, pile, spoken } from '../support/board.js';
import '../support/languages.js';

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
    ['it', 'Colonna 5, asso di picche, 4 carte', 'Hai spostato l’asso di picche dalla colonna 5 alla base 1.'],
    ['pl', 'Kolumna 5, as pik, 4 karty', 'Przeniesiono asa pik z kolumny 5 na bazę 1.'],
    ...['pt-BR', 'pt_BR'].map((tag) => [
      tag,
      'Coluna 5, ás de espadas, 4 cartas',
      'Você moveu o ás de espadas da coluna 5 para a fundação 1.',
    ]),
    ...['zh-CN', 'zh-Hans'].map((tag) => [tag, '第5列，黑桃A，共4张', '已把黑桃A从第5列移到1号收牌堆。']),
    ['ar-EG', 'العمود 5، آس البستوني، 4 أوراق', 'تم نقل آس البستوني من العمود 5 إلى الأساس 1.'],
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
    const board = await mount({ seed: '1', lang: 'nl' });
    expect(find(board, '.frame').lang).to.equal('en');
    NapoleonSolitaire.registerLocale('nl', { labels: { undo: '<b>Ongedaan</b>' } });
    await board.updateComplete;
    expect(find(board, '.frame').lang).to.equal('nl');
    expect([button(board, '<b>Ongedaan</b>'), button(board, 'Redo')]).to.not.include(undefined);
  });

  it('is reworded text by text, however deep a text lies, and by plain text in place of a function', () => {
    registerLocale('sv', { puzzle: { name: 'Problem', confirm: { keep: 'Fortsätt' } } });
    registerLocale('sv', { puzzle: { confirm: { discard: 'Visa' }, task: 'Spela ut.' } });
    const { name, confirm, task } = checkedMessages(findLocale('sv').messages, expect.fail).puzzle;
    expect([name, task(variants.maria)]).to.deep.equal(['Problem', 'Spela ut.']);
    expect(confirm).to.deep.equal({ ...en.puzzle.confirm, keep: 'Fortsätt', discard: 'Visa' });
  });

  it('is refused with a reason where tag or texts are missing', () => {
    expect(() => registerLocale('', {})).to.throw(TypeError, /language tag/);
    expect(() => registerLocale('nl')).to.throw(TypeError, /object of texts/);
  });
});
