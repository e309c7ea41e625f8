// What only a console has that was started with `plunge open`, as the download's double click does.
import { msg } from '@plunge/i18n';
import { z } from 'zod';
import { explained } from './faults';

/** `POST /api/starter/links`, by which a second double click learns what to open. */
export const newStarterLinkSchema = z.strictObject({ to: z.enum(['desk', 'new-password']) });
export type NewStarterLink = z.infer<typeof newStarterLinkSchema>;

export const starterLinkSchema = z.object({
  path: z.string().describe('Until there is an organizer, it is that of the set-up link.'),
});
export type StarterLink = z.infer<typeof starterLinkSchema>;

const copyStateSchema = z.enum(['checking', 'ready', 'missing', 'full', 'slow', 'failed']);
export type CopyState = z.infer<typeof copyStateSchema>;

const secondFolderSchema = z.object({
  name: z.string(),
  path: z.string().describe('Where it was last seen.'),
  state: copyStateSchema,
  newestAt: z.number().nullable().describe('When the newest backup in it was made, if it can be read.'),
  erasureWaits: z.boolean().describe('Names were erased, or an event deleted, that it may still hold.'),
});
export type SecondFolder = z.infer<typeof secondFolderSchema>;

/** `GET /api/starter/folders` */
export const starterFoldersSchema = z.object({
  data: z.string(),
  second: secondFolderSchema.nullable().describe('Where backups are copied to.'),
  earlier: z.array(secondFolderSchema).describe('These get no new copies, but erasure covers them.'),
});
export type StarterFolders = z.infer<typeof starterFoldersSchema>;

/** `GET /api/starter/notices`: what every organizer is told about the second folder. */
export const starterNoticesSchema = z.object({
  state: copyStateSchema.nullable(),
  erasureWaits: z.boolean(),
});
export type StarterNotices = z.infer<typeof starterNoticesSchema>;

/** `GET /api/starter/drives`: the computer's drives, other than its own disk. */
export const driveListSchema = z.object({
  drives: z.array(z.object({ path: z.string(), freeBytes: z.number() })),
});
export type DriveList = z.infer<typeof driveListSchema>;
export type Drive = DriveList['drives'][number];

/** `PUT /api/starter/second-folder` makes a folder for the copies in `place`, or takes up the one that it made before. */
export const backupPlaceSchema = z.strictObject({
  place: explained(z.string().trim().min(1).max(1000), msg('fields.folder')),
});
export type BackupPlace = z.infer<typeof backupPlaceSchema>;
