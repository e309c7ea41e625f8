import { english } from '@plunge/i18n/catalogs';
import { faultWords } from './fault-words';

it.each([
  [{ type: 'text', validity: { valueMissing: true } }, 'Fill this in first.'],
  [{ type: 'password', minLength: 8, validity: { tooShort: true } }, 'Type at least 8 characters.'],
  [{ type: 'text', validity: { tooLong: true } }, 'Check what you typed here.'],
  [{ type: 'radio', validity: { valueMissing: true } }, 'Choose one first.'],
  [{ type: 'select-one', validity: { valueMissing: true } }, 'Choose one first.'],
  [{ type: 'time', validity: { badInput: true } }, 'Enter the full time.'],
  [{ type: 'date', validity: { badInput: true } }, 'Enter the full date.'],
  [{ type: 'date', validity: { rangeUnderflow: true } }, 'Check the year.'],
  [{ type: 'number', validity: { badInput: true } }, 'Type a number.'],
  [{ type: 'number', min: '0', validity: { valueMissing: true } }, 'Type a number, 0 or more.'],
  [{ type: 'number', min: '0', step: '5', validity: { stepMismatch: true } }, 'Type a multiple of 5.'],
  [{ type: 'number', min: '1', step: '', validity: { stepMismatch: true } }, 'Type a whole number.'],
  [
    { type: 'number', min: '1', max: '100', validity: { stepMismatch: true, rangeOverflow: true } },
    'Type a number from 1 to 100.',
  ],
])('%j is told "%s"', (field, words) => {
  expect(english(faultWords(field))).toBe(words);
});
