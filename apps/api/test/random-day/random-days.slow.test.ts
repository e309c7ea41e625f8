import { playDays } from './play-days';

const FIRST = Number(process.env['PLUNGE_FIRST_DAY'] ?? 2);
const DAYS = Number(process.env['PLUNGE_DAYS'] ?? 3);

playDays(Array.from({ length: DAYS }, (_, index) => FIRST + index));
