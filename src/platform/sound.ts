import { isFoundation } from '../engine/position.js';
import type { Change } from '../game/play/session.js';

const VOLUME = 0.06;
const NOTE_GAP_S = 0.11;

/** Pitches in hertz, played one after another, and how long each one rings. */
const TUNES = {
  draw: { notes: [250], seconds: 0.05 },
  place: { notes: [185], seconds: 0.08 },
  up: { notes: [784], seconds: 0.3 },
  refuse: { notes: [147, 131], seconds: 0.1 },
  lose: { notes: [330, 262, 220], seconds: 0.5 },
  win: { notes: [392, 523, 659, 784, 659, 784, 1047], seconds: 0.6 },
};

type Tune = keyof typeof TUNES;

function tuneFor(change: Change): Tune | undefined {
  if (change.kind === 'win') return 'win';
  if (change.kind === 'lose' && !change.wasLoaded) return 'lose';
  if (change.kind === 'undo') return 'draw';
  if (change.kind !== 'move') return undefined;
  const { to } = change.step.move;
  if (to === 'waste') return 'draw';
  return isFoundation(to) ? 'up' : 'place';
}

/** Quiet, synthesised sounds. No audio context exists until one is wanted. */
export class Sound {
  #isOn = false;
  #audio: AudioContext | undefined;

  allow(isOn: boolean): void {
    this.#isOn = isOn;
    if (isOn) return;
    void this.#audio?.close();
    this.#audio = undefined;
  }

  accompany(changes: Change[]): void {
    const tune = changes.map(tuneFor).findLast(Boolean);
    if (tune) this.play(tune);
  }

  play(tune: Tune): void {
    // Before the player's first gesture, a browser would hold the sound back and play it late.
    if (!this.#isOn || !globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    const audio = (this.#audio ??= new AudioContext());
    // Besides `suspended`, iOS has `interrupted`, after a call or a locked screen.
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
    const { notes, seconds } = TUNES[tune];
    notes.forEach((frequency, index) => {
      const start = audio.currentTime + index * NOTE_GAP_S;
      const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(VOLUME, start + 0.005)
        .exponentialRampToValueAtTime(0.001, start + seconds);
      tone.connect(envelope).connect(audio.destination);
      tone.start(start);
      tone.stop(start + seconds);
    });
  }
}
