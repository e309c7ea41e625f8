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
export function faultWords({ type, validity, min, max, step, minLength }: CheckedField): string {
  if (type === 'radio' || type === 'select-one') return 'Choose one first.';
  if (type === 'time') return 'Give the whole time.';
  if (type === 'date')
    return validity.rangeUnderflow || validity.rangeOverflow ? 'Check the year.' : 'Give the whole date.';
  if (type === 'number') {
    if (validity.stepMismatch && !validity.rangeUnderflow && !validity.rangeOverflow)
      return step ? `Type a multiple of ${step}.` : 'Type a whole number.';
    if (min && max) return `Type a number from ${min} to ${max}.`;
    return min ? `Type a number, ${min} or more.` : 'Type a number.';
  }
  if (validity.tooShort) return `Type at least ${minLength} characters.`;
  return validity.valueMissing ? 'Fill this in first.' : 'Check what you typed here.';
}
