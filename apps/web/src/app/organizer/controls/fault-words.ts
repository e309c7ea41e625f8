import { msg, type Message } from '@plunge/i18n';

/** What a field asks for, and how it falls short. A list or a text area has no limits. */
export interface CheckedField {
  type: string;
  validity: Partial<ValidityState>;
  min?: string;
  max?: string;
  step?: string;
  minLength?: number;
}

/** What to do about a field that holds up its form. */
export function faultWords({ type, validity, min, max, step, minLength }: CheckedField): Message {
  if (type === 'radio' || type === 'select-one') return msg('fields.form.choose');
  if (type === 'time') return msg('fields.form.time');
  if (type === 'date')
    return validity.rangeUnderflow || validity.rangeOverflow
      ? msg('fields.form.year')
      : msg('fields.form.date');
  if (type === 'number') {
    if (validity.stepMismatch && !validity.rangeUnderflow && !validity.rangeOverflow)
      return step ? msg('fields.form.multiple', { step }) : msg('fields.form.whole');
    if (min && max) return msg('fields.form.range', { min, max });
    return min ? msg('fields.form.least', { min }) : msg('fields.form.number');
  }
  if (validity.tooShort) return msg('fields.form.short', { count: minLength ?? 1 });
  return validity.valueMissing ? msg('fields.form.empty') : msg('fields.form.other');
}
