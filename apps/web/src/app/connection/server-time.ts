import { Injectable, signal } from '@angular/core';

const STORAGE_KEY = 'plunge.clock-offset';
const MAX_SAMPLES = 8;
/** Slack for timers and rounding when two samples are compared. */
const TOLERANCE_MS = 100;

interface Sample {
  offset: number;
  roundTrip: number;
}

/** The server's time on this device, whatever the device's own clock says. */
@Injectable({ providedIn: 'root' })
export class ServerTime {
  private samples: Sample[] = [];
  private offset = rememberedOffset();
  private readonly ticking = signal(this.read());

  /** The time, four times a second. */
  readonly now = this.ticking.asReadonly();

  constructor() {
    setInterval(() => this.ticking.set(this.read()), 250);
  }

  /** The time at this instant. It rests on `Date.now()`, because `performance.now()` stops while a phone sleeps. */
  read(): number {
    return Math.round(Date.now() + this.offset);
  }

  /** Records a ping that left at `sent` by this device's clock and was answered at `serverNow`. */
  sample(sent: number, serverNow: number): void {
    const roundTrip = Date.now() - sent;
    if (roundTrip < 0) return;
    const latest = { offset: serverNow - sent - roundTrip / 2, roundTrip };
    // A sample that the latest contradicts dates from before one of the two clocks was changed.
    const agreeing = this.samples.filter(
      (old) => Math.abs(old.offset - latest.offset) <= (old.roundTrip + roundTrip) / 2 + TOLERANCE_MS,
    );
    this.samples = [...agreeing, latest].slice(-MAX_SAMPLES);
    this.offset = this.samples.reduce((best, next) => (next.roundTrip < best.roundTrip ? next : best)).offset;
    this.ticking.set(this.read());
    try {
      localStorage.setItem(STORAGE_KEY, String(this.offset));
    } catch {
      // With storage blocked, a page opened offline starts from the device's own clock.
    }
  }
}

function rememberedOffset(): number {
  try {
    return Number(localStorage.getItem(STORAGE_KEY)) || 0;
  } catch {
    return 0;
  }
}
