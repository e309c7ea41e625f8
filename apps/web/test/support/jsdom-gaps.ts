// What the pages use and jsdom lacks. It has no layout, so scrolling and sizes are left to the browser tests.
import { TextDecoder, TextEncoder } from 'node:util';

const nothing = () => {};

/** Whether the browser's own styles hide the element. The pages' styles are not loaded. */
export function isHidden(element: Element) {
  const parent = element.parentElement;
  const isFolded =
    parent?.localName === 'details' && !parent.hasAttribute('open') && element.localName !== 'summary';
  return (
    isFolded ||
    element.hasAttribute('hidden') ||
    (element.localName === 'dialog' && !element.hasAttribute('open'))
  );
}

Object.assign(globalThis, {
  TextDecoder,
  TextEncoder,
  structuredClone: (value: unknown) => JSON.parse(JSON.stringify(value)),
  scrollTo: nothing,
  matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
  PerformanceResourceTiming: class {},
  ResizeObserver: class {
    observe = nothing;
    disconnect = nothing;
  },
  // Queries by role ask this of every element, and jsdom's own takes most of a test's time.
  getComputedStyle: (element: Element) => {
    const style = { display: isHidden(element) ? 'none' : 'block', visibility: 'visible' };
    return { ...style, getPropertyValue: (name: string) => Reflect.get(style, name) ?? '' };
  },
});
Object.assign(performance, { getEntriesByType: () => [] });
Object.assign(Element.prototype, { scrollIntoView: nothing });
Object.assign(HTMLDialogElement.prototype, {
  showModal(this: HTMLDialogElement) {
    this.open = true;
  },
  close(this: HTMLDialogElement) {
    this.open = false;
    this.dispatchEvent(new Event('close'));
  },
});
