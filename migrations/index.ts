import { Tournaments1798156800000 } from './1798156800000-tournaments';
import { SeveralServers1798243200000 } from './1798243200000-several-servers';
import { Erasure1798329600000 } from './1798329600000-erasure';
import { Submissions1798329700000 } from './1798329700000-submissions';
import { PrivateAccess1798329800000 } from './1798329800000-private-access';
import { WhoGoesOn1798329900000 } from './1798329900000-who-goes-on';
import { CallsToTables1798330000000 } from './1798330000000-calls-to-tables';
import { Planning1798330100000 } from './1798330100000-planning';
import { LastOrganizers1798761600000 } from './1798761600000-last-organizers';
import { Reaching1798761800000 } from './1798761800000-reaching';
import { Messages1798761900000 } from './1798761900000-messages';
import { RoundNames1798762000000 } from './1798762000000-round-names';
import { Languages1798762100000 } from './1798762100000-languages';
import { SignUp1798762200000 } from './1798762200000-sign-up';
import { Details1798762300000 } from './1798762300000-details';
import { SchoolLinks1798762400000 } from './1798762400000-school-links';
import { Seasons1798762500000 } from './1798762500000-seasons';
import { MeetingsAndFinals1798762600000 } from './1798762600000-meetings-and-finals';
import { RankTop1798762700000 } from './1798762700000-rank-top';
import { SiteAddress1798762800000 } from './1798762800000-site-address';

/** In order. A released migration is never edited: add another. */
export const MIGRATIONS = [
  Tournaments1798156800000,
  SeveralServers1798243200000,
  Erasure1798329600000,
  Submissions1798329700000,
  PrivateAccess1798329800000,
  WhoGoesOn1798329900000,
  CallsToTables1798330000000,
  Planning1798330100000,
  LastOrganizers1798761600000,
  Reaching1798761800000,
  Messages1798761900000,
  RoundNames1798762000000,
  Languages1798762100000,
  SignUp1798762200000,
  Details1798762300000,
  SchoolLinks1798762400000,
  Seasons1798762500000,
  MeetingsAndFinals1798762600000,
  RankTop1798762700000,
  SiteAddress1798762800000,
];
