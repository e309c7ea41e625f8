/** An email address, a web address or a US phone number. */
const REACHABLE =
  /([\w.+'-]+@[\w-]+(?:\.[\w-]+)+|https?:\/\/[^\s<>"]*[^\s<>".,;:!?)]|(?:\+1[ .-]?)?(?:\(\d{3}\) ?|\b\d{3}[ .-])\d{3}[ .-]\d{4}\b)/;

function hrefOf(text: string): string {
  if (/^https?:/.test(text)) return text;
  return text.includes('@') ? `mailto:${text}` : `tel:${text.replace(/[^\d+]/g, '')}`;
}

/** A contact's text, cut so that each address or number in it can be a link. */
export function contactParts(contact: string): { text: string; href?: string }[] {
  return contact.split(REACHABLE).map((text, index) => (index % 2 ? { text, href: hrefOf(text) } : { text }));
}
