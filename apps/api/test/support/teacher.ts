import { Client } from './client';

export const TEACHER_PASSWORD = 'chalk and slate';

/** A teacher whom the first organizer has invited, and who has chosen a password and so is signed in. */
export async function invitedTeacher(host: Client, name: string) {
  const { teacherId: id, token } = await host.ok('POST', 'teachers', { name });
  const client = new Client(host.origin);
  await client.ok('POST', 'access/password', { token, password: TEACHER_PASSWORD });
  return { id: id as string, name, client };
}
