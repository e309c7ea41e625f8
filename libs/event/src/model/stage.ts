import type { KeepSchoolsApart, StageKind, StagePlan, TeamStatus, TieAnswer } from '@plunge/tournament';
import type { EventRow } from './event-row';

export interface StageSettings extends Omit<StagePlan, 'kind'> {
  keepSchoolsApart: KeepSchoolsApart;
  /** The organizer has ended it after the rounds published so far. */
  ended?: boolean;
  /** Swiss rounds for the rest, with no number set, last as long as the stage alongside. Older stages have the usual number. */
  keepsPace?: boolean;
}

/** Who plays in a stage. Every list holds team ids. */
export interface Draw {
  /** Best first. */
  seeds: string[];
  /** A bracket's teams in the order of the seeds' slots, after the crossover and any swaps. Older draws follow the seeds. */
  lineup?: string[];
  /** Teams that had played no match were left out, unless chosen. Older draws took them. */
  playedOnly?: boolean;
  /** A round robin's pools, and the pairs whose meeting was carried over. */
  pools?: string[][];
  met?: [string, string][];
  /** Teams that had withdrawn, and were passed over. */
  passedOver: string[];
  /** The seeds that a correction would have given, where the organizer let the bracket stand. */
  declined?: string[];
}

/** What the organizer has said, before a stage begins, about who goes on to it. */
export interface Choices {
  ties: TieAnswer[];
  /** Teams that are taken although they have played no match. */
  admitted: string[];
}

export interface Stage extends EventRow {
  divisionId: string;
  position: number;
  kind: StageKind;
  settings: StageSettings;
  /** Fixed when its first round is published. A Swiss stage that opens a division has none, and takes all comers. */
  draw?: Draw | null;
  choices?: Choices | null;
  /** Its teams as they were when it finished, so that none who comes or goes later changes its table. */
  roster?: { id: string; status: TeamStatus }[] | null;
}
