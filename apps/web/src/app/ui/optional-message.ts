import { messageOf, type Message, type Worded } from '@plunge/i18n';

/** Like `messageOf`, for a field that may be empty. */
export function optionalMessage<Field extends string>(
  row: Readonly<
    Partial<Record<NoInfer<Field>, string | null>> &
      Partial<Record<`${NoInfer<Field>}Message`, Message | null>>
  >,
  field: Field,
): Message | undefined {
  return row[field] ? messageOf(row as Worded<Field>, field) : undefined;
}
