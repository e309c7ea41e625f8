export type Tone = 'good' | 'warn' | 'bad';

/** In hertz. Each can be told from the others without looking. */
const NOTES: Record<Tone, number[]> = { good: [1047], warn: [659, 659], bad: [311, 233, 175] };
const NOTE_SECONDS = 0.16;

export class Beeper {
  private audio?: AudioContext;

  /** A browser stays silent unless this is called from a click or a key. */
  wake(): void {
    if (!('AudioContext' in window)) return;
    void (this.audio ??= new AudioContext()).resume();
  }

  beep(tone: Tone): void {
    const { audio } = this;
    if (!audio) return;
    NOTES[tone].forEach((frequency, place) => {
      const start = audio.currentTime + place * NOTE_SECONDS;
      const [note, volume] = [
        new OscillatorNode(audio, { frequency, type: 'triangle' }),
        new GainNode(audio),
      ];
      volume.gain.setValueAtTime(0.5, start).linearRampToValueAtTime(0, start + NOTE_SECONDS);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + NOTE_SECONDS);
    });
  }

  close(): void {
    void this.audio?.close();
    this.audio = undefined;
  }
}
