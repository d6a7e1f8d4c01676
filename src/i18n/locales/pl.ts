import type { Card, Face } from '../../engine/cards.js';
import type { Messages, MoveWords, PilesNeeded, Place, Which } from '../messages.js';
import type { PluginTexts } from '../plugin-texts.js';
import { registerLocale } from '../registry.js';
import { capital, joinParts, pluralsOf } from '../writing.js';

type Case = 'nominative' | 'accusative';

const RANKS: Record<Case, string[]> = {
  nominative: 'as dwójka trójka czwórka piątka szóstka siódemka ósemka dziewiątka dziesiątka walet dama król'.split(
    ' ',
  ),
  accusative: 'asa dwójkę trójkę czwórkę piątkę szóstkę siódemkę ósemkę dziewiątkę dziesiątkę waleta damę króla'.split(
    ' ',
  ),
};
const MASCULINE_RANKS = [1, 11, 13];
const THE_OTHER = {
  nominative: { masculine: 'drugi', feminine: 'druga' },
  accusative: { masculine: 'drugiego', feminine: 'drugą' },
};
const SUITS = { clubs: 'trefl', diamonds: 'karo', hearts: 'kier', spades: 'pik' };
const PLACES = {
  stock: { title: 'talon', from: 'z talonu', to: 'do talonu', at: 'w talonie' },
  waste: {
    title: 'stos odrzuconych',
    from: 'ze stosu odrzuconych',
    to: 'na stos odrzuconych',
    at: 'na stosie odrzuconych',
  },
  tableau: { title: 'kolumna', from: 'z kolumny', to: 'do kolumny', at: 'w kolumnie' },
  foundation: { title: 'baza', from: 'z bazy', to: 'na bazę', at: 'na bazie' },
};

const plural = pluralsOf<'one' | 'few' | 'many'>('pl');

/** Polish keeps its form `other` for fractions, which the game never counts. */
const counted = (count: number, one: string, few: string, many = few): string =>
  plural(count, { one: `# ${one}`, few: `# ${few}`, many: `# ${many}`, other: `# ${many}` });
const cardCount = (count: number): string => counted(count, 'karta', 'karty', 'kart');
const moveCount = (count: number): string => counted(count, 'ruch', 'ruchy', 'ruchów');
const hidden = (count: number): string => counted(count, 'zakryta', 'zakryte', 'zakrytych');
const inMoves = (moves: number, time: string): string => `w ${counted(moves, 'ruchu', 'ruchach')}, czas ${time}`;

const inflected = ({ rank, suit }: Face, form: Case): string => `${RANKS[form][rank - 1]} ${SUITS[suit]}`;
const name = (card: Face): string => inflected(card, 'nominative');
const object = (card: Face): string => inflected(card, 'accusative');
const run = (card: Card, count: number, form: Case): string =>
  inflected(card, form) + (count > 1 ? ` z ${counted(count - 1, 'kartą', 'kartami')} na wierzchu` : '');
const place = ({ kind, number }: Place, form: keyof typeof PLACES.stock): string =>
  PLACES[kind][form] + (kind === 'stock' || kind === 'waste' ? '' : ` ${number}`);
const route = ({ card, count, from, to }: MoveWords, form: Case): string =>
  `${run(card, count, form)} ${place(from, 'from')} ${place(to, 'to')}`;
const order = (move: MoveWords): string =>
  move.from.kind === 'stock' ? 'Dobierz kartę.' : `Przenieś ${route(move, 'accusative')}.`;

function advisedGoal({ to, onto }: MoveWords, { needsTo }: PilesNeeded): string {
  if (to.kind === 'foundation') return 'na bazę';
  return onto ? `na ${object(onto)}${needsTo ? ` ${place(to, 'at')}` : ''}` : `do pustej kolumny ${to.number}`;
}

function advisedRoute(move: MoveWords, form: Case): string {
  const { card, count, from, byCards } = move;
  if (!byCards) return route(move, form);
  return joinParts(' ', run(card, count, form), byCards.needsFrom && place(from, 'from'), advisedGoal(move, byCards));
}

const advice = (move: MoveWords): string =>
  move.from.kind === 'stock' ? order(move) : `Przenieś ${advisedRoute(move, 'accusative')}.`;
const deed = (move: MoveWords): string =>
  move.from.kind === 'stock' ? 'dobranie karty' : advisedRoute(move, 'nominative');

function thatCard(card: Face, which: Which, form: Case = 'accusative'): string {
  const other = THE_OTHER[form][MASCULINE_RANKS.includes(card.rank) ? 'masculine' : 'feminine'];
  return joinParts(' ', which.isOther && other, inflected(card, form), which.place && place(which.place, 'from'));
}

const OUTLOOKS = {
  won: 'To prowadzi do wygranej.',
  unknown: 'Nie znaleziono wygranej, więc nie ma gwarancji.',
  lost: 'Nie ma gwarancji: tej gry nie da się wygrać.',
};

const BUILDS = {
  'any-suit': 'bez względu na kolor',
  'same-suit': 'w tym samym kolorze, np. kier na kier',
  'alternate-colours': 'na przemian czerwone i czarne',
  'other-suit': 'byle nie w tym samym kolorze, np. nie kier na kier',
};

const SHORT_BUILDS = {
  'any-suit': 'dowolny kolor',
  'same-suit': 'ten sam kolor',
  'alternate-colours': 'barwy na przemian',
  'other-suit': 'inny kolor',
};

const messages: Messages = {
  ranks: ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'W', 'D', 'K'],
  variants: {
    'napoleons-shoulder': 'Ramię Napoleona',
    'little-napoleon': 'Mały Napoleon',
    'napoleons-shoulder-one-deck': 'Ramię, jedna talia',
    'forty-thieves': '40 rozbójników',
    josephine: 'Józefina',
    'napoleons-square': 'Kwadrat Napoleona',
    'napoleons-exile': 'Zesłanie Napoleona',
    limited: 'Limited',
    streets: 'Ulice',
    maria: 'Maria',
    'number-ten': 'Numer dziesięć',
    indian: 'Indian',
  },
  labels: {
    new: 'Nowa gra',
    restart: 'Od nowa',
    undo: 'Cofnij',
    redo: 'Ponów',
    hint: 'Podpowiedź',
    check: 'Czy mogę jeszcze wygrać?',
    rules: 'Zasady',
    settings: 'Ustawienia',
    fullscreen: 'Pełny ekran',
    variant: 'Wariant',
    finish: 'Dokończ',
    rewind: 'Wróć do pozycji, którą da się wygrać',
    review: 'Co poszło nie tak?',
    close: 'Zamknij',
    moves: 'Ruchy',
    time: 'Czas',
    seed: 'Rozdanie',
    board: 'Stół do pasjansa',
    readMoves: 'Odczytaj możliwe ruchy',
    paused: 'Gra wstrzymana',
    pause: 'Pauza',
    resume: 'Wznów',
    menu: 'Menu',
    today: 'Dziś',
    goOn: 'Wróć do niej',
    waste: 'Przejrzyj odrzucone',
    progress: 'Karty',
    leaveFullscreen: 'Zamknij pełny ekran',
    share: 'Udostępnij',
    watchAgain: 'Powtórka',
    advert: 'Oczekiwanie na reklamę…',
    tryAgain: 'Od nowa',
    solution: 'Rozwiązanie',
  },
  boardHelp:
    'Strzałki w lewo i w prawo wybierają stos. Enter podnosi lub kładzie kartę. P odczytuje stos, a M możliwe ruchy.',

  pileName: ({ place: where, cards: [top], count, faceDown }) =>
    joinParts(
      ', ',
      capital(place(where, 'title')),
      top && name(top),
      count ? cardCount(count) : 'brak kart',
      faceDown && hidden(faceDown),
    ),
  pileContents: ({ place: where, cards, faceDown }) =>
    `${capital(place(where, 'title'))}, od wierzchu: ${joinParts(', ', ...cards.map(name), faceDown && `dalej ${hidden(faceDown)}`)}.`,
  cardName: name,
  wasteTitle: (count) => `Odrzucone: ${cardCount(count)}, od wierzchu`,
  legalMoves: (moves) =>
    joinParts(
      ' ',
      `${counted(moves.length, 'możliwy ruch', 'możliwe ruchy', 'możliwych ruchów')}.`,
      ...moves.map(order),
    ),
  pickedUp: (card, count, targets) =>
    `Podniesiono ${run(card, count, 'accusative')}. ${targets.length ? `Można przenieść ${targets.map((target) => place(target, 'to')).join(', ')}.` : 'Nigdzie nie pasuje.'}`,
  takesNext: (card, found) =>
    joinParts(
      ' ',
      `Ta baza przyjmie ${card ? object(card) : 'asa'}.`,
      ...found.map(
        (one) =>
          `${capital(name(one.card))} leży ${place(one.place, 'at')}, ${one.under ? `pod ${counted(one.under, 'kartą', 'kartami')}` : 'na wierzchu'}.`,
      ),
      !found.length && 'Żadna taka karta nie leży odkryta.',
    ),
  putDown: 'Odłożono.',
  moved: (move) => `Przeniesiono ${route(move, 'accusative')}.`,
  drew: (card, left) => `Dobrano ${object(card)}. ${left ? `W talonie: ${cardCount(left)}.` : 'Talon jest pusty.'}`,
  turned: (card, where) => `Odkryto ${object(card)} ${place(where, 'at')}.`,
  wentUp: (count) => `Na bazy przeniesiono ${counted(count, 'kartę', 'karty', 'kart')}.`,
  undone: ({ card, count, from }) =>
    from.kind === 'stock'
      ? 'Cofnięto dobranie karty.'
      : `Cofnięto: ${run(card, count, 'nominative')} wraca ${place(from, 'to')}.`,
  started: (variant, seed, resumed) => `${resumed ? 'Wznowiono' : 'Rozpoczęto'} grę „${variant}”, kod ${seed}.`,
  refusals: {
    'empty-source': 'Tu nie ma karty.',
    'not-a-destination': 'Na talon ani na stos odrzuconych nie kładzie się kart.',
    'foundation-is-final': 'Karty nie można zabrać z bazy.',
    'one-card-only': 'Naraz można przenieść tylko jedną kartę.',
    'not-a-run': 'Razem przenosi się tylko sekwens w jednym kolorze.',
    'not-a-sequence': 'Razem przenosi się tylko sekwens ułożony malejąco według zasad.',
    'foundation-needs-ace': 'Baza zaczyna się od asa.',
    'foundation-needs-next': 'Baza przyjmuje tylko kolejną kartę w swoim kolorze.',
    'empty-pile-needs-waste': 'Pusta kolumna przyjmuje tylko kartę ze stosu odrzuconych.',
    'nothing-on-ace': 'Na asa nic się nie kładzie.',
    'needs-one-rank-lower': 'Kartę kładzie się tylko na kartę starszą o jeden.',
    'needs-same-suit': 'Kartę kładzie się tylko na jej kolor, np. kier na kier.',
    'needs-other-colour': 'Czerwoną kartę kładzie się tylko na czarną, a czarną na czerwoną.',
    'needs-other-suit': 'Karty nie kładzie się na jej kolor, np. kier na kier.',
    covered: 'Ta karta jest przykryta. Najpierw przenieś karty, które na niej leżą.',
    'too-few-empty-piles': 'Za mało pustych kolumn, by przenieść te karty po jednej.',
    'stock-empty': 'Talon jest pusty i nie przekłada się go ponownie.',
    'no-foundation': 'Żadna baza nie przyjmie jeszcze tej karty.',
    'no-place': 'Ta karta jeszcze nigdzie nie pasuje.',
  },
  canFinish: 'Zostało tylko przenieść karty na bazy. Zrobi to przycisk „Dokończ”.',

  victory: 'Zwycięstwo',
  won: (moves, time) => `Wygrana ${inMoves(moves, time)}.`,
  solved: (moves, time) => `Rozwiązano ${inMoves(moves, time)}.`,
  newBest: { time: 'To twój najlepszy czas.', moves: 'To twoja najmniejsza liczba ruchów.' },
  helpTaken: (hints, undos) =>
    hints || undos
      ? `${counted(hints, 'podpowiedź', 'podpowiedzi')} i ${counted(undos, 'cofnięcie', 'cofnięcia', 'cofnięć')}.`
      : 'Bez podpowiedzi i bez cofania.',
  lost: {
    'no-moves': 'Gra przegrana: nie ma już ruchów.',
    'dead-end': 'Gra przegrana: pozostałe ruchy do niczego nie prowadzą.',
  },
  puzzle: {
    name: 'Zadanie',
    task: ({ builds, emptyPileTakes }) =>
      `Wszystko na bazy. Układaj w dół, ${SHORT_BUILDS[builds]}.${emptyPileTakes === 'waste' ? ' Luki: tylko odrzucone.' : ''}`,
    seeSolution: 'Zobacz rozwiązanie',
    confirm: {
      title: 'Pokazać rozwiązanie?',
      text: 'To zadanie nie będzie się wtedy liczyć jako wygrana.',
      keep: 'Próbuj dalej',
      discard: 'Pokaż',
    },
    unwinnable: 'To zadanie nie ma rozwiązania: od początku nie da się go wygrać.',
    noSolution: 'Nie znaleziono rozwiązania, ale może ono istnieć.',
    practised: 'Dobra gra',
    afterSolution: 'Rozwiązanie było pokazane, więc liczy się to jako trening.',
    started: (variant, name, resumed) => `${resumed ? 'Wznowiono' : 'Rozpoczęto'} grę „${variant}”: ${name}.`,
  },
  par: {
    plain: (par) => `Norma to ${moveCount(par)}.`,
    matched: (par) => `Norma wyrównana: ${moveCount(par)}.`,
    beaten: (par) => `Norma (${moveCount(par)}) pobita!`,
  },
  endgame: {
    name: 'Końcówka',
    title: 'Końcówki',
    daily: 'Końcówka dnia',
    fresh: 'Nowa końcówka',
    calendar: 'Wcześniejsze końcówki',
    picking: 'Szukanie końcówki…',
    newDay: 'Nowy dzień, nowa końcówka.',
    leftOver: 'To końcówka dnia. Twoja ostatnia gra jest niedokończona.',
  },

  shuffling: 'Szukanie rozdania do wygrania…',
  thinking: 'Chwileczkę…',
  hint: (move, outlook, why, isBrief) => joinParts(' ', advice(move), why, isBrief ? '' : OUTLOOKS[outlook]),
  reasons: {
    'plays-up': (card, which) => `Potem na bazę może pójść ${thatCard(card, which, 'nominative')}.`,
    frees: (card, which) => `Chodzi o to, by uwolnić ${thatCard(card, which)}.`,
    'clears-waste': (card, which) => `Chodzi o to, by zdjąć ${thatCard(card, which)} ze stosu odrzuconych.`,
    builds: (card) => `Tak ${name(card)} trafia do sekwensu.`,
    'joins-suit': (card) => `Tak ${name(card)} trafia na swój kolor.`,
    uncovers: (card, which) => `To odsłania ${thatCard(card, which)}.`,
    'turns-up': (where, isNow) => `${isNow ? 'To odkrywa' : 'Chodzi o to, by odkryć'} kartę ${place(where, 'at')}.`,
    'empties-pile': (where) => `To opróżnia kolumnę ${where.number}.`,
    safe: 'To bezpieczne: żadna karta jej nie potrzebuje.',
    saves: 'Dobranie karty by ją przykryło.',
    draws: 'Żaden inny ruch nie wygląda lepiej.',
    hidden: 'To zachowuje wygraną.',
  },
  noHint: 'Stąd żaden ruch do niczego nie prowadzi.',
  noHintFound: 'Nie znaleziono dalszej drogi, ale może ona istnieć.',
  verdicts: {
    won: 'Tak, tę grę wciąż da się wygrać.',
    lost: 'Nie, z tej pozycji nie da się wygrać.',
    unknown: 'Nie znaleziono wygranej i jest ona mało prawdopodobna. Przegrana nie jest jednak dowiedziona.',
  },
  solverPeeks: 'Aby ci pomóc, program widzi zakryte karty.',
  mistake: (number, played, better) =>
    `O przegranej przesądził ruch ${number}: ${deed(played)}. Wygraną zachowuje: ${deed(better)}.`,
  lastChance: (first, _last, better, played) =>
    `W ruchu ${first} wygraną zachowuje: ${deed(better)}. Nie znaleziono jej po ruchu: ${deed(played)}.`,
  lookingBack: 'Stół pokazuje karty sprzed tego ruchu.',
  wentBack: 'Z tej pozycji da się wygrać.',
  noWayBack: 'Nie jest znana żadna wcześniejsza pozycja, którą da się wygrać.',
  solverFailed: 'Program rozwiązujący uległ awarii i nie powie, czy tę grę da się wygrać.',
  oldBrowser: 'Ta przeglądarka jest za stara dla tej gry. Zaktualizuj ją.',

  loading: 'Wczytywanie twoich gier…',
  notSaved: 'Tej gry nie można teraz zapisać. Potrwa, dopóki nie opuścisz strony.',
  moveLimit: 'Gra ma najwyżej 20\u00a0000 ruchów. Cofnij kilka lub zacznij od nowa.',
  newDay: 'Nowy dzień, nowe rozdanie.',
  leftOver: 'To rozdanie dnia. Twoja ostatnia gra jest niedokończona.',
  dayWon: (day) => `${day}: wygrana`,
  daysInARow: (count) => `${counted(count, 'dzień', 'dni')} z rzędu`,
  movesMade: moveCount,

  shared: (variant, deal, moves, time) =>
    `Udało mi się ułożyć pasjansa „${variant}” (${deal}) ${inMoves(moves, time)}.`,
  sharedPuzzle: (variant, deal, moves, time) =>
    `Udało mi się rozwiązać zadanie z pasjansa „${variant}” (${deal}) ${inMoves(moves, time)}.`,
  sharedLayout: (variant, moves, time) =>
    `Udało mi się rozwiązać zadanie z pasjansa „${variant}” ${inMoves(moves, time)}.`,
  sharedEndgame: (variant, day, moves, time) =>
    `Udało mi się rozwiązać końcówkę dnia z pasjansa „${variant}” (${day}) ${inMoves(moves, time)}.`,
  share: {
    title: 'Skopiuj tę grę',
    result: 'Mój wynik',
    deal: 'To rozdanie',
    position: 'Ta pozycja',
    puzzle: 'Zadanie od tej pozycji, do wpisu',
    replay: 'Powtórka, do wpisu',
    moves: 'Same ruchy',
    layout: 'Ta pozycja jako układ kart',
    layoutWithheld: 'Układ kart zdradziłby zakryte karty tego rozdania dnia. Wybierz „Ta pozycja”.',
  },
  replay: {
    title: 'Powtórka',
    play: 'Odtwórz',
    back: 'Poprzedni ruch',
    next: 'Następny ruch',
    previousComment: 'Poprzedni komentarz',
    nextComment: 'Następny komentarz',
  },
  moveOf: (step, steps) => `Ruch ${step} z ${steps}`,

  confirm: {
    title: 'Poddać tę grę?',
    text: 'Dotychczasowe ruchy przepadną.',
    keep: 'Graj dalej',
    discard: 'Poddaj',
  },
  deal: {
    title: 'Wybierz grę',
    daily: 'Rozdanie dnia',
    present: 'To rozdanie, do przekazania',
    copy: 'Kopiuj',
    copied: 'Skopiowano.',
    copyFailed: 'Tekst jest zaznaczony. Skopiuj go w przeglądarce.',
    other: 'Zagraj z kodu, linku lub układu kart',
    play: 'Rozdaj',
    tooLong: 'Kod ma najwyżej 256 znaków.',
    caveat: 'Kod daje każdemu te same karty. Wymyślony nie zawsze da się wygrać.',
    more: 'Więcej gier',
    calendar: 'Wcześniejsze dni',
    own: 'Gra z tej strony',
    lost: 'Przegrana',
    unfinished: 'Niedokończone gry',
    badLink: 'Ten link nie wskazuje rozdania, w które można tu zagrać. Może być ucięty.',
    badLayout: 'Tego układu kart nie da się rozegrać w tej grze.',
    notADeal: 'Ten tekst nie jest kodem, linkiem ani układem kart. Kod to zwykły tekst w jednym wierszu.',
  },
  settings: {
    theme: 'Motyw',
    fourColours: 'Talia czterobarwna',
    sound: 'Dźwięk',
    autoFoundation: 'Odkładaj karty na bazy, gdy to bezpieczne',
    oneTap: 'Ruch jednym stuknięciem',
    dimCards: 'Przyciemniaj zablokowane karty',
    stockOnRight: 'Talon po prawej',
    hideClock: 'Ukryj zegar',
    hints: 'Podpowiedzi',
    deals: 'Następna gra',
  },
  oneTap: { touch: 'Palcem', always: 'Zawsze', never: 'Nigdy' },
  hints: { winning: 'Ku wygranej', fair: 'Bez podglądania' },
  deals: { winnable: 'Do wygrania', easy: 'Łatwe', medium: 'Średnie', hard: 'Trudne', any: 'Dowolne' },
  themes: { auto: 'Automatyczny', felt: 'Sukno', light: 'Jasny', dark: 'Ciemny' },
  statistics: {
    title: 'Statystyki',
    played: 'Gry',
    won: 'Wygrane',
    streak: 'Seria',
    bestStreak: 'Najlepsza seria',
    bestTimeMs: 'Najlepszy czas',
    fewestMoves: 'Najmniej ruchów',
    reset: 'Wyzeruj statystyki',
    keep: 'Zachowaj',
    confirmReset: 'Tak, usuń',
    backUp: 'Zapisz kopię',
    restore: 'Przywróć',
    restored: 'Kopia została przywrócona, a dotychczasowe dane zachowane.',
    notASave: 'Ten plik nie jest kopią zapasową tej gry lub jest uszkodzony. Nic się nie zmieniło.',
    tooLarge: 'Ten plik ma ponad 1 MB, więc nie jest kopią zapasową tej gry. Nic się nie zmieniło.',
    newerSave: 'Ta kopia pochodzi z nowszej wersji gry. Nic się nie zmieniło.',
    fleeting: 'Znikną, gdy opuścisz stronę.',
    winRate: '% wygranych',
    dailyStreak: 'Dni z rzędu',
    resetText: 'Statystyki wszystkich gier zostaną usunięte, a z nimi wygrane dni.',
  },
  rules: ({ decks, faceDownRows, builds, runs, emptyPileTakes, forcedAces }) => [
    `Przenieś wszystkie ${cardCount(decks * 52)} na ${counted(decks * 4, 'bazę', 'bazy', 'baz')}. Każda rośnie w jednym kolorze od asa do króla i nie oddaje kart.`,
    `W kolumnach układaj karty malejąco co jeden, ${BUILDS[builds]}. Na asa nic się nie kładzie.`,
    joinParts(
      ' ',
      runs === 'none'
        ? 'Przenoś po jednej karcie, z wierzchu kolumny lub stosu odrzuconych.'
        : `Przenoś wierzchnią kartę albo cały ${runs === 'same-suit' ? 'sekwens w jednym kolorze' : 'tak ułożony sekwens'}.`,
      faceDownRows && 'Zakryta karta odkrywa się, gdy nic na niej nie leży.',
    ),
    emptyPileTakes === 'any'
      ? `Pusta kolumna przyjmuje dowolną kartę${runs === 'none' ? '' : ' lub sekwens'}.`
      : 'Pusta kolumna przyjmuje tylko kartę ze stosu odrzuconych.',
    ...(forcedAces ? ['Asy same trafiają na bazy.'] : []),
    'Dobieraj z talonu, kiedy chcesz. Przekłada się go tylko raz.',
  ],
  intro: ({ builds, emptyPileTakes }) =>
    joinParts(
      ' ',
      'Ułóż każdy kolor od asa do króla.',
      `W kolumnach układaj malejąco, ${BUILDS[builds]}.`,
      emptyPileTakes === 'waste'
        ? 'Pusta kolumna przyjmuje tylko kartę ze stosu odrzuconych.'
        : builds === 'any-suit' && 'Talon przekłada się tylko raz.',
    ),
  outline: ({ decks, piles, rows, faceDownRows, builds, runsMove, emptyPileTakes }) =>
    joinParts(
      ', ',
      `${counted(piles, 'kolumna', 'kolumny', 'kolumn')} po ${rows}`,
      decks === 1 && 'jedna talia',
      SHORT_BUILDS[builds],
      runsMove && 'całe sekwensy',
      faceDownRows && 'zakryte karty',
      emptyPileTakes === 'waste' && 'luki z odrzuconych',
    ),
  howToPlay: 'Przeciągnij kartę albo stuknij ją, a potem jej nowe miejsce. Stuknij dwa razy, by wysłać ją na bazę.',
  howToTap:
    'Na ekranie dotykowym wystarczy jedno stuknięcie, jeśli miejsce karty jest oczywiste. Tak samo działa dwuklik i prawy przycisk myszy.',
  howToCarry: 'Sekwens można przenieść w całości, jeśli pustych kolumn wystarczy, by zrobić to po jednej karcie.',
  tools: 'Przyciski',
  keys: {
    title: 'Klawisze',
    enter: 'Enter',
    escape: 'Esc',
    walk: 'Wybierz stos',
    act: 'Podnieś lub połóż tutaj',
    run: 'Weź więcej lub mniej sekwensu',
    drop: 'Odłóż',
    draw: 'Dobierz',
    up: 'Wyślij na bazę',
    undo: 'Cofnij',
    redo: 'Ponów',
    hint: 'Podpowiedź',
    pile: 'Odczytaj stos',
    moves: 'Odczytaj możliwe ruchy',
  },
};

export const pluginTexts: PluginTexts = {
  postLinks: {
    game: 'Ułóż tego pasjansa na stronie',
    puzzle: 'Rozwiąż to zadanie pasjansowe na stronie',
    replay: 'Zobacz tego pasjansa na stronie',
  },
  needsScripts: 'Karty wymagają JavaScriptu.',
  commentAt: 'Ruch {number}:',
  description: 'Pasjans, zadanie lub gra z komentarzem.',
  titles: {
    game: 'Pasjans',
    daily: 'Pasjans: rozdanie dnia',
    endgame: 'Pasjans: końcówka dnia',
    puzzle: 'Pasjans: zadanie',
    walkthrough: 'Pasjans z komentarzem',
    diagram: 'Pasjans: diagram',
  },
  purposes: {
    game: 'Czytelnicy rozgrywają całą grę.',
    daily: 'Wszyscy dostają to samo rozdanie, co dzień nowe.',
    endgame: 'Krótkie zadanie, co dzień nowe.',
    puzzle: 'Graj w podglądzie. Czytelnicy grają dalej od widocznej pozycji.',
    walkthrough: 'Graj w podglądzie i komentuj pozycje. Czytelnicy śledzą twoją grę ruch po ruchu.',
    diagram: 'Graj w podglądzie. Czytelnicy zobaczą widoczną pozycję.',
  },
  board: 'Stół',
  kind: 'Pokaż jako',
  seed: 'Kod',
  seedHelp: 'Dowolny tekst wyznacza rozdanie.',
  freshSeedHelp: 'Dowolny tekst wyznacza rozdanie. Zostaw puste, a każdy czytelnik dostanie nowe.',
  anotherDeal: 'Inne rozdanie',
  anEndgame: 'Końcówka',
  paste: 'Wklej link, znacznik lub układ kart',
  pasteHelp: 'Tak, jak kopiuje je gra w oknie „Skopiuj tę grę”.',
  notAGame: 'To nie jest link do gry, znacznik ani układ kart.',

  toStart: 'Na początek',
  toEnd: 'Na koniec',
  moveOf: 'Ruch {number} z {total}',
  comment: 'Komentarz do tej pozycji',
  commented: 'Komentarze przy ruchach:',
  cut: 'Usuń dalsze ruchy',
  verdicts: {
    asking: 'Szukanie wygranej…',
    winnable: 'Tę pozycję da się wygrać.',
    lost: 'Tej pozycji nie da się wygrać.',
    unknown: 'Z tej pozycji nie znaleziono wygranej.',
    won: 'Gra jest wygrana.',
  },
  question: {
    titles: {
      move: 'Grać dalej od tego miejsca?',
      trial: 'Użyć właśnie rozegranej gry?',
      choice: 'Wprowadzić tę zmianę?',
    },
    text: 'To usunie część twojej pracy:',
    moves: 'Ruchy: {number}',
    comments: 'Komentarze: {number}',
    layout: 'Układ kart',
    unread: 'Niedokończona notacja',
    keep: 'Zachowaj moją pracę',
    drop: 'Usuń',
  },

  victory: 'Po wygranej',
  resultText: 'Tekst na panelu zwycięstwa',
  resultLink: 'Adres, do którego prowadzi tekst',

  options: 'Opcje',
  step: 'Ruchy wykonane na początku',
  stepHelp: 'Liczba albo end.',
  deals: 'Nowe rozdania',
  language: 'Język',
  siteLanguage: 'Jak witryna',
  sounds: { off: 'Na początku wyłączony', on: 'Na początku włączony', muted: 'Nigdy' },
  links: 'Udostępnione wyniki prowadzą do tej strony',
  linkAddress: 'Adres dla linków',
  linkAddressHelp: 'Zostaw puste, by użyć adresu tego wpisu.',
  controls: 'Co jest dostępne dla gracza',
  variants: 'Udostępnij tylko te gry',

  notation: 'Notacja',
  layout: 'Układ kart',
  movesHelp: 'Komentarze pisz w nawiasach klamrowych: d {Dobra karta.} w-3',
  unread: 'Tekst w polu „{field}” zawiera błąd. Zostaje zachowany, ale nie jest publikowany.',
  solved:
    'To zadanie jest rozwiązane, więc czytelnicy zaczną przed twoim pierwszym ruchem. Cofnij się, aby dać im inną pozycję.',
  loadFailed: 'Nie udało się wczytać skryptu gry:',
};

registerLocale('pl', messages);

export default messages;
