import { effect, type Signal } from '@angular/core';
import type { PaperSize } from '../../../certificate/certificate-page';

/** As lengths, since Safari ignores the `landscape` keyword. */
const SIZES: Record<PaperSize, string> = { letter: '11in 8.5in', a4: '297mm 210mm' };

/** Asks for landscape pages with no margins while the calling screen is open. The rule is unnamed, which every browser reads. */
export function printLandscape(paper: Signal<PaperSize>): void {
  effect((onCleanup) => {
    const style = document.createElement('style');
    // Not translated: it is CSS.
    style.textContent = `@page { size: ${SIZES[paper()]}; margin: 0 }`;
    document.head.append(style);
    onCleanup(() => style.remove());
  });
}
