import { computed, effect, inject, Injectable, signal } from '@angular/core';
import { timeLeft } from '@plunge/tournament';
import { fromEvent, merge } from 'rxjs';
import { ServerTime } from '../connection/server-time';
import { roundsOnTheClock } from './follow-the-day';
import { ProjectorState } from './projector-state';

/** In hertz: one note with a minute to go, and three as time runs out. */
const CHIMES = [
  { at: 60_000, notes: [784] },
  { at: 0, notes: [784, 659, 523] },
];
/** A projector that was asleep or offline must not ring long after the moment. */
const LATEST_MS = 3000;
const NOTE_SECONDS = 0.45;

@Injectable({ providedIn: 'root' })
export class Chime {
  private readonly state = inject(ProjectorState);
  private readonly time = inject(ServerTime);
  private readonly wanted = computed(() => this.state.steering().chime);
  private readonly allowed = signal(false);
  private audio?: AudioContext;
  private before = new Map<string, number>();

  /** A browser stays silent until somebody has touched the page. */
  readonly blocked = computed(() => this.wanted() && !this.allowed());

  constructor() {
    effect(() => this.wanted() && this.wake());
    merge(fromEvent(document, 'click'), fromEvent(document, 'keydown')).subscribe(
      () => this.wanted() && this.wake(),
    );
    effect(() => {
      const timed = roundsOnTheClock(this.state.rounds()).filter(({ target }) => target === null);
      const left = new Map(timed.map(({ division, clock }) => [division, timeLeft(clock, this.time.now())]));
      const due = CHIMES.find(({ at }) =>
        [...left].some(
          ([division, now]) => (this.before.get(division) ?? at) > at && now <= at && now > at - LATEST_MS,
        ),
      );
      this.before = left;
      if (due && this.wanted() && !this.state.event()?.ceremony) this.ring(due.notes);
    });
  }

  private wake(): void {
    const audio = (this.audio ??= new AudioContext());
    void audio.resume().then(() => this.allowed.set(audio.state === 'running'));
  }

  private ring(notes: number[]): void {
    const { audio } = this;
    if (audio?.state !== 'running') return;
    notes.forEach((frequency, index) => {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
      volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, start + 2);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 2);
    });
  }
}
