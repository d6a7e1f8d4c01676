import type { Card, Face } from '../../engine/cards.js';
import type { Messages, MoveWords, PilesNeeded, Place, Which } from '../messages.js';
import type { PluginTexts } from '../plugin-texts.js';
import { registerLocale } from '../registry.js';
import { capital, countingIn, joinParts } from '../writing.js';

const NAMED_RANKS: Record<number, string> = { 1: 'as', 11: 'jota', 12: 'reina', 13: 'rey' };
const SUITS = { clubs: 'tréboles', diamonds: 'diamantes', hearts: 'corazones', spades: 'picas' };
const PLACES = { stock: 'mazo', waste: 'descarte', tableau: 'columna', foundation: 'base' };

const name = ({ rank, suit }: Face): string => `${NAMED_RANKS[rank] ?? rank} de ${SUITS[suit]}`;
const isFeminine = ({ rank }: Face): boolean => rank === 11 || rank === 12;
const theCard = (card: Face): string => `${isFeminine(card) ? 'la' : 'el'} ${name(card)}`;
const counted = countingIn('es');
const run = (card: Card, count: number): string =>
  theCard(card) + (count > 1 ? ` con ${counted(count - 1, 'carta')} encima` : '');
const isNumbered = ({ kind }: Place): boolean => kind === 'tableau' || kind === 'foundation';
const title = (where: Place): string => PLACES[where.kind] + (isNumbered(where) ? ` ${where.number}` : '');
const origin = (where: Place): string => `${isNumbered(where) ? 'de la' : 'del'} ${title(where)}`;
const goal = (where: Place): string => `${isNumbered(where) ? 'a la' : 'al'} ${title(where)}`;
const route = ({ card, count, from, to }: MoveWords): string => `${run(card, count)} ${origin(from)} ${goal(to)}`;
const order = (move: MoveWords): string => (move.from.kind === 'stock' ? 'Roba una carta.' : `Mueve ${route(move)}.`);

function advisedGoal({ to, onto }: MoveWords, { needsTo }: PilesNeeded): string {
  if (to.kind === 'foundation') return 'a una base';
  return onto ? `sobre ${theCard(onto)}${needsTo ? ` ${origin(to)}` : ''}` : `${goal(to)} vacía`;
}

function advisedRoute(move: MoveWords): string {
  const { card, count, from, byCards } = move;
  if (!byCards) return route(move);
  return joinParts(' ', run(card, count), byCards.needsFrom && origin(from), advisedGoal(move, byCards));
}

const advice = (move: MoveWords): string => (move.from.kind === 'stock' ? order(move) : `Mueve ${advisedRoute(move)}.`);
const deed = (move: MoveWords): string =>
  move.from.kind === 'stock' ? 'robar una carta' : `mover ${advisedRoute(move)}`;
const theOther = (card: Face): string => `${isFeminine(card) ? 'la otra' : 'el otro'} ${name(card)}`;
const thatCard = (card: Face, { isOther, place }: Which): string =>
  joinParts(' ', isOther ? theOther(card) : theCard(card), place && origin(place));

const OUTLOOKS = {
  won: 'Eso lleva a la victoria.',
  unknown: 'No se ha encontrado una victoria, así que no hay garantía.',
  lost: 'Esta partida ya no se puede ganar, así que no hay garantía.',
};

const BUILDS = {
  'any-suit': 'sea cual sea el palo',
  'same-suit': 'en el mismo palo',
  'alternate-colours': 'alternando colores',
  'other-suit': 'en cualquier palo salvo el mismo',
};

const SHORT_BUILDS = {
  'any-suit': 'cualquier palo',
  'same-suit': 'mismo palo',
  'alternate-colours': 'colores alternos',
  'other-suit': 'otro palo',
};

const messages: Messages = {
  ranks: ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'],
  variants: {
    'napoleons-shoulder': 'Hombro de Napoleón',
    'little-napoleon': 'Pequeño Napoleón',
    'napoleons-shoulder-one-deck': 'Hombro, una baraja',
    'forty-thieves': 'Cuarenta ladrones',
    josephine: 'Josefina',
    'napoleons-square': 'Cuadrado de Napoleón',
    'napoleons-exile': 'Exilio de Napoleón',
    limited: 'Limited',
    streets: 'Streets',
    maria: 'María',
    'number-ten': 'Número diez',
    indian: 'Indian',
  },
  labels: {
    new: 'Nueva partida',
    restart: 'Reiniciar',
    undo: 'Deshacer',
    redo: 'Rehacer',
    hint: 'Pista',
    check: '¿Aún puedo ganar?',
    rules: 'Reglas',
    settings: 'Ajustes',
    fullscreen: 'Pantalla completa',
    variant: 'Variante',
    finish: 'Terminar',
    rewind: 'Volver a una posición ganable',
    review: '¿Qué salió mal?',
    close: 'Cerrar',
    moves: 'Jugadas',
    time: 'Tiempo',
    seed: 'Reparto',
    board: 'Tapete del solitario',
    readMoves: 'Leer las jugadas válidas',
    paused: 'En pausa',
    pause: 'Pausa',
    resume: 'Continuar',
    menu: 'Menú',
    today: 'Hoy',
    goOn: 'Seguir con ella',
    waste: 'Ver el descarte',
    progress: 'Cartas',
    leaveFullscreen: 'Salir de pantalla completa',
    share: 'Compartir',
    watchAgain: 'Ver de nuevo',
    advert: 'Esperando el anuncio…',
    tryAgain: 'Reintentar',
    solution: 'Solución',
  },
  boardHelp:
    'Izquierda y Derecha eligen un montón. Intro toma una carta o la juega. P lee el montón y M las jugadas válidas.',

  pileName: ({ place, cards: [top], count, faceDown }) =>
    joinParts(
      ', ',
      capital(title(place)),
      top && name(top),
      count ? counted(count, 'carta') : 'sin cartas',
      faceDown && `${faceDown} boca abajo`,
    ),
  pileContents: ({ place, cards, faceDown }) =>
    `${capital(title(place))}, desde arriba: ${joinParts(', ', ...cards.map(name), faceDown && `y ${faceDown} boca abajo`)}.`,
  cardName: name,
  wasteTitle: (count) => `Descarte: ${counted(count, 'carta')}, desde arriba`,
  legalMoves: (moves) =>
    joinParts(' ', `${counted(moves.length, 'jugada válida', 'jugadas válidas')}.`, ...moves.map(order)),
  pickedUp: (card, count, targets) =>
    `Has tomado ${run(card, count)}. ${targets.length ? `Puede ir ${targets.map(goal).join(', ')}.` : 'No cabe en ningún montón.'}`,
  takesNext: (card, found) =>
    joinParts(
      ' ',
      `Esta base admite ${card ? theCard(card) : 'un as'}.`,
      ...found.map(
        (one) =>
          `${capital(theCard(one.card))} está en ${isNumbered(one.place) ? 'la' : 'el'} ${title(one.place)}, ${one.under ? `bajo ${counted(one.under, 'carta')}` : 'arriba del todo'}.`,
      ),
      !found.length && 'No hay ninguna carta así boca arriba.',
    ),
  putDown: 'Carta devuelta.',
  moved: (move) => `Se ha movido ${route(move)}.`,
  drew: (card, left) =>
    `Has robado ${theCard(card)}. ${left ? `${left === 1 ? 'Queda' : 'Quedan'} ${counted(left, 'carta')}.` : 'El mazo está vacío.'}`,
  turned: (card, place) => `Se descubre ${theCard(card)} en la ${title(place)}.`,
  wentUp: (count) => `${count} cartas han subido a las bases.`,
  undone: ({ card, count, from }) =>
    from.kind === 'stock' ? 'Robo deshecho.' : `Deshecho: ${run(card, count)} vuelve ${goal(from)}.`,
  started: (variant, seed, resumed) =>
    `${resumed ? 'Partida reanudada' : 'Nueva partida'}: ${variant}, código ${seed}.`,
  refusals: {
    'empty-source': 'Aquí no hay ninguna carta.',
    'not-a-destination': 'No se pueden poner cartas en el mazo ni en el descarte.',
    'foundation-is-final': 'Una carta no puede salir de una base.',
    'one-card-only': 'Solo se puede mover una carta cada vez.',
    'not-a-run': 'Solo una escalera del mismo palo se mueve entera.',
    'not-a-sequence': 'Solo una escalera formada según las reglas se mueve entera.',
    'foundation-needs-ace': 'Una base empieza con un as.',
    'foundation-needs-next': 'Una base solo admite la siguiente carta de su palo.',
    'empty-pile-needs-waste': 'Una columna vacía solo admite la carta del descarte.',
    'nothing-on-ace': 'Sobre un as no va nada.',
    'needs-one-rank-lower': 'Una carta solo va sobre el valor inmediatamente superior.',
    'needs-same-suit': 'Una carta solo va sobre su mismo palo.',
    'needs-other-colour': 'Una carta solo va sobre el otro color.',
    'needs-other-suit': 'Una carta solo va sobre otro palo.',
    covered: 'Esa carta está tapada. Mueve antes las que tiene encima.',
    'too-few-empty-piles': 'Faltan columnas vacías para mover esas cartas una a una.',
    'stock-empty': 'El mazo está vacío y no hay segunda vuelta.',
    'no-foundation': 'Ninguna base admite aún esa carta.',
    'no-place': 'Ningún montón admite aún esa carta.',
  },
  canFinish: 'Solo falta subir las cartas: el botón Terminar lo hace.',

  victory: 'Victoria',
  won: (moves, time) => `Has ganado en ${counted(moves, 'jugada')} y ${time}.`,
  solved: (moves, time) => `Lo has resuelto en ${counted(moves, 'jugada')} y ${time}.`,
  newBest: { time: 'Tu mejor tiempo hasta ahora.', moves: 'Tu récord de menos jugadas.' },
  helpTaken: (hints, undos) =>
    hints || undos
      ? `Con ${counted(hints, 'pista')} y ${counted(undos, 'jugada deshecha', 'jugadas deshechas')}.`
      : 'Sin pistas y sin deshacer.',
  lost: {
    'no-moves': 'La partida está perdida: no queda ninguna jugada.',
    'dead-end': 'La partida está perdida: las jugadas que quedan no llevan a nada.',
  },
  puzzle: {
    name: 'Problema',
    task: ({ builds, emptyPileTakes }) =>
      `Sube todo. Apila bajando, ${SHORT_BUILDS[builds]}.${emptyPileTakes === 'waste' ? ' Huecos: solo descarte.' : ''}`,
    seeSolution: 'Ver la solución',
    confirm: {
      title: '¿Ver la solución?',
      text: 'Este problema ya no contará como victoria.',
      keep: 'Seguir',
      discard: 'Mostrarla',
    },
    unwinnable: 'Este problema no tiene solución: no se puede ganar desde su inicio.',
    noSolution: 'No se ha encontrado una solución, pero puede haberla.',
    practised: 'Bien jugado',
    afterSolution: 'Has visto la solución, así que cuenta como práctica.',
    started: (variant, name, resumed) => `${resumed ? 'Se reanuda' : 'Empieza'} ${variant}: ${name}.`,
  },
  par: {
    plain: (par) => `El par es de ${counted(par, 'jugada')}.`,
    matched: (par) => `Has igualado el par de ${counted(par, 'jugada')}.`,
    beaten: (par) => `¡Has batido el par de ${counted(par, 'jugada')}!`,
  },
  endgame: {
    name: 'Final',
    title: 'Finales',
    daily: 'Final de hoy',
    fresh: 'Nuevo final',
    calendar: 'Finales anteriores',
    picking: 'Buscando un final…',
    newDay: 'Un nuevo día trae un nuevo final.',
    leftOver: 'Este es el final de hoy. Tu última partida aquí está sin terminar.',
  },

  shuffling: 'Buscando un reparto ganable…',
  thinking: 'Pensando…',
  hint: (move, outlook, why, isBrief) => joinParts(' ', advice(move), why, isBrief ? '' : OUTLOOKS[outlook]),
  reasons: {
    'plays-up': (card, which) => `Después puede subir ${thatCard(card, which)}.`,
    frees: (card, which) => `La idea es liberar ${thatCard(card, which)}.`,
    'clears-waste': (card, which) => `La idea es sacar ${thatCard(card, which)} del descarte.`,
    builds: (card) => `Así ${theCard(card)} queda en secuencia.`,
    'joins-suit': (card) => `Así ${theCard(card)} queda sobre su propio palo.`,
    uncovers: (card, which) => `Así queda libre ${thatCard(card, which)}.`,
    'turns-up': (place, isNow) => `${isNow ? 'Así se destapa' : 'La idea es destapar'} una carta ${origin(place)}.`,
    'empties-pile': (place) => `Así se vacía la ${title(place)}.`,
    safe: 'Es seguro: ninguna otra carta necesita esta.',
    saves: 'Robar taparía esta carta.',
    draws: 'Ninguna otra jugada parece mejor.',
    hidden: 'Así se mantiene la victoria.',
  },
  noHint: 'Desde aquí, ninguna jugada lleva a nada.',
  noHintFound: 'No se ha encontrado cómo seguir, pero puede haber una forma.',
  verdicts: {
    won: 'Sí, esta partida aún se puede ganar.',
    lost: 'No, esta partida no se puede ganar desde aquí.',
    unknown: 'No se ha encontrado una victoria, y es poco probable. Aun así, la derrota no está probada.',
  },
  solverPeeks: 'Para ayudarte, el solucionador ve las cartas que están boca abajo.',
  mistake: (number, played, better) =>
    `La partida se perdió en la jugada ${number}, al ${deed(played)}. ${capital(deed(better))} mantiene la victoria.`,
  lastChance: (first, _last, better, played) =>
    `En la jugada ${first}, ${deed(better)} mantiene la victoria. No se ha encontrado ninguna tras ${deed(played)}.`,
  lookingBack: 'El tablero muestra las cartas antes de esa jugada.',
  wentBack: 'Desde aquí se puede ganar la partida.',
  noWayBack: 'No se conoce ninguna posición anterior que sea ganable.',
  solverFailed: 'El solucionador ha fallado y no puede decir si esta partida se puede ganar.',
  oldBrowser: 'Este navegador es demasiado antiguo para el juego. Hay que actualizarlo.',

  loading: 'Cargando tus partidas…',
  notSaved: 'Ahora no se puede guardar esta partida. Durará hasta que salgas de la página.',
  moveLimit: 'Una partida tiene como máximo 20.000 jugadas. Deshaz algunas o empieza de nuevo.',
  newDay: 'Un nuevo día trae un nuevo reparto.',
  leftOver: 'Este es el reparto de hoy. Tu última partida aquí está sin terminar.',
  dayWon: (day) => `${day}: victoria`,
  daysInARow: (count) => counted(count, 'día seguido', 'días seguidos'),
  movesMade: (count) => counted(count, 'jugada'),

  shared: (variant, deal, moves, time) => `He ganado ${variant} (${deal}) en ${counted(moves, 'jugada')} y ${time}.`,
  sharedPuzzle: (variant, deal, moves, time) =>
    `He resuelto un problema de ${variant} (${deal}) en ${counted(moves, 'jugada')} y ${time}.`,
  sharedLayout: (variant, moves, time) =>
    `He resuelto un problema de ${variant} en ${counted(moves, 'jugada')} y ${time}.`,
  sharedEndgame: (variant, day, moves, time) =>
    `He resuelto el final diario de ${variant} (${day}) en ${counted(moves, 'jugada')} y ${time}.`,
  share: {
    title: 'Copiar esta partida',
    result: 'Mi resultado',
    deal: 'Este reparto',
    position: 'Esta posición',
    puzzle: 'Un problema desde aquí, para una entrada',
    replay: 'Una repetición, para una entrada',
    moves: 'Solo las jugadas',
    layout: 'Esta posición como disposición',
    layoutWithheld:
      'Una disposición mostraría las cartas ocultas de este reparto del día. Copia «Esta posición» en su lugar.',
  },
  replay: {
    title: 'Repetición',
    play: 'Reproducir',
    back: 'Jugada anterior',
    next: 'Jugada siguiente',
    previousComment: 'Comentario anterior',
    nextComment: 'Comentario siguiente',
  },
  moveOf: (step, steps) => `Jugada ${step} de ${steps}`,

  confirm: {
    title: '¿Abandonar la partida?',
    text: 'Se perderán las jugadas hechas.',
    keep: 'Seguir jugando',
    discard: 'Abandonar',
  },
  deal: {
    title: 'Elegir un juego',
    daily: 'Reparto del día',
    present: 'Este reparto, para compartir',
    copy: 'Copiar',
    copied: 'Copiado.',
    copyFailed: 'El texto está seleccionado. Cópialo con el navegador.',
    other: 'Jugar un código, un enlace o una disposición',
    play: 'Repartir',
    tooLong: 'Un código tiene 256 caracteres como máximo.',
    caveat: 'Un código da a todos las mismas cartas. Uno inventado puede no ser ganable.',
    more: 'Más juegos',
    calendar: 'Días anteriores',
    own: 'La partida de esta página',
    lost: 'Perdida',
    unfinished: 'Partidas sin terminar',
    badLink: 'Ese enlace no indica un reparto que se pueda jugar aquí. Puede que esté cortado.',
    badLayout: 'Esa disposición no se puede jugar en este juego.',
    notADeal: 'Ese texto no es un código, un enlace ni una disposición. Un código es texto simple en una línea.',
  },
  settings: {
    theme: 'Tema',
    fourColours: 'Baraja de cuatro colores',
    sound: 'Sonido',
    autoFoundation: 'Subir las cartas cuando sea seguro',
    oneTap: 'Un toque juega la carta',
    dimCards: 'Atenuar las cartas sin jugada',
    stockOnRight: 'Mazo a la derecha',
    hideClock: 'Ocultar el reloj',
    hints: 'Pistas',
    deals: 'Próxima partida',
  },
  oneTap: { touch: 'Con el dedo', always: 'Siempre', never: 'Nunca' },
  hints: { winning: 'Llevan a ganar', fair: 'Nunca espían' },
  deals: { winnable: 'Ganable', easy: 'Fácil', medium: 'Media', hard: 'Difícil', any: 'Cualquiera' },
  themes: { auto: 'Automático', felt: 'Tapete', light: 'Claro', dark: 'Oscuro' },
  statistics: {
    title: 'Estadísticas',
    played: 'Partidas',
    won: 'Ganadas',
    streak: 'Racha',
    bestStreak: 'Mejor racha',
    bestTimeMs: 'Mejor tiempo',
    fewestMoves: 'Menos jugadas',
    reset: 'Borrar las estadísticas',
    keep: 'Conservarlas',
    confirmReset: 'Sí, borrarlas',
    backUp: 'Guardar copia',
    restore: 'Restaurar',
    restored: 'La copia se ha restaurado, junto a todo lo que ya tenías.',
    notASave: 'Ese archivo no es una copia de este juego, o está dañado. No ha cambiado nada.',
    tooLarge: 'Ese archivo supera 1 MB, así que no es una copia de este juego. No ha cambiado nada.',
    newerSave: 'Esa copia es de una versión más reciente del juego. No ha cambiado nada.',
    fleeting: 'Duran hasta que salgas de la página.',
    winRate: 'Porcentaje',
    dailyStreak: 'Días seguidos',
    resetText: 'Se borrarán las estadísticas de todos los juegos, y también los días ganados.',
  },
  rules: ({ decks, faceDownRows, builds, runs, emptyPileTakes, forcedAces }) => [
    `Lleva las ${decks * 52} cartas a las ${decks * 4} bases. Cada una sube en un palo del as al rey y no devuelve ninguna carta.`,
    `En las columnas se baja de valor en valor, ${BUILDS[builds]}. Sobre un as no va nada.`,
    joinParts(
      ' ',
      runs === 'none'
        ? 'Mueve una carta cada vez, la de arriba de una columna o del descarte.'
        : `Mueve una carta de arriba o una escalera entera ${runs === 'same-suit' ? 'del mismo palo' : 'formada así'}.`,
      faceDownRows && 'Una carta boca abajo se descubre en cuanto queda libre.',
    ),
    emptyPileTakes === 'any'
      ? `Una columna vacía admite cualquier carta${runs === 'none' ? '' : ' o escalera'}.`
      : 'Una columna vacía solo admite la carta del descarte.',
    ...(forcedAces ? ['Los ases suben solos.'] : []),
    'Roba del mazo cuando quieras. Solo hay una vuelta.',
  ],
  intro: ({ builds, emptyPileTakes }) =>
    joinParts(
      ' ',
      'Sube cada palo del as al rey.',
      `En las columnas se baja ${BUILDS[builds]}.`,
      emptyPileTakes === 'waste'
        ? 'Una columna vacía solo admite la carta del descarte.'
        : builds === 'any-suit' && 'El mazo se pasa una sola vez.',
    ),
  outline: ({ decks, piles, rows, faceDownRows, builds, runsMove, emptyPileTakes }) =>
    joinParts(
      ', ',
      `${piles} columnas de ${rows}`,
      decks === 1 && 'una baraja',
      SHORT_BUILDS[builds],
      runsMove && 'escaleras enteras',
      faceDownRows && 'cartas boca abajo',
      emptyPileTakes === 'waste' && 'huecos desde el descarte',
    ),
  howToPlay: 'Arrastra una carta, o tócala y toca después su nuevo sitio. Tócala dos veces para subirla a una base.',
  howToTap:
    'Con el dedo, un solo toque juega la carta si su sitio está claro. Un doble clic o un clic derecho hacen lo mismo.',
  howToCarry: 'Si las columnas vacías dan sitio para trasladar una escalera carta a carta, puedes moverla entera.',
  tools: 'Botones',
  keys: {
    title: 'Teclas',
    enter: 'Intro',
    escape: 'Esc',
    walk: 'Elegir un montón',
    act: 'Tomar, o jugar aquí',
    run: 'Tomar más o menos cartas',
    drop: 'Soltar',
    draw: 'Robar',
    up: 'Subir a una base',
    undo: 'Deshacer',
    redo: 'Rehacer',
    hint: 'Pista',
    pile: 'Leer el montón',
    moves: 'Leer las jugadas válidas',
  },
};

export const pluginTexts: PluginTexts = {
  postLinks: {
    game: 'Juega este solitario en el sitio',
    puzzle: 'Resuelve este problema de solitario en el sitio',
    replay: 'Mira esta partida de solitario en el sitio',
  },
  needsScripts: 'Las cartas necesitan JavaScript.',
  commentAt: 'Jugada {number}:',
  description: 'Una partida de solitario, un problema o una partida comentada.',
  titles: {
    game: 'Partida de solitario',
    daily: 'Solitario del día',
    endgame: 'Final diario de solitario',
    puzzle: 'Problema de solitario',
    walkthrough: 'Solitario comentado',
    diagram: 'Diagrama de solitario',
  },
  purposes: {
    game: 'Los lectores juegan una partida entera.',
    daily: 'Todos reciben el mismo reparto, uno nuevo cada día.',
    endgame: 'Un problema corto, uno nuevo cada día.',
    puzzle: 'Juega en la vista previa. Los lectores siguen desde la posición que se ve.',
    walkthrough: 'Juega en la vista previa y comenta posiciones. Los lectores recorren tu partida paso a paso.',
    diagram: 'Juega en la vista previa. Los lectores ven la posición que se muestra.',
  },
  board: 'Tablero',
  kind: 'Mostrar como',
  seed: 'Código',
  seedHelp: 'Cualquier texto designa un reparto.',
  freshSeedHelp: 'Cualquier texto designa un reparto. Déjalo vacío y cada lector recibirá uno nuevo.',
  anotherDeal: 'Otro reparto',
  anEndgame: 'Un final',
  paste: 'Pega un enlace, una etiqueta o una disposición',
  pasteHelp: 'Tal como los copia el juego, en «Copiar esta partida».',
  notAGame: 'Esto no es un enlace a una partida, ni una etiqueta, ni una disposición.',

  toStart: 'Al principio',
  toEnd: 'Al final',
  moveOf: 'Jugada {number} de {total}',
  comment: 'Comentario de esta posición',
  commented: 'Comentarios en las jugadas:',
  cut: 'Quitar las jugadas posteriores',
  verdicts: {
    asking: 'Buscando una victoria…',
    winnable: 'Esta posición se puede ganar.',
    lost: 'Esta posición no se puede ganar.',
    unknown: 'No se ha encontrado una victoria desde esta posición.',
    won: 'La partida está ganada.',
  },
  question: {
    titles: {
      move: '¿Seguir jugando desde aquí?',
      trial: '¿Usar la partida que acabas de jugar?',
      choice: '¿Hacer este cambio?',
    },
    text: 'Eso quita una parte de tu trabajo:',
    moves: 'Jugadas: {number}',
    comments: 'Comentarios: {number}',
    layout: 'La disposición',
    unread: 'La notación sin terminar',
    keep: 'Conservar mi trabajo',
    drop: 'Quitarla',
  },

  victory: 'Tras una victoria',
  resultText: 'Texto del panel de victoria',
  resultLink: 'Dirección a la que enlaza el texto',

  options: 'Opciones',
  step: 'Jugadas hechas al empezar',
  stepHelp: 'Un número, o end.',
  deals: 'Repartos nuevos',
  language: 'Idioma',
  siteLanguage: 'El del sitio',
  sounds: { off: 'Apagado al empezar', on: 'Encendido al empezar', muted: 'Nunca' },
  links: 'Los resultados compartidos enlazan a esta página',
  linkAddress: 'Dirección de los enlaces',
  linkAddressHelp: 'Déjala vacía para usar la de esta entrada.',
  controls: 'Qué se ofrece a quien juega',
  variants: 'Ofrecer solo estos juegos',

  notation: 'Notación',
  layout: 'Disposición',
  movesHelp: 'Escribe los comentarios entre llaves: d {Una buena carta.} w-3',
  unread: 'El texto de «{field}» tiene un error. Se conserva, pero no se publica.',
  solved:
    'Este problema está resuelto, así que los lectores empiezan antes de tu primer movimiento. Retrocede para darles otra posición.',
  loadFailed: 'No se pudo cargar el script del juego:',
};

registerLocale('es', messages);

export default messages;
