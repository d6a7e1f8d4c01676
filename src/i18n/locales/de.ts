import type { Card, Face } from '../../engine/cards.js';
import type { Messages, MoveWords, PilesNeeded, Place, Which } from '../messages.js';
import type { PluginTexts } from '../plugin-texts.js';
import { registerLocale } from '../registry.js';
import { countingIn, joinParts } from '../writing.js';

const NAMED_RANKS: Record<number, string> = { 1: 'Ass', 11: 'Bube', 12: 'Dame', 13: 'König' };
const SUITS = { clubs: 'Kreuz', diamonds: 'Karo', hearts: 'Herz', spades: 'Pik' };
const PLACES = { stock: 'Talon', waste: 'Ablage', tableau: 'Stapel', foundation: 'Zielstapel' };

const name = ({ rank, suit }: Face): string => `${SUITS[suit]}-${NAMED_RANKS[rank] ?? rank}`;
const counted = countingIn('de');
const cardCount = (count: number): string => counted(count, 'Karte', 'Karten');
const run = (card: Card, count: number): string =>
  name(card) + (count > 1 ? ` mit ${cardCount(count - 1)} darauf` : '');
const title = ({ kind, number }: Place): string =>
  kind === 'stock' || kind === 'waste' ? PLACES[kind] : `${PLACES[kind]} ${number}`;
const dative = (where: Place): string => (where.kind === 'waste' ? 'der Ablage' : title(where));
const route = ({ card, count, from, to }: MoveWords): string =>
  `${run(card, count)} von ${dative(from)} auf ${title(to)}`;
const order = (move: MoveWords): string =>
  move.from.kind === 'stock' ? 'Eine Karte ziehen.' : `${route(move)} legen.`;

function advisedGoal({ to, onto }: MoveWords, { needsTo }: PilesNeeded): string {
  if (to.kind === 'foundation') return 'auf einen Zielstapel';
  return onto ? `auf ${name(onto)}${needsTo ? ` in ${title(to)}` : ''}` : `auf den leeren ${title(to)}`;
}

function advisedRoute(move: MoveWords): string {
  const { card, count, from, byCards } = move;
  if (!byCards) return route(move);
  return joinParts(' ', run(card, count), byCards.needsFrom && `von ${dative(from)}`, advisedGoal(move, byCards));
}

const advice = (move: MoveWords): string => (move.from.kind === 'stock' ? order(move) : `${advisedRoute(move)} legen.`);
const deed = (move: MoveWords): string => (move.from.kind === 'stock' ? 'eine Karte ziehen' : advisedRoute(move));
const ARTICLES: Record<number, string> = { 1: 'das', 11: 'der', 13: 'der' };
const thatCard = (card: Face, { isOther, place }: Which): string =>
  joinParts(' ', isOther && `${ARTICLES[card.rank] ?? 'die'} andere`, name(card), place && `in ${dative(place)}`);

const OUTLOOKS = {
  won: 'Das führt zum Sieg.',
  unknown: 'Es wurde kein Sieg gefunden, der Tipp ist also ohne Gewähr.',
  lost: 'Dieses Spiel ist nicht mehr zu gewinnen, der Tipp ist also ohne Gewähr.',
};

const BUILDS = {
  'any-suit': 'gleich in welcher Farbe',
  'same-suit': 'in derselben Farbe, etwa Herz auf Herz',
  'alternate-colours': 'Rot und Schwarz im Wechsel',
  'other-suit': 'nur nicht in derselben Farbe, also nie Herz auf Herz',
};

const SHORT_BUILDS = {
  'any-suit': 'jede Farbe',
  'same-suit': 'gleiche Farbe',
  'alternate-colours': 'Farbwechsel',
  'other-suit': 'andere Farbe',
};

const messages: Messages = {
  ranks: ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'B', 'D', 'K'],
  variants: {
    'napoleons-shoulder': 'Napoleons Schulter',
    'little-napoleon': 'Kleiner Napoleon',
    'napoleons-shoulder-one-deck': 'Schulter, ein Blatt',
    'forty-thieves': 'Vierzig Räuber',
    josephine: 'Josephine',
    'napoleons-square': 'Napoleons Karree',
    'napoleons-exile': 'Napoleons Exil',
    limited: 'Limited',
    streets: 'Streets',
    maria: 'Maria',
    'number-ten': 'Nummer Zehn',
    indian: 'Indian',
  },
  labels: {
    new: 'Neues Spiel',
    restart: 'Von vorn',
    undo: 'Rückgängig',
    redo: 'Wiederholen',
    hint: 'Tipp',
    check: 'Noch zu gewinnen?',
    rules: 'Regeln',
    settings: 'Einstellungen',
    fullscreen: 'Vollbild',
    variant: 'Variante',
    finish: 'Zu Ende legen',
    rewind: 'Zurück zu einer gewinnbaren Stellung',
    review: 'Was lief schief?',
    close: 'Schließen',
    moves: 'Züge',
    time: 'Zeit',
    seed: 'Spiel',
    board: 'Patience-Spielfeld',
    readMoves: 'Erlaubte Züge vorlesen',
    paused: 'Pause',
    pause: 'Pause',
    resume: 'Weiterspielen',
    menu: 'Menü',
    today: 'Heute',
    goOn: 'Dort weiterspielen',
    waste: 'Ablage durchsehen',
    progress: 'Karten',
    leaveFullscreen: 'Vollbild beenden',
    share: 'Teilen',
    watchAgain: 'Ansehen',
    advert: 'Warten auf die Werbung…',
    tryAgain: 'Noch mal',
    solution: 'Lösung',
  },
  boardHelp:
    'Links und Rechts wählen einen Stapel. Die Eingabetaste nimmt eine Karte auf oder legt sie. P liest den Stapel vor, M die erlaubten Züge.',

  pileName: ({ place, cards: [top], count, faceDown }) =>
    joinParts(
      ', ',
      title(place),
      top && name(top),
      count ? cardCount(count) : 'leer',
      faceDown && `${faceDown} verdeckt`,
    ),
  pileContents: ({ place, cards, faceDown }) =>
    `${title(place)}, von oben: ${joinParts(', ', ...cards.map(name), faceDown && `dann ${faceDown} verdeckt`)}.`,
  cardName: name,
  wasteTitle: (count) => `Ablage: ${cardCount(count)}, die oberste zuerst`,
  legalMoves: (moves) =>
    joinParts(' ', `${counted(moves.length, 'erlaubter Zug', 'erlaubte Züge')}.`, ...moves.map(order)),
  pickedUp: (card, count, targets) =>
    `${run(card, count)} aufgenommen. ${targets.length ? `Passt auf ${targets.map(title).join(', ')}.` : 'Passt auf keinen Stapel.'}`,
  takesNext: (card, found) =>
    joinParts(
      ' ',
      `Dieser Zielstapel nimmt ${card ? name(card) : 'ein Ass'}.`,
      ...found.map(
        (one) =>
          `${name(one.card)} liegt in ${dative(one.place)}, ${one.under ? `unter ${cardCount(one.under)}` : 'ganz oben'}.`,
      ),
      !found.length && 'Keine solche Karte liegt offen.',
    ),
  putDown: 'Zurückgelegt.',
  moved: (move) => `${route(move)} gelegt.`,
  drew: (card, left) => `${name(card)} gezogen. ${left ? `Noch ${cardCount(left)}.` : 'Der Talon ist leer.'}`,
  turned: (card, place) => `${name(card)} auf ${dative(place)} aufgedeckt.`,
  wentUp: (count) => `${count} Karten wurden auf die Zielstapel gelegt.`,
  undone: ({ card, count, from }) =>
    from.kind === 'stock'
      ? 'Ziehen zurückgenommen.'
      : `Zurückgenommen: ${run(card, count)} liegt wieder auf ${dative(from)}.`,
  started: (variant, seed, resumed) => `${variant} ${resumed ? 'fortgesetzt' : 'ausgeteilt'}, Code ${seed}.`,
  refusals: {
    'empty-source': 'Hier liegt keine Karte.',
    'not-a-destination': 'Auf Talon und Ablage darf keine Karte gelegt werden.',
    'foundation-is-final': 'Eine Karte darf den Zielstapel nicht verlassen.',
    'one-card-only': 'Es darf immer nur eine Karte bewegt werden.',
    'not-a-run': 'Nur eine Folge in einer Farbe darf als Ganzes bewegt werden.',
    'not-a-sequence': 'Nur eine regelgerecht angelegte Folge darf als Ganzes bewegt werden.',
    'foundation-needs-ace': 'Ein Zielstapel beginnt mit einem Ass.',
    'foundation-needs-next': 'Ein Zielstapel nimmt nur die nächste Karte seiner Farbe.',
    'empty-pile-needs-waste': 'Ein leerer Stapel nimmt nur die Karte von der Ablage.',
    'nothing-on-ace': 'Auf ein Ass passt nichts.',
    'needs-one-rank-lower': 'Eine Karte passt nur auf den nächsthöheren Wert.',
    'needs-same-suit': 'Eine Karte passt nur auf ihre eigene Farbe, etwa Herz auf Herz.',
    'needs-other-colour': 'Rot passt nur auf Schwarz, Schwarz nur auf Rot.',
    'needs-other-suit': 'Eine Karte passt nicht auf ihre eigene Farbe, also nie Herz auf Herz.',
    covered: 'Diese Karte ist blockiert. Zuerst müssen die Karten darauf weg.',
    'too-few-empty-piles': 'Zu wenige Stapel sind leer, um diese Karten einzeln umzulegen.',
    'stock-empty': 'Der Talon ist leer, und es gibt keinen zweiten Durchgang.',
    'no-foundation': 'Noch nimmt kein Zielstapel diese Karte.',
    'no-place': 'Noch nimmt kein Stapel diese Karte.',
  },
  canFinish: 'Die Karten müssen nur noch abgelegt werden. Das erledigt die Schaltfläche „Zu Ende legen“.',

  victory: 'Sieg',
  won: (moves, time) => `Gewonnen in ${counted(moves, 'Zug', 'Zügen')} und ${time}.`,
  solved: (moves, time) => `Gelöst in ${counted(moves, 'Zug', 'Zügen')} und ${time}.`,
  newBest: { time: 'Neue Bestzeit.', moves: 'So wenige Züge wie noch nie.' },
  helpTaken: (hints, undos) =>
    hints || undos
      ? `Mit ${counted(hints, 'Tipp', 'Tipps')} und ${counted(undos, 'Rücknahme', 'Rücknahmen')}.`
      : 'Ohne Tipp und ohne Rücknahme.',
  lost: {
    'no-moves': 'Das Spiel ist verloren: Es gibt keinen Zug mehr.',
    'dead-end': 'Das Spiel ist verloren: Die übrigen Züge führen zu nichts.',
  },
  puzzle: {
    name: 'Rätsel',
    task: ({ builds, emptyPileTakes }) =>
      `Alles ablegen. Abwärts anlegen, ${SHORT_BUILDS[builds]}.${emptyPileTakes === 'waste' ? ' Lücken: nur Ablage.' : ''}`,
    seeSolution: 'Lösung ansehen',
    confirm: {
      title: 'Lösung ansehen?',
      text: 'Dieses Rätsel zählt dann nicht als Sieg.',
      keep: 'Weiterspielen',
      discard: 'Zeigen',
    },
    unwinnable: 'Dieses Rätsel hat keine Lösung: Es ist von Anfang an nicht zu gewinnen.',
    noSolution: 'Es wurde keine Lösung gefunden, doch es kann eine geben.',
    practised: 'Gut gespielt',
    afterSolution: 'Die Lösung war bekannt, daher zählt dies als Übung.',
    started: (variant, name, resumed) => `${variant} ${resumed ? 'fortgesetzt' : 'ausgeteilt'}: ${name}.`,
  },
  par: {
    plain: (par) => `Par liegt bei ${counted(par, 'Zug', 'Zügen')}.`,
    matched: (par) => `Das Par von ${counted(par, 'Zug', 'Zügen')} ist erreicht.`,
    beaten: (par) => `Das Par von ${counted(par, 'Zug', 'Zügen')} ist unterboten!`,
  },
  endgame: {
    name: 'Endspiel',
    title: 'Endspiele',
    daily: 'Endspiel des Tages',
    fresh: 'Neues Endspiel',
    calendar: 'Frühere Endspiele',
    picking: 'Ein Endspiel wird gesucht…',
    newDay: 'Ein neuer Tag bringt ein neues Endspiel.',
    leftOver: 'Dies ist das Endspiel des Tages. Das vorige Spiel ist noch offen.',
  },

  shuffling: 'Ein gewinnbares Spiel wird gesucht…',
  thinking: 'Einen Moment…',
  hint: (move, outlook, why, isBrief) => joinParts(' ', advice(move), why, isBrief ? '' : OUTLOOKS[outlook]),
  reasons: {
    'plays-up': (card, which) => `Dann kann ${thatCard(card, which)} folgen.`,
    frees: (card, which) => `So soll ${thatCard(card, which)} frei werden.`,
    'clears-waste': (card, which) => `So soll ${thatCard(card, which)} von der Ablage kommen.`,
    builds: (card) => `So kommt ${name(card)} in eine Folge.`,
    'joins-suit': (card) => `So kommt ${name(card)} auf die eigene Farbe.`,
    uncovers: (card, which) => `So wird ${thatCard(card, which)} frei.`,
    'turns-up': (place, isNow) =>
      isNow
        ? `Das deckt in ${title(place)} eine Karte auf.`
        : `So soll in ${title(place)} eine Karte aufgedeckt werden.`,
    'empties-pile': (place) => `So wird ${title(place)} leer.`,
    safe: 'Das ist sicher: Keine andere Karte braucht diese noch.',
    saves: 'Ziehen würde diese Karte zudecken.',
    draws: 'Kein anderer Zug sieht besser aus.',
    hidden: 'So bleibt das Spiel zu gewinnen.',
  },
  noHint: 'Von hier führt kein Zug weiter.',
  noHintFound: 'Es wurde kein Weg gefunden, doch es kann einen geben.',
  verdicts: {
    won: 'Ja, dieses Spiel ist noch zu gewinnen.',
    lost: 'Nein, dieses Spiel ist von hier aus nicht zu gewinnen.',
    unknown: 'Es wurde kein Sieg gefunden, und er ist unwahrscheinlich. Bewiesen ist die Niederlage aber nicht.',
  },
  solverPeeks: 'Für seine Hilfe sieht der Löser auch die verdeckten Karten.',
  mistake: (number, played, better) =>
    `Zug ${number} hat das Spiel verloren: ${deed(played)}. Gewonnen hätte: ${deed(better)}.`,
  lastChance: (first, _last, better, played) =>
    `Als Zug ${first} hätte noch gewonnen: ${deed(better)}. Kein Sieg fand sich nach dem gespielten Zug: ${deed(played)}.`,
  lookingBack: 'Das Spielfeld zeigt die Karten vor diesem Zug.',
  wentBack: 'Von hier aus ist das Spiel zu gewinnen.',
  noWayBack: 'Von keiner früheren Stellung ist bekannt, dass sie zu gewinnen ist.',
  solverFailed: 'Der Löser ist ausgefallen und kann nicht sagen, ob dieses Spiel zu gewinnen ist.',
  oldBrowser: 'Dieser Browser ist zu alt für das Spiel und muss aktualisiert werden.',

  loading: 'Die Spielstände werden geladen…',
  notSaved: 'Dieses Spiel lässt sich gerade nicht speichern. Es bleibt bis zum Verlassen der Seite.',
  moveLimit: 'Ein Spiel hat höchstens 20.000 Züge. Bitte Züge zurücknehmen oder von vorn beginnen.',
  newDay: 'Ein neuer Tag bringt ein neues Spiel.',
  leftOver: 'Dies ist das Spiel des Tages. Das vorige Spiel ist noch offen.',
  dayWon: (day) => `${day}: gewonnen`,
  daysInARow: (count) => `${counted(count, 'Tag', 'Tage')} in Folge`,
  movesMade: (count) => counted(count, 'Zug', 'Züge'),

  shared: (variant, deal, moves, time) =>
    `Ich habe ${variant} (${deal}) in ${counted(moves, 'Zug', 'Zügen')} und ${time} gewonnen.`,
  sharedPuzzle: (variant, deal, moves, time) =>
    `Ich habe ein Rätsel in ${variant} (${deal}) in ${counted(moves, 'Zug', 'Zügen')} und ${time} gelöst.`,
  sharedLayout: (variant, moves, time) =>
    `Ich habe ein Rätsel in ${variant} in ${counted(moves, 'Zug', 'Zügen')} und ${time} gelöst.`,
  sharedEndgame: (variant, day, moves, time) =>
    `Ich habe das Endspiel des Tages in ${variant} (${day}) in ${counted(moves, 'Zug', 'Zügen')} und ${time} gelöst.`,
  share: {
    title: 'Dieses Spiel kopieren',
    result: 'Mein Ergebnis',
    deal: 'Diese Verteilung',
    position: 'Diese Stellung',
    puzzle: 'Ein Rätsel ab hier, für einen Beitrag',
    replay: 'Eine Wiedergabe, für einen Beitrag',
    moves: 'Nur die Züge',
    layout: 'Diese Stellung als Auslage',
    layoutWithheld:
      'Eine Auslage würde die verdeckten Karten dieses Tagesspiels zeigen. Bitte „Diese Stellung“ kopieren.',
  },
  replay: {
    title: 'Wiedergabe',
    play: 'Abspielen',
    back: 'Voriger Zug',
    next: 'Nächster Zug',
    previousComment: 'Voriger Kommentar',
    nextComment: 'Nächster Kommentar',
  },
  moveOf: (step, steps) => `Zug ${step} von ${steps}`,

  confirm: {
    title: 'Dieses Spiel aufgeben?',
    text: 'Die bisherigen Züge gehen verloren.',
    keep: 'Weiterspielen',
    discard: 'Aufgeben',
  },
  deal: {
    title: 'Spiel wählen',
    daily: 'Spiel des Tages',
    present: 'Dieses Spiel zum Weitergeben',
    copy: 'Kopieren',
    copied: 'Kopiert.',
    copyFailed: 'Der Text ist markiert und lässt sich mit dem Browser kopieren.',
    other: 'Code, Link oder Auslage spielen',
    play: 'Austeilen',
    tooLong: 'Ein Code hat höchstens 256 Zeichen.',
    caveat: 'Ein Code gibt allen dieselben Karten. Ein ausgedachter ist nicht immer zu gewinnen.',
    more: 'Weitere Spiele',
    calendar: 'Frühere Tage',
    own: 'Das Spiel dieser Seite',
    lost: 'Verloren',
    unfinished: 'Angefangene Spiele',
    badLink: 'Dieser Link nennt kein Spiel, das hier spielbar ist. Vielleicht ist er abgeschnitten.',
    badLayout: 'Diese Auslage ist in diesem Spiel nicht spielbar.',
    notADeal: 'Dieser Text ist kein Code, kein Link und keine Auslage. Ein Code ist einfacher Text in einer Zeile.',
  },
  settings: {
    theme: 'Design',
    fourColours: 'Vierfarbiges Blatt',
    sound: 'Ton',
    autoFoundation: 'Karten ablegen, wenn es sicher ist',
    oneTap: 'Antippen spielt eine Karte',
    dimCards: 'Unbewegliche Karten abdunkeln',
    stockOnRight: 'Talon rechts',
    hideClock: 'Uhr ausblenden',
    hints: 'Tipps',
    deals: 'Nächstes Spiel',
  },
  oneTap: { touch: 'Per Finger', always: 'Immer', never: 'Nie' },
  hints: { winning: 'Führen zum Sieg', fair: 'Spicken nie' },
  deals: { winnable: 'Gewinnbar', easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', any: 'Beliebig' },
  themes: { auto: 'Automatisch', felt: 'Filz', light: 'Hell', dark: 'Dunkel' },
  statistics: {
    title: 'Statistik',
    played: 'Gespielt',
    won: 'Gewonnen',
    streak: 'Serie',
    bestStreak: 'Beste Serie',
    bestTimeMs: 'Bestzeit',
    fewestMoves: 'Wenigste Züge',
    reset: 'Statistik zurücksetzen',
    keep: 'Behalten',
    confirmReset: 'Ja, löschen',
    backUp: 'Sichern',
    restore: 'Wiederherstellen',
    restored: 'Die Sicherung ist wiederhergestellt, und alles Bisherige bleibt.',
    notASave: 'Diese Datei ist keine Sicherung dieses Spiels oder ist beschädigt. Nichts wurde geändert.',
    tooLarge: 'Diese Datei ist größer als 1 MB und daher keine Sicherung dieses Spiels. Nichts wurde geändert.',
    newerSave: 'Diese Sicherung stammt aus einer neueren Version des Spiels. Nichts wurde geändert.',
    fleeting: 'Sie gilt bis zum Verlassen der Seite.',
    winRate: 'Quote',
    dailyStreak: 'Tage in Folge',
    resetText: 'Die Statistik aller Spiele wird gelöscht, auch die gewonnenen Tage.',
  },
  rules: ({ decks, faceDownRows, builds, runs, emptyPileTakes, forcedAces }) => [
    `Alle ${decks * 52} Karten sollen auf die ${decks * 4} Zielstapel. Jeder wächst in einer Farbe vom Ass bis zum König und gibt keine Karte zurück.`,
    `Auf den Stapeln wird um einen Wert absteigend angelegt, ${BUILDS[builds]}. Auf ein Ass passt nichts.`,
    joinParts(
      ' ',
      runs === 'none'
        ? 'Bewegt wird immer nur die oberste Karte eines Stapels oder der Ablage.'
        : `Bewegt wird eine oberste Karte oder eine ganze ${runs === 'same-suit' ? 'Folge in einer Farbe' : 'so angelegte Folge'}.`,
      faceDownRows && 'Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.',
    ),
    emptyPileTakes === 'any'
      ? `Ein leerer Stapel nimmt jede Karte${runs === 'none' ? '' : ' oder Folge'}.`
      : 'Ein leerer Stapel nimmt nur die Karte von der Ablage.',
    ...(forcedAces ? ['Asse wandern von selbst auf die Zielstapel.'] : []),
    'Vom Talon darf jederzeit gezogen werden. Es gibt nur einen Durchgang.',
  ],
  intro: ({ builds, emptyPileTakes }) =>
    joinParts(
      ' ',
      'Jede Farbe vom Ass bis zum König ablegen.',
      `Absteigend anlegen, ${BUILDS[builds]}.`,
      emptyPileTakes === 'waste'
        ? 'Ein leerer Stapel nimmt nur die Karte von der Ablage.'
        : builds === 'any-suit' && 'Der Talon hat nur einen Durchgang.',
    ),
  outline: ({ decks, piles, rows, faceDownRows, builds, runsMove, emptyPileTakes }) =>
    joinParts(
      ', ',
      `${piles} Stapel zu ${rows}`,
      decks === 1 && 'ein Blatt',
      SHORT_BUILDS[builds],
      runsMove && 'ganze Folgen',
      faceDownRows && 'verdeckte Karten',
      emptyPileTakes === 'waste' && 'Lücken von der Ablage',
    ),
  howToPlay:
    'Eine Karte verschieben, oder erst sie und dann ihren neuen Platz antippen. Zweimal antippen legt sie auf einen Zielstapel.',
  howToTap:
    'Per Finger spielt ein einziges Antippen eine Karte, wenn ihr Platz klar ist. Ein Doppelklick oder Rechtsklick tut dasselbe.',
  howToCarry:
    'Wo leere Stapel genug Platz bieten, um eine Folge Karte für Karte umzulegen, lässt sie sich als Ganzes bewegen.',
  tools: 'Schaltflächen',
  keys: {
    title: 'Tasten',
    enter: 'Enter',
    escape: 'Esc',
    walk: 'Stapel wählen',
    act: 'Aufnehmen oder hier legen',
    run: 'Mehr oder weniger der Folge',
    drop: 'Zurücklegen',
    draw: 'Vom Talon ziehen',
    up: 'Auf einen Zielstapel',
    undo: 'Rückgängig',
    redo: 'Wiederholen',
    hint: 'Tipp',
    pile: 'Stapel vorlesen',
    moves: 'Erlaubte Züge vorlesen',
  },
};

export const pluginTexts: PluginTexts = {
  postLinks: {
    game: 'Diese Patience auf der Website spielen',
    puzzle: 'Diese Patience-Aufgabe auf der Website lösen',
    replay: 'Diese Patience auf der Website ansehen',
  },
  needsScripts: 'Die Karten brauchen JavaScript.',
  commentAt: 'Zug {number}:',
  description: 'Eine Patience, ein Rätsel oder eine kommentierte Partie.',
  titles: {
    game: 'Patience',
    daily: 'Patience des Tages',
    endgame: 'Patience-Endspiel des Tages',
    puzzle: 'Patience-Rätsel',
    walkthrough: 'Kommentierte Patience',
    diagram: 'Patience-Diagramm',
  },
  purposes: {
    game: 'Lesende spielen ein ganzes Spiel.',
    daily: 'Alle bekommen dieselbe Verteilung, jeden Tag eine neue.',
    endgame: 'Ein kurzes Rätsel, jeden Tag ein neues.',
    puzzle: 'In der Vorschau spielen. Lesende machen bei der gezeigten Stellung weiter.',
    walkthrough: 'In der Vorschau spielen und Stellungen kommentieren. Lesende gehen das Spiel Zug für Zug durch.',
    diagram: 'In der Vorschau spielen. Lesende sehen die gezeigte Stellung.',
  },
  board: 'Spielfeld',
  kind: 'Zeigen als',
  seed: 'Code',
  seedHelp: 'Jeder Text benennt eine Verteilung.',
  freshSeedHelp: 'Jeder Text benennt eine Verteilung. Bleibt das Feld leer, bekommen alle eine neue.',
  anotherDeal: 'Andere Verteilung',
  anEndgame: 'Ein Endspiel',
  paste: 'Link, HTML-Tag oder Auslage einfügen',
  pasteHelp: 'So, wie das Spiel sie unter „Dieses Spiel kopieren“ kopiert.',
  notAGame: 'Das ist kein Link zu einem Spiel, kein HTML-Tag und keine Auslage.',

  toStart: 'Zum Anfang',
  toEnd: 'Zum Ende',
  moveOf: 'Zug {number} von {total}',
  comment: 'Kommentar zu dieser Stellung',
  commented: 'Kommentare bei Zug:',
  cut: 'Spätere Züge entfernen',
  verdicts: {
    asking: 'Ein Sieg wird gesucht…',
    winnable: 'Diese Stellung ist zu gewinnen.',
    lost: 'Diese Stellung ist nicht zu gewinnen.',
    unknown: 'Von dieser Stellung aus wurde kein Sieg gefunden.',
    won: 'Das Spiel ist gewonnen.',
  },
  question: {
    titles: {
      move: 'Von hier weiterspielen?',
      trial: 'Das eben gespielte Spiel verwenden?',
      choice: 'Diese Änderung vornehmen?',
    },
    text: 'Das entfernt einen Teil der Arbeit:',
    moves: 'Züge: {number}',
    comments: 'Kommentare: {number}',
    layout: 'Die Auslage',
    unread: 'Die unfertige Notation',
    keep: 'Arbeit behalten',
    drop: 'Entfernen',
  },

  victory: 'Nach einem Sieg',
  resultText: 'Text auf der Siegestafel',
  resultLink: 'Adresse, auf die der Text verlinkt',

  options: 'Optionen',
  step: 'Zu Beginn gespielte Züge',
  stepHelp: 'Eine Zahl oder end.',
  deals: 'Neue Verteilungen',
  language: 'Sprache',
  siteLanguage: 'Wie die Website',
  sounds: { off: 'Anfangs aus', on: 'Anfangs an', muted: 'Nie' },
  links: 'Geteilte Ergebnisse verlinken diese Seite',
  linkAddress: 'Adresse für Links',
  linkAddressHelp: 'Leer lassen für die dieses Beitrags.',
  controls: 'Was Spielenden angeboten wird',
  variants: 'Nur diese Spiele anbieten',

  notation: 'Notation',
  layout: 'Auslage',
  movesHelp: 'Kommentare stehen in geschweiften Klammern: d {Eine gute Karte.} w-3',
  unread: 'Der Text unter „{field}“ hat einen Fehler. Er bleibt erhalten, wird aber nicht veröffentlicht.',
  solved: 'Dieses Rätsel ist gelöst, daher beginnen Lesende vor dem ersten Zug. Für eine andere Stellung zurückgehen.',
  loadFailed: 'Das Skript des Spiels ließ sich nicht laden:',
};

registerLocale('de', messages);

export default messages;
