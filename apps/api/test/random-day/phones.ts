// What happens at the tables: scoring, going offline, mending a result, taking over, and tampering.
import { firstSheet, isSubmitted, record, takeOver, tally, withSecret, type Sheet } from '@plunge/scoresheet';
import { matchKey, resultCodes } from '@plunge/scoresheet/codes';
import { Client } from '../support/client';
import type { RandomDay } from './day';
import { COMPLIMENT } from './rules/privacy';
import { ensure, isCalled, isOpen, isPublished, same } from './step';

export interface Phone {
  number: number;
  tableId: string;
  sheet: Sheet;
}

function newPhone(day: RandomDay, tableId: string, sheetWith: (id: string) => Sheet) {
  const number = day.phones.length + 1;
  const id = `${day.event.id}-phone-${number}`;
  const phone = { number, tableId, sheet: withSecret(sheetWith(id), `secret-of-${id}`) };
  day.phones.push(phone);
  return phone;
}

function tap(day: RandomDay, phone: Phone, ...taps) {
  for (const each of taps) {
    const newId = () => `e${day.nextNumber()}`;
    phone.sheet = record(phone.sheet, each, { newId, at: Date.now() });
  }
  day.log.push(`Phone ${phone.number} taps ${JSON.stringify(taps)}`);
}

export function sendSheet(day: RandomDay, phone: Phone, code = day.facts.tables.get(phone.tableId)?.code) {
  const { sheet } = phone;
  const client = new Client(day.server.origin, { authorization: `Bearer ${code}` });
  const what = `phone ${phone.number} sends ${sheet.id} of match ${sheet.matchId}`;
  return day.take({ kind: 'sheet', phone, matchId: sheet.matchId }, what, sheet, () =>
    client.send('PUT', `table/sheets/${sheet.id}`, sheet),
  );
}

/** The match as its table's phones see it. */
function atTable(day: RandomDay, { id, tableId }) {
  const { code } = day.facts.tables.get(tableId);
  return day.view('table/{code}', { code }).matches.find((match) => match.id === id);
}

const game = (day: RandomDay) => ({ kind: 'outcome', outcome: day.pick(['a', 'b']) });
const amend = (day: RandomDay) => ({ kind: 'amend', game: day.pick([0, 1]), outcome: day.pick(['a', 'b']) });
const rate = (day: RandomDay) => ({
  kind: 'rate',
  side: day.pick(['a', 'b']),
  rating: { teamwork: day.pick([1, 3, 5]), compliment: COMPLIMENT },
});
const [submit, undo] = [{ kind: 'submit' }, { kind: 'undo' }];

function someTaps(day: RandomDay) {
  return day.pick([
    [game(day)],
    [game(day), game(day)],
    [game(day), submit],
    [submit, rate(day)],
    [rate(day), { kind: 'unrate' }],
    [undo],
    [amend(day), submit],
    [undo, amend(day), submit],
  ]);
}

/** Plays a match that no phone has begun, from its first game to its ratings. Says whether it could. */
export async function scoreOnPhone(day: RandomDay, match) {
  const seen = atTable(day, match);
  if (!seen) throw new Error('A match that has been called is not on its table’s phone.');
  if (seen.sheet) return false;
  const phone = newPhone(day, match.tableId, (id) => firstSheet(seen, id));
  tap(day, phone, game(day), game(day), game(day), submit, rate(day));
  await sendSheet(day, phone);
  return true;
}

/** A phone comes to a table. It begins the match, takes it over, or writes on the sheet of another phone. */
function arrive(day: RandomDay) {
  const shown = day.facts.matches.all.filter(
    (match) => match.tableId && isCalled(day.facts, match) && atTable(day, match),
  );
  const match = day.pick(day.chance(0.5) ? shown.filter(isOpen) : shown);
  if (!match) return undefined;
  const seen = atTable(day, match);
  return newPhone(day, match.tableId, (id) => {
    if (!seen.sheet) return firstSheet(seen, id);
    return day.chance(0.25) ? seen.sheet : takeOver(seen.sheet, id);
  });
}

export async function tableStep(day: RandomDay) {
  const known = day.pick(day.chance(0.6) ? day.phones.slice(-4) : day.phones);
  const phone = known && day.chance(0.55) ? known : arrive(day);
  if (!phone) return;
  if (phone !== known || day.chance(0.85)) tap(day, phone, ...someTaps(day));
  // Otherwise it is offline, and its taps arrive with a later step.
  if (day.chance(0.8)) await sendSheet(day, phone);
}

/** A phone finishes its match offline, and the desk scans or types the result. Its sheet may arrive with a later step. */
export async function scanStep(day: RandomDay) {
  const phone = day.chance(0.5) ? day.pick(day.phones.slice(-4)) : arrive(day);
  if (!phone) return;
  if (!isSubmitted(phone.sheet)) tap(day, phone, ...day.pick([[], [undo]]), game(day), submit, rate(day));
  const { matchId } = phone.sheet;
  const codes = resultCodes(matchKey(day.event.id, phone.sheet), phone.sheet);
  const scan = (code: string) => day.send({ kind: 'scan', matchId }, 'POST', 'scans', { code });
  const { status, answer, after } = await scan(day.pick([codes.qr, codes.typed]));
  const match = after.matches.get(matchId);
  const { teams } = phone.sheet;
  const stands = match && isPublished(after, match) && match.a === teams.a.id && match.b === teams.b.id;
  ensure(status === (stands && match.tableId ? 200 : 409), 'A scan was taken or refused wrongly.');
  if (status !== 200) return;
  ensure(same(answer.points, tally(phone.sheet).points), 'A scan gave another score than its phone has.');
  const again = await scan(codes.typed);
  ensure(same(again.after.matches.get(matchId), match), 'A second scan changed the match.');
}
