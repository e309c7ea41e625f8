import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  inject,
  output,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { msg, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../../ui/language';
import type { QrReader } from './qr-reader';
import { Sightings } from './sightings';

const BETWEEN_FRAMES_MS = 100;

// Not translated: the names of the browser's errors.
const CAUSES: Record<string, Message | undefined> = {
  NotAllowedError: msg('scans.camera.blocked'),
  NotFoundError: msg('scans.camera.none'),
};

/** The camera's picture, and the text of each QR code that comes into it. No picture leaves the page. */
@Component({
  selector: 'pc-camera-view',
  template: `
    <h2>{{ t('scans.camera.title') }}</h2>
    <video
      #video
      muted
      playsinline
      aria-hidden="true"
      [class.mirror]="facesUser()"
      [hidden]="state() !== 'on'"
    ></video>
    @if (isAllowed) {
      <p>{{ t(state() === 'on' ? 'scans.camera.hold' : 'scans.camera.intro') }}</p>
      @if (trouble(); as trouble) {
        <p class="notice bad" role="alert">{{ t(trouble) }}</p>
      }
      <div class="row">
        <button
          type="button"
          class="button"
          [class.primary]="state() !== 'on'"
          [attr.aria-disabled]="state() === 'starting'"
          (click)="state() === 'on' ? stop() : start()"
        >
          {{ t(state() === 'on' ? 'scans.camera.stop' : 'scans.camera.start') }}
        </button>
        @if (state() === 'on' && nextCamera()) {
          <button type="button" class="button" (click)="start(nextCamera())">
            {{ t('scans.camera.switch') }}
          </button>
        }
      </div>
    } @else {
      <p class="notice warn">{{ t('scans.camera.insecure', { address: localAddress }) }}</p>
    }
  `,
  styles: `
    video {
      width: 100%;
      max-height: 40vh;
      border-radius: var(--radius);
      background: #000;
    }
    .mirror {
      transform: scaleX(-1);
    }
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CameraView {
  protected readonly t = injectTranslator();
  readonly starting = output();
  readonly seen = output<string>();

  private readonly video = viewChild.required<ElementRef<HTMLVideoElement>>('video');
  protected readonly isAllowed = 'mediaDevices' in navigator;
  protected readonly localAddress = `localhost${location.port && `:${location.port}`}/desk`;
  protected readonly state = signal<'off' | 'starting' | 'on'>('off');
  protected readonly trouble = signal<Message | undefined>(undefined);
  protected readonly facesUser = signal(true);
  protected readonly nextCamera = signal<string | undefined>(undefined);
  private readonly sightings = new Sightings();
  /** Ends the present use of the camera, even one that is still waiting for permission. */
  private session = new AbortController();

  constructor() {
    inject(DestroyRef).onDestroy(() => this.stop());
  }

  protected stop(trouble?: Message): void {
    this.session.abort();
    this.state.set('off');
    this.trouble.set(trouble);
  }

  protected async start(deviceId?: string): Promise<void> {
    if (this.state() === 'starting') return;
    this.stop();
    this.starting.emit();
    this.state.set('starting');
    const { signal: ended } = (this.session = new AbortController());
    const read = await import('./qr-reader')
      .then(({ loadQrReader }) => loadQrReader())
      .catch(() => undefined);
    if (ended.aborted) return;
    if (!read) return this.stop(msg('scans.camera.noReader'));
    try {
      await this.open(deviceId, ended);
      await this.watch(read, ended);
    } catch (error) {
      if (!ended.aborted) this.stop(CAUSES[(error as Error).name] ?? msg('scans.camera.failed'));
    }
  }

  private async open(deviceId: string | undefined, ended: AbortSignal): Promise<void> {
    const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: 'environment' };
    const stream = await navigator.mediaDevices.getUserMedia({
      video: { ...which, width: 1280, height: 720 },
    });
    const [track] = stream.getVideoTracks();
    if (ended.aborted) return track?.stop();
    ended.addEventListener('abort', () => track?.stop());
    track?.addEventListener('ended', () => this.stop(msg('scans.camera.failed')), { signal: ended });

    const video = this.video().nativeElement;
    video.srcObject = stream;
    await video.play();
    const { deviceId: used = '', facingMode } = track?.getSettings() ?? {};
    const cameras = (await navigator.mediaDevices.enumerateDevices())
      .filter(({ kind }) => kind === 'videoinput')
      .map((camera) => camera.deviceId);
    if (ended.aborted) return;
    this.nextCamera.set(
      cameras.length > 1 ? cameras[(cameras.indexOf(used) + 1) % cameras.length] : undefined,
    );
    this.facesUser.set(facingMode !== 'environment');
    this.state.set('on');
  }

  private async watch(read: QrReader, ended: AbortSignal): Promise<void> {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d', { willReadFrequently: true });
    while (context && !ended.aborted) {
      const video = this.video().nativeElement;
      [canvas.width, canvas.height] = [video.videoWidth || 1, video.videoHeight || 1];
      context.drawImage(video, 0, 0);
      const codes = await read(context.getImageData(0, 0, canvas.width, canvas.height));
      if (ended.aborted) return;
      for (const code of this.sightings.arrivals(codes, performance.now())) this.seen.emit(code);
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES_MS));
    }
  }
}
