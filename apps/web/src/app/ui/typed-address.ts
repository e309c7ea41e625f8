/** An origin as a monitor types it. With no port or no scheme, their page would fill in the old address's. */
export function typedAddress(origin: string): string {
  return origin.replace(/^http:\/\/(?=.*:\d+$)/, '');
}
