/** "6:30 PM" in the event's time zone, wherever the server and the reader are. */
export function timeOfDay(at: number, timeZone: string): string {
  return new Intl.DateTimeFormat('en-US', { timeStyle: 'short', timeZone }).format(at);
}
