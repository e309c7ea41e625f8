import { playDays } from './play-days';

playDays([1]);
