// Events whose children can be searched for in everything that a test server stores.
import { tapped, TestEvent } from '../support/test-event';
import type { TestServer } from '../support/test-server';

export class ConsoleWithChildren {
  private count = 0;

  constructor(private readonly server: TestServer) {}

  /** Names on a list, in the history alone, in an announcement, in a reason and in a compliment. No other event has them. */
  async eventWithChildren({ name = 'Spring Plunge', namesake = 'Ulysses' } = {}) {
    const own = `x${String.fromCharCode(97 + this.count++)}`;
    const names = ['Quincey', 'Rosalind', 'Thaddeus', 'Vosselmann', 'Wilhelmina'].map((each) => each + own);
    const [complimented, joined, left, family, given] = names;
    const event = await this.server.event(
      [
        { name: 'Ants', players: [`${given} ${family}`] },
        { name: 'Bees', players: [left] },
        { name: `${namesake} and Co`, players: [namesake] },
        'Dogs',
      ],
      name,
    );
    await event.publish();
    await event.ok('PATCH', `teams/${(await event.team('Bees')).id}`, { players: [joined] });
    await event.ok('POST', 'announcements', {
      text: `${left}, come to the desk`,
      translations: { es: `${left}, ven a la mesa de control` },
      audience: 'everyone',
    });
    const reason = `${given.toLowerCase()} owned up`;
    await event.ok('POST', 'adjustments', { teamId: (await event.team('Ants')).id, points: 5, reason });
    const rating = { teamwork: 5, compliment: `Little ${complimented} shared` };
    const sends: (() => Promise<unknown>)[] = [];
    for (const phone of [await event.phone(1), await event.phone(2)]) {
      const sheet = tapped(await phone.newSheet(), 'a', 'submit', { kind: 'rate', side: 'a', rating });
      sends.push(() => phone.client.ok('PUT', `table/sheets/${sheet.id}`, sheet));
    }
    const resend = () => Promise.all(sends.map((send) => send()));
    await resend();
    const found = async (text?: string) => {
      const searched = (text ?? (await this.server.data.everything())).toLowerCase();
      return names.filter((each) => searched.includes(each.toLowerCase()));
    };
    return { event, names, found, resend };
  }

  /** The event, as a newly invited organizer has it. */
  async helperOf(event: TestEvent) {
    const helper = this.server.stranger();
    const { token } = await event.ok('POST', 'invitations');
    await helper.ok('POST', 'access/join', {
      token,
      name: `Helper ${this.count++}`,
      password: 'we the people',
    });
    return new TestEvent(helper, event.id, event.slug);
  }

  async remove(event: TestEvent) {
    await event.ok('PUT', 'archived', { archived: true });
    await event.ok('DELETE', '');
  }

  async backups(): Promise<string[]> {
    return (await this.server.organizer.ok('GET', 'backups')).backups.map(({ name }) => name);
  }

  async clearBackups() {
    for (const name of await this.backups()) await this.server.organizer.ok('DELETE', `backups/${name}`);
  }

  async backUp(): Promise<string> {
    return (await this.server.organizer.ok('POST', 'backups')).name;
  }

  download(name: string) {
    return this.server.organizer.download(`backups/${name}/file`);
  }

  async upload(bytes: Uint8Array): Promise<string> {
    return (await this.server.organizer.ok('POST', 'backups/uploads', bytes)).name;
  }

  restore(name: string) {
    return this.server.organizer.ok('POST', `backups/${name}/restore`);
  }
}
