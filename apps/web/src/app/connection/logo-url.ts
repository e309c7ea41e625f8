import { urlOf } from './http';

export function logoUrl(slug: string | undefined, logoId: string | null | undefined): string | undefined {
  return slug && logoId ? urlOf('GET public/events/{slug}/logos/{logoId}', { slug, logoId }) : undefined;
}
