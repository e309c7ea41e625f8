const LOOPBACK = /^(.*\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?]$/;
/** A computer on an IPv6-only network has one of these for itself alone. */
const SELF_ASSIGNED = /^192\.0\.0\.[0-7]$/;
const NUMERIC = /^[\d.]+$|^\[/;

const hostOf = (origin: string): string => new URL(origin).hostname;

/** The origins to put on table tents. The desk's own is known to work, unless only this computer can use it. */
export function tentAddresses(own: string, hosted: readonly string[]): readonly string[] {
  return LOOPBACK.test(hostOf(own)) || SELF_ASSIGNED.test(hostOf(own)) ? hosted : [own];
}

/** Whether tents made for this origin lead nowhere now. */
export function isGone(printed: string, own: string, hosted: readonly string[]): boolean {
  if (printed === own || hosted.includes(printed)) return false;
  // The server knows only its IP addresses, so a host name counts as gone only when the desk is open at another host name.
  return NUMERIC.test(hostOf(printed)) || !(LOOPBACK.test(hostOf(own)) || NUMERIC.test(hostOf(own)));
}
