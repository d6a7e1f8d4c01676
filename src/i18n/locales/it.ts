import type { Card, Face } from '../../engine/cards.js';
import type { Messages, MoveWords, PilesNeeded, Place, Which } from '../messages.js';
import type { PluginTexts } from '../plugin-texts.js';
import { registerLocale } from '../registry.js';
import { capital, countingIn, joinParts } from '../writing.js';

const NAMED_RANKS: Record<number, string> = { 1: 'asso', 11: 'fante', 12: 'donna', 13: 're' };
const SUITS = { clubs: 'fiori', diamonds: 'quadri', hearts: 'cuori', spades: 'picche' };
/** The article alone and joined to "su": before a vowel, as in "asso" and "otto", for the queen, and for the rest. */
const ARTICLES = {
  vowel: { the: 'l’', on: 'sull’' },
  feminine: { the: 'la ', on: 'sulla ' },
  masculine: { the: 'il ', on: 'sul ' },
};
const PLACES = {
  stock: { title: 'tallone', from: 'dal tallone', to: 'al tallone', at: 'nel tallone' },
  waste: { title: 'scarti', from: 'dagli scarti', to: 'agli scarti', at: 'negli scarti' },
  tableau: { title: 'colonna', from: 'dalla colonna', to: 'alla colonna', at: 'nella colonna' },
  foundation: { title: 'base', from: 'dalla base', to: 'alla base', at: 'nella base' },
};

const counted = countingIn('it');
const cardCount = (count: number): string => counted(count, 'carta', 'carte');
const moveCount = (count: number): string => counted(count, 'mossa', 'mosse');
const hidden = (count: number): string => counted(count, 'coperta', 'coperte');

const name = ({ rank, suit }: Face): string => `${NAMED_RANKS[rank] ?? rank} di ${SUITS[suit]}`;

function theCard(card: Face, form: 'the' | 'on' = 'the'): string {
  if (card.rank === 1 || card.rank === 8) return ARTICLES.vowel[form] + name(card);
  return ARTICLES[card.rank === 12 ? 'feminine' : 'masculine'][form] + name(card);
}

const run = (card: Card, count: number): string =>
  theCard(card) + (count > 1 ? ` con ${cardCount(count - 1)} sopra` : '');
const place = ({ kind, number }: Place, form: keyof typeof PLACES.stock): string =>
  PLACES[kind][form] + (kind === 'stock' || kind === 'waste' ? '' : ` ${number}`);
const route = ({ card, count, from, to }: MoveWords): string =>
  `${run(card, count)} ${place(from, 'from')} ${place(to, 'to')}`;
const order = (move: MoveWords): string => (move.from.kind === 'stock' ? 'Pesca una carta.' : `Sposta ${route(move)}.`);

function advisedGoal({ to, onto }: MoveWords, { needsTo }: PilesNeeded): string {
  if (to.kind === 'foundation') return 'su una base';
  return onto ? joinParts(' ', theCard(onto, 'on'), needsTo && place(to, 'at')) : `nella colonna vuota ${to.number}`;
}

function advisedRoute(move: MoveWords): string {
  const { card, count, from, byCards } = move;
  if (!byCards) return route(move);
  return joinParts(' ', run(card, count), byCards.needsFrom && place(from, 'from'), advisedGoal(move, byCards));
}

const advice = (move: MoveWords): string =>
  move.from.kind === 'stock' ? order(move) : `Sposta ${advisedRoute(move)}.`;
const deed = (move: MoveWords): string =>
  move.from.kind === 'stock' ? 'pescando una carta' : `spostando ${advisedRoute(move)}`;
const theOther = (card: Face): string => `${card.rank === 12 ? 'l’altra' : 'l’altro'} ${name(card)}`;
const thatCard = (card: Face, which: Which): string =>
  joinParts(' ', which.isOther ? theOther(card) : theCard(card), which.place && place(which.place, 'at'));

const OUTLOOKS = {
  won: 'Questa mossa porta alla vittoria.',
  unknown: 'Non è stata trovata una vittoria, quindi non c’è garanzia.',
  lost: 'Non c’è garanzia: questa partita non si può vincere.',
};

const BUILDS = {
  'any-suit': 'con qualsiasi seme',
  'same-suit': 'con lo stesso seme',
  'alternate-colours': 'a colori alterni',
  'other-suit': 'con un seme diverso',
};

const SHORT_BUILDS = {
  'any-suit': 'qualsiasi seme',
  'same-suit': 'stesso seme',
  'alternate-colours': 'colori alterni',
  'other-suit': 'seme diverso',
};

const messages: Messages = {
  ranks: ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'],
  variants: {
    'napoleons-shoulder': 'Spalla di Napoleone',
    'little-napoleon': 'Piccolo Napoleone',
    'napoleons-shoulder-one-deck': 'Spalla, un mazzo',
    'forty-thieves': 'Quaranta ladroni',
    josephine: 'Giuseppina',
    'napoleons-square': 'Quadrato di Napoleone',
    'napoleons-exile': 'Esilio di Napoleone',
    limited: 'Limited',
    streets: 'Streets',
    maria: 'Maria',
    'number-ten': 'Numero dieci',
    indian: 'Indian',
  },
  labels: {
    new: 'Nuova partita',
    restart: 'Ricomincia',
    undo: 'Annulla',
    redo: 'Ripeti',
    hint: 'Aiuto',
    check: 'Posso ancora vincere?',
    rules: 'Regole',
    settings: 'Impostazioni',
    fullscreen: 'Schermo intero',
    variant: 'Variante',
    finish: 'Completa',
    rewind: 'Torna a una posizione vincente',
    review: 'Dov’è l’errore?',
    close: 'Chiudi',
    moves: 'Mosse',
    time: 'Tempo',
    seed: 'Mano',
    board: 'Tavolo del solitario',
    readMoves: 'Leggi le mosse possibili',
    paused: 'In pausa',
    pause: 'Pausa',
    resume: 'Riprendi',
    menu: 'Menu',
    today: 'Oggi',
    goOn: 'Riprendila',
    waste: 'Sfoglia gli scarti',
    progress: 'Carte',
    leaveFullscreen: 'Esci dallo schermo intero',
    share: 'Condividi',
    watchAgain: 'Rivedi',
    advert: 'In attesa della pubblicità…',
    tryAgain: 'Riprova',
    solution: 'Soluzione',
  },
  boardHelp:
    'Sinistra e Destra scelgono una pila. Invio prende o gioca una carta. P legge la pila, M le mosse possibili.',

  pileName: ({ place: where, cards: [top], count, faceDown }) =>
    joinParts(
      ', ',
      capital(place(where, 'title')),
      top && name(top),
      count ? cardCount(count) : 'nessuna carta',
      faceDown && hidden(faceDown),
    ),
  pileContents: ({ place: where, cards, faceDown }) =>
    `${capital(place(where, 'title'))}, dalla cima: ${joinParts(', ', ...cards.map(name), faceDown && `poi ${hidden(faceDown)}`)}.`,
  cardName: name,
  wasteTitle: (count) => `Scarti: ${cardCount(count)}, dalla cima`,
  legalMoves: (moves) =>
    joinParts(' ', `${counted(moves.length, 'mossa possibile', 'mosse possibili')}.`, ...moves.map(order)),
  pickedUp: (card, count, targets) =>
    `Hai preso ${run(card, count)}. ${targets.length ? `Può andare ${targets.map((target) => place(target, 'at')).join(', ')}.` : 'Non può andare su nessuna pila.'}`,
  takesNext: (card, found) =>
    joinParts(
      ' ',
      `Questa base accetta ${card ? theCard(card) : 'un asso'}.`,
      ...found.map(
        (one) =>
          `${capital(theCard(one.card))} è ${place(one.place, 'at')}, ${one.under ? `sotto ${cardCount(one.under)}` : 'in cima'}.`,
      ),
      !found.length && 'Nessuna carta così è scoperta.',
    ),
  putDown: 'Carta posata.',
  moved: (move) => `Hai spostato ${route(move)}.`,
  drew: (card, left) =>
    `Hai pescato ${theCard(card)}. ${left ? `${counted(left, 'carta rimasta', 'carte rimaste')}.` : 'Il tallone è vuoto.'}`,
  turned: (card, where) => `Hai scoperto ${theCard(card)} ${place(where, 'at')}.`,
  wentUp: (count) => `${counted(count, 'carta è salita', 'carte sono salite')} sulle basi.`,
  undone: ({ card, count, from }) =>
    from.kind === 'stock' ? 'Pescata annullata.' : `Mossa annullata: ${run(card, count)} torna ${place(from, 'at')}.`,
  started: (variant, seed, resumed) => `Partita ${resumed ? 'ripresa' : 'iniziata'}: ${variant}, codice ${seed}.`,
  refusals: {
    'empty-source': 'Qui non c’è nessuna carta.',
    'not-a-destination': 'Non si possono mettere carte sul tallone o sugli scarti.',
    'foundation-is-final': 'Una carta non può lasciare la base.',
    'one-card-only': 'Si può spostare una sola carta alla volta.',
    'not-a-run': 'Le carte si spostano insieme solo in una scala dello stesso seme.',
    'not-a-sequence': 'Le carte si spostano insieme solo in una scala discendente secondo le regole.',
    'foundation-needs-ace': 'Una base comincia con un asso.',
    'foundation-needs-next': 'Una base accetta solo la carta successiva del suo seme.',
    'empty-pile-needs-waste': 'Una colonna vuota accetta solo la carta degli scarti.',
    'nothing-on-ace': 'Su un asso non va nulla.',
    'needs-one-rank-lower': 'Una carta va solo su una di valore subito superiore.',
    'needs-same-suit': 'Una carta va solo sul proprio seme.',
    'needs-other-colour': 'Una carta va solo sull’altro colore.',
    'needs-other-suit': 'Una carta va solo su un altro seme.',
    covered: 'Quella carta è bloccata. Sposta prima le carte che ha sopra.',
    'too-few-empty-piles': 'Le colonne vuote non bastano per spostare quelle carte una alla volta.',
    'stock-empty': 'Il tallone è vuoto e non si può rigirare.',
    'no-foundation': 'Nessuna base accetta ancora quella carta.',
    'no-place': 'Nessuna pila accetta ancora quella carta.',
  },
  canFinish: 'Resta solo da portare le carte sulle basi. Ci pensa il pulsante Completa.',

  victory: 'Vittoria',
  won: (moves, time) => `Hai vinto in ${moveCount(moves)} e ${time}.`,
  solved: (moves, time) => `L’hai risolto in ${moveCount(moves)} e ${time}.`,
  newBest: { time: 'Il tuo tempo migliore.', moves: 'Mai vinto in così poche mosse.' },
  helpTaken: (hints, undos) =>
    hints || undos
      ? `Con ${counted(hints, 'aiuto', 'aiuti')} e ${counted(undos, 'mossa annullata', 'mosse annullate')}.`
      : 'Senza aiuti e senza annullare.',
  lost: {
    'no-moves': 'La partita è persa: non restano mosse.',
    'dead-end': 'La partita è persa: le mosse rimaste non portano a nulla.',
  },
  puzzle: {
    name: 'Problema',
    task: ({ builds, emptyPileTakes }) =>
      `Tutto sulle basi. Impila a scendere, ${SHORT_BUILDS[builds]}.${emptyPileTakes === 'waste' ? ' Vuoti: solo scarti.' : ''}`,
    seeSolution: 'Vedi la soluzione',
    confirm: {
      title: 'Vedere la soluzione?',
      text: 'Questo problema non conterà più come vittoria.',
      keep: 'Provo ancora',
      discard: 'Mostrala',
    },
    unwinnable: 'Questo problema non ha soluzione: è perso fin dall’inizio.',
    noSolution: 'Non è stata trovata una soluzione, ma potrebbe esserci.',
    practised: 'Ben giocato',
    afterSolution: 'Hai visto la soluzione, quindi conta come allenamento.',
    started: (variant, name, resumed) => `Partita ${resumed ? 'ripresa' : 'iniziata'}: ${variant}, ${name}.`,
  },
  par: {
    plain: (par) => `Il par è di ${moveCount(par)}.`,
    matched: (par) => `Hai eguagliato il par di ${moveCount(par)}.`,
    beaten: (par) => `Hai battuto il par di ${moveCount(par)}!`,
  },
  endgame: {
    name: 'Finale',
    title: 'Finali',
    daily: 'Finale del giorno',
    fresh: 'Nuovo finale',
    calendar: 'Finali precedenti',
    picking: 'Ricerca di un finale…',
    newDay: 'Nuovo giorno, nuovo finale.',
    leftOver: 'Questo è il finale del giorno. La tua ultima partita qui è in sospeso.',
  },

  shuffling: 'Ricerca di una mano risolvibile…',
  thinking: 'Un momento…',
  hint: (move, outlook, why, isBrief) => joinParts(' ', advice(move), why, isBrief ? '' : OUTLOOKS[outlook]),
  reasons: {
    'plays-up': (card, which) => `Poi può salire ${thatCard(card, which)}.`,
    frees: (card, which) => `Lo scopo è liberare ${thatCard(card, which)}.`,
    'clears-waste': (card, which) => `Lo scopo è togliere ${thatCard(card, which)} dagli scarti.`,
    builds: (card) => `Così ${theCard(card)} entra in una scala.`,
    'joins-suit': (card) => `Così ${theCard(card)} va sul proprio seme.`,
    uncovers: (card, which) => `Così si libera ${thatCard(card, which)}.`,
    'turns-up': (where, isNow) =>
      `${isNow ? 'Così si scopre' : 'Lo scopo è scoprire'} una carta ${place(where, 'at')}.`,
    'empties-pile': (where) => `Così si svuota la ${place(where, 'title')}.`,
    safe: 'È una mossa sicura: la carta non serve a nessun’altra.',
    saves: 'Pescando, la carta resterebbe sepolta.',
    draws: 'Nessun’altra mossa sembra migliore.',
    hidden: 'Così si può ancora vincere.',
  },
  noHint: 'Da qui nessuna mossa porta a qualcosa.',
  noHintFound: 'Non è stato trovato un modo per proseguire, ma potrebbe esserci.',
  verdicts: {
    won: 'Sì, questa partita si può ancora vincere.',
    lost: 'No, da qui questa partita non si può vincere.',
    unknown: 'Non è stata trovata una vittoria, ed è improbabile. Ma la sconfitta non è dimostrata.',
  },
  solverPeeks: 'Per aiutarti, il risolutore vede le carte coperte.',
  mistake: (number, played, better) =>
    `Hai perso la partita alla mossa ${number}, ${deed(played)}. ${capital(deed(better))} si può vincere.`,
  lastChance: (first, _last, better, played) =>
    `Alla mossa ${first}, ${deed(better)} si può vincere. ${capital(deed(played))}, non è stata trovata una vittoria.`,
  lookingBack: 'Il tavolo mostra le carte prima di quella mossa.',
  wentBack: 'Da qui la partita si può vincere.',
  noWayBack: 'Nessuna posizione precedente risulta vincente.',
  solverFailed: 'Il risolutore si è bloccato e non può dire se questa partita si può vincere.',
  oldBrowser: 'Questo browser è troppo vecchio per il gioco. Aggiornalo.',

  loading: 'Caricamento delle tue partite…',
  notSaved: 'Ora non è possibile salvare questa partita. Resta finché non lasci la pagina.',
  moveLimit: 'Una partita ha al massimo 20.000 mosse. Annullane qualcuna o ricomincia.',
  newDay: 'Nuovo giorno, nuova mano.',
  leftOver: 'Questa è la mano del giorno. La tua ultima partita qui è in sospeso.',
  dayWon: (day) => `${day}: vittoria`,
  daysInARow: (count) => `${counted(count, 'giorno', 'giorni')} di fila`,
  movesMade: moveCount,

  shared: (variant, deal, moves, time) => `Ho vinto a ${variant} (${deal}) in ${moveCount(moves)} e ${time}.`,
  sharedPuzzle: (variant, deal, moves, time) =>
    `Ho risolto un problema di ${variant} (${deal}) in ${moveCount(moves)} e ${time}.`,
  sharedLayout: (variant, moves, time) => `Ho risolto un problema di ${variant} in ${moveCount(moves)} e ${time}.`,
  sharedEndgame: (variant, day, moves, time) =>
    `Ho risolto il finale del giorno di ${variant} (${day}) in ${moveCount(moves)} e ${time}.`,
  share: {
    title: 'Copia questa partita',
    result: 'Il mio risultato',
    deal: 'Questa mano',
    position: 'Questa posizione',
    puzzle: 'Un problema da qui, per un articolo',
    replay: 'Un replay, per un articolo',
    moves: 'Solo le mosse',
    layout: 'Questa posizione come schema',
    layoutWithheld:
      'Uno schema mostrerebbe le carte nascoste di questa mano del giorno. Copia invece «Questa posizione».',
  },
  replay: {
    title: 'Replay',
    play: 'Riproduci',
    back: 'Mossa precedente',
    next: 'Mossa successiva',
    previousComment: 'Commento precedente',
    nextComment: 'Commento successivo',
  },
  moveOf: (step, steps) => `Mossa ${step} di ${steps}`,

  confirm: {
    title: 'Abbandonare la partita?',
    text: 'Le mosse fatte finora andranno perse.',
    keep: 'Continua a giocare',
    discard: 'Abbandona',
  },
  deal: {
    title: 'Scegli un gioco',
    daily: 'Mano del giorno',
    present: 'Questa mano, da passare ad altri',
    copy: 'Copia',
    copied: 'Copiato.',
    copyFailed: 'Il testo è selezionato. Copialo con il browser.',
    other: 'Gioca un codice, un link o uno schema',
    play: 'Gioca',
    tooLong: 'Un codice ha al massimo 256 caratteri.',
    caveat: 'Un codice dà a tutti le stesse carte. Uno inventato potrebbe non essere risolvibile.',
    more: 'Altri giochi',
    calendar: 'Giorni precedenti',
    own: 'La partita di questa pagina',
    lost: 'Persa',
    unfinished: 'Partite in sospeso',
    badLink: 'Quel link non indica una mano giocabile qui. Forse è incompleto.',
    badLayout: 'Quello schema non è valido per questo gioco.',
    notADeal: 'Quel testo non è un codice, un link o uno schema. Un codice è testo semplice su una riga.',
  },
  settings: {
    theme: 'Tema',
    fourColours: 'Mazzo a quattro colori',
    sound: 'Suoni',
    autoFoundation: 'Porta sulle basi le carte sicure',
    oneTap: 'Un tocco gioca la carta',
    dimCards: 'Oscura le carte bloccate',
    stockOnRight: 'Tallone a destra',
    hideClock: 'Nascondi il tempo',
    hints: 'Aiuti',
    deals: 'Prossima mano',
  },
  oneTap: { touch: 'Col dito', always: 'Sempre', never: 'Mai' },
  hints: { winning: 'Portano a vincere', fair: 'Non sbirciano' },
  deals: { winnable: 'Risolvibile', easy: 'Facile', medium: 'Media', hard: 'Difficile', any: 'Qualsiasi' },
  themes: { auto: 'Automatico', felt: 'Panno', light: 'Chiaro', dark: 'Scuro' },
  statistics: {
    title: 'Statistiche',
    played: 'Giocate',
    won: 'Vinte',
    streak: 'Serie',
    bestStreak: 'Serie migliore',
    bestTimeMs: 'Tempo migliore',
    fewestMoves: 'Meno mosse',
    reset: 'Azzera le statistiche',
    keep: 'Conservale',
    confirmReset: 'Sì, cancellale',
    backUp: 'Salva backup',
    restore: 'Ripristina',
    restored: 'Il backup è stato ripristinato, accanto a tutto ciò che avevi.',
    notASave: 'Quel file non è un backup di questo gioco, o è danneggiato. Non è cambiato nulla.',
    tooLarge: 'Quel file supera 1 MB, quindi non è un backup di questo gioco. Non è cambiato nulla.',
    newerSave: 'Quel backup viene da una versione più recente del gioco. Non è cambiato nulla.',
    fleeting: 'Restano finché non lasci la pagina.',
    winRate: '% vinte',
    dailyStreak: 'Giorni di fila',
    resetText: 'Verranno cancellate le statistiche di tutti i giochi, e anche i giorni vinti.',
  },
  rules: ({ decks, faceDownRows, builds, runs, emptyPileTakes, forcedAces }) => [
    `Porta tutte le ${decks * 52} carte sulle ${decks * 4} basi. Ognuna sale in un solo seme dall’asso al re, e non restituisce carte.`,
    `Sulle colonne impila a scendere di un valore, ${BUILDS[builds]}. Su un asso non va nulla.`,
    joinParts(
      ' ',
      runs === 'none'
        ? 'Sposta una carta alla volta, dalla cima di una colonna o degli scarti.'
        : `Sposta una carta in cima, o un’intera scala ${BUILDS[runs]}.`,
      faceDownRows && 'Una carta coperta si gira appena è libera.',
    ),
    emptyPileTakes === 'any'
      ? `Una colonna vuota accetta qualsiasi carta${runs === 'none' ? '' : ' o scala'}.`
      : 'Una colonna vuota accetta solo la carta degli scarti.',
    ...(forcedAces ? ['Gli assi salgono da soli sulle basi.'] : []),
    'Pesca dal tallone quando vuoi. Si sfoglia una sola volta.',
  ],
  intro: ({ builds, emptyPileTakes }) =>
    joinParts(
      ' ',
      'Completa ogni seme dall’asso al re.',
      `Sulle colonne impila a scendere, ${BUILDS[builds]}.`,
      emptyPileTakes === 'waste'
        ? 'Una colonna vuota accetta solo la carta degli scarti.'
        : builds === 'any-suit' && 'Il tallone si sfoglia una sola volta.',
    ),
  outline: ({ decks, piles, rows, faceDownRows, builds, runsMove, emptyPileTakes }) =>
    joinParts(
      ', ',
      `${piles} colonne da ${rows}`,
      decks === 1 && 'un mazzo',
      SHORT_BUILDS[builds],
      runsMove && 'scale intere',
      faceDownRows && 'carte coperte',
      emptyPileTakes === 'waste' && 'vuoti dagli scarti',
    ),
  howToPlay:
    'Trascina una carta, oppure toccala e poi tocca il suo nuovo posto. Toccala due volte per mandarla su una base.',
  howToTap:
    'Col dito basta un tocco, se il posto della carta è evidente. Un doppio clic o un clic destro fanno lo stesso.',
  howToCarry: 'Le carte in scala si spostano insieme se ci sono abbastanza colonne vuote per farlo una alla volta.',
  tools: 'Pulsanti',
  keys: {
    title: 'Tasti',
    enter: 'Invio',
    escape: 'Esc',
    walk: 'Scegli una pila',
    act: 'Prendi, o gioca qui',
    run: 'Prendi più o meno carte',
    drop: 'Posa',
    draw: 'Pesca',
    up: 'Manda su una base',
    undo: 'Annulla',
    redo: 'Ripeti',
    hint: 'Aiuto',
    pile: 'Leggi la pila',
    moves: 'Leggi le mosse possibili',
  },
};

export const pluginTexts: PluginTexts = {
  postLinks: {
    game: 'Gioca questo solitario sul sito',
    puzzle: 'Risolvi questo problema di solitario sul sito',
    replay: 'Guarda questa partita di solitario sul sito',
  },
  needsScripts: 'Le carte richiedono JavaScript.',
  commentAt: 'Mossa {number}:',
  description: 'Un solitario, un problema o una partita commentata.',
  titles: {
    game: 'Partita di solitario',
    daily: 'Solitario del giorno',
    endgame: 'Finale di solitario del giorno',
    puzzle: 'Problema di solitario',
    walkthrough: 'Solitario commentato',
    diagram: 'Diagramma di solitario',
  },
  purposes: {
    game: 'I lettori giocano una partita intera.',
    daily: 'Tutti i lettori hanno la stessa mano, nuova ogni giorno.',
    endgame: 'Un breve problema, nuovo ogni giorno.',
    puzzle: 'Gioca nell’anteprima. I lettori proseguono dalla posizione mostrata.',
    walkthrough: 'Gioca nell’anteprima e commenta le posizioni. I lettori seguono la tua partita mossa per mossa.',
    diagram: 'Gioca nell’anteprima. I lettori vedono la posizione mostrata.',
  },
  board: 'Tavolo',
  kind: 'Mostra come',
  seed: 'Codice',
  seedHelp: 'Qualsiasi testo indica una mano.',
  freshSeedHelp: 'Qualsiasi testo indica una mano. Lascialo vuoto, e ogni lettore ne avrà una nuova.',
  anotherDeal: 'Un’altra mano',
  anEndgame: 'Un finale',
  paste: 'Incolla un link, un tag o uno schema',
  pasteHelp: 'Come li copia il gioco, in «Copia questa partita».',
  notAGame: 'Questo non è un link a una partita, né un tag, né uno schema.',

  toStart: 'All’inizio',
  toEnd: 'Alla fine',
  moveOf: 'Mossa {number} di {total}',
  comment: 'Commento a questa posizione',
  commented: 'Commenti alle mosse:',
  cut: 'Rimuovi le mosse successive',
  verdicts: {
    asking: 'Ricerca di una vittoria…',
    winnable: 'Questa posizione si può vincere.',
    lost: 'Questa posizione non si può vincere.',
    unknown: 'Da questa posizione non è stata trovata una vittoria.',
    won: 'La partita è vinta.',
  },
  question: {
    titles: { move: 'Proseguire da qui?', trial: 'Usare la partita appena giocata?', choice: 'Fare questa modifica?' },
    text: 'Così rimuovi una parte del tuo lavoro:',
    moves: 'Mosse: {number}',
    comments: 'Commenti: {number}',
    layout: 'Lo schema',
    unread: 'La notazione incompleta',
    keep: 'Conserva il mio lavoro',
    drop: 'Rimuovi',
  },

  victory: 'Dopo una vittoria',
  resultText: 'Testo del pannello della vittoria',
  resultLink: 'Indirizzo a cui rimanda il testo',

  options: 'Opzioni',
  step: 'Mosse già fatte all’inizio',
  stepHelp: 'Un numero, oppure end.',
  deals: 'Nuove mani',
  language: 'Lingua',
  siteLanguage: 'Quella del sito',
  sounds: { off: 'Spenti all’inizio', on: 'Accesi all’inizio', muted: 'Mai' },
  links: 'I risultati condivisi rimandano a questa pagina',
  linkAddress: 'Indirizzo dei link',
  linkAddressHelp: 'Lascialo vuoto per usare quello di questo articolo.',
  controls: 'Che cosa si offre a chi gioca',
  variants: 'Offri solo questi giochi',

  notation: 'Notazione',
  layout: 'Schema',
  movesHelp: 'Scrivi i commenti tra parentesi graffe: d {Una buona carta.} w-3',
  unread: 'Il testo in «{field}» contiene un errore. Viene conservato, ma non pubblicato.',
  solved:
    'Questo problema è risolto, quindi i lettori iniziano prima della tua prima mossa. Torna indietro per dare loro un’altra posizione.',
  loadFailed: 'Impossibile caricare lo script del gioco:',
};

registerLocale('it', messages);

export default messages;
