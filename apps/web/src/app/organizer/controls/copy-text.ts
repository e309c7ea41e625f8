/**
 * Whether it worked. Plain HTTP has no clipboard API. Some browsers copy only while something is selected, so `shown`
 * is. The text goes as plain text, or the dark theme's colors would go with it.
 */
export function copyText(text: string, shown: HTMLElement): boolean {
  const asText = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  getSelection()?.selectAllChildren(shown);
  document.addEventListener('copy', asText);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', asText);
  return copied;
}
