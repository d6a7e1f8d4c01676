// All that there is to set. Change it here, then upload the kit.
window.solitaireSettings = {
  // Any attribute of <napoleon-solitaire>.
  attributes: {
    // The game that opens: one of those listed below.
    variant: 'little-napoleon',
    // The games that the player may choose, between commas. Empty: all.
    variants: '',
    // winnable, easy, medium, hard or any. The player may choose another, and always finds today's endgame.
    // With deals: 'endgame' and seed: 'daily', the game opens on that endgame.
    deals: 'winnable',
    // winning, or fair for hints that never use the hidden cards.
    hints: 'winning',
    // felt, light, dark or auto.
    theme: 'felt',
    sound: true,
    // Once you have published the game, another key would hide the players' saves.
    'storage-key': 'napoleon-solitaire',
  },
  // en, or the name of a file in locales/, such as de. Empty: the player's own language.
  language: '',
  // A style sheet of your own that you add to the kit, such as deck.css.
  stylesheet: '',
  // On Poki and CrazyGames: whether to ask for an advert between games, once the player has played a while.
  adverts: true,
};

// The games:
// {{games}}
