// How phones reach the server: its addresses, the test with a phone, and addresses that have changed.
import { msg } from '@plunge/i18n';
import { z } from 'zod';
import { explained } from './faults';
import { idSchema } from './fields';

export const originSchema = explained(
  z
    .string()
    .max(300)
    .regex(/^https?:\/\/[\w.:[\]-]+$/),
  ({ path }) => msg('fields.any.origin', { path }),
);

/** Likeliest to reach the phones first. */
export const ADAPTER_KINDS = ['wifi', 'wired', 'other', 'vpn', 'virtual'] as const;

const adapterSchema = z.object({
  address: z.string(),
  name: z.string().describe("The system's name for it."),
  kind: z.enum(ADAPTER_KINDS).describe('A guess, from its name and hardware address.'),
});
export type Adapter = z.infer<typeof adapterSchema>;

/** `GET /api/hosting`. */
export const hostingSchema = z.object({
  addresses: z.array(z.string()).describe('Origins at which phones can reach the server, likeliest first.'),
  adapters: z.array(adapterSchema).describe("The network adapters of those that are the computer's own."),
  system: z
    .enum(['windows', 'macos', 'linux', 'hosted'])
    .describe('What the server runs on, or "hosted" behind a public address or a proxy.'),
});
export type Hosting = z.infer<typeof hostingSchema>;

/** How many addresses are kept, for a phone test and for a table. */
export const MAX_ADDRESSES = 8;

export const phoneTestSchema = z.object({
  id: idSchema,
  arrivals: z.array(z.object({ address: originSchema, at: z.number().min(0).max(1e14) })).max(MAX_ADDRESSES),
});
/** The link `/test#eventId.id`, and the last time that a phone opened it at each address. */
export type PhoneTest = z.infer<typeof phoneTestSchema>;

export const newArrivalSchema = z.strictObject({
  eventId: idSchema,
  token: idSchema,
  address: originSchema,
  handheld: z.boolean().describe('Whether the device is worked mainly by touch.'),
});
export type NewArrival = z.infer<typeof newArrivalSchema>;

export const arrivalSchema = z.object({
  device: z.enum(['phone', 'server', 'computer']).describe('Only a phone passes the test.'),
});
export type Arrival = z.infer<typeof arrivalSchema>;

export const tableAddressSchema = z.strictObject({
  address: originSchema.describe('Where the phone has the table open.'),
  carriedFrom: originSchema.optional().describe('An earlier address, whose sheets the phone has now sent.'),
});
export type TableAddress = z.infer<typeof tableAddressSchema>;

export const oldAddressesSchema = z.strictObject({ addresses: z.array(originSchema).min(1).max(100) });
export type OldAddresses = z.infer<typeof oldAddressesSchema>;
