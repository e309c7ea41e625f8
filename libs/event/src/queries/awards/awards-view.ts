import type { AwardsView, DeskAward, DeskShortlist, EvidenceView } from '@plunge/contracts';
import { CONDUCTS, NOMINATED_FOR, type Conduct } from '@plunge/scoresheet';
import { shortlist } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found } from '../../model/refusal';
import type { Award } from '../../model/row-types';
import { scorerOf } from '../play/scorer';
import { appraisalOf, raterOf } from './appraisal';
import { deskCeremony } from './ceremony';
import { ratingsOf, ratingsOfTeam, roundNumberOf } from './ratings';
import { awardsWithWinners, isShown, restsOnHiddenResults, type WonAward } from './winners';

export function awardsView(facts: Facts): AwardsView {
  return {
    awards: awardsWithWinners(facts).map((award) => deskAward(facts, award)),
    spread: facts.event.spreadAwards,
    shortlists: Object.fromEntries(CONDUCTS.flatMap((conduct) => shortlistsFor(facts, conduct))),
    ceremony: deskCeremony(facts),
  };
}

function deskAward(facts: Facts, award: WonAward): DeskAward {
  const { id, kind, title, titleMessage, divisionId, place, teamIds, revealed } = award;
  return {
    ...{ id, kind, title, titleMessage, divisionId, place, teamIds, revealed },
    resultsHidden: restsOnHiddenResults(facts, award),
    shownInstead: revealed && !isShown(award) ? award.publicTeamIds : null,
  };
}

function shortlistsFor(facts: Facts, conduct: Conduct): [string, DeskShortlist][] {
  const appraisal = appraisalOf(facts, conduct);
  const nominations = new Map<string, number>();
  for (const { teamId, rating } of facts.matches.all.flatMap(ratingsOf))
    if (rating[NOMINATED_FOR[conduct]]) nominations.set(teamId, (nominations.get(teamId) ?? 0) + 1);
  const nominated = (teamId: string): number => nominations.get(teamId) ?? 0;
  const places = facts.event.spreadAwards
    ? awardsWithWinners(facts).filter(({ place }) => place !== null)
    : [];
  const placed = new Set(places.flatMap(({ teamIds }) => teamIds));

  return facts.awards.where('kind', conduct).map((award) => {
    const noticed = teamsOpenTo(facts, award).filter((id) => appraisal.teams.has(id) || nominated(id) > 0);
    // Of two teams with level ratings, the one that more monitors put forward comes first.
    const field = noticed
      .filter((id) => !placed.has(id))
      .sort((one, other) => nominated(other) - nominated(one));
    return [
      award.id,
      {
        ...shortlist(appraisal, field),
        nominations: Object.fromEntries(field.filter(nominated).map((id) => [id, nominated(id)])),
        leftOff: noticed.filter((id) => placed.has(id)),
      },
    ];
  });
}

function teamsOpenTo(facts: Facts, { divisionId }: Award): string[] {
  const teams = divisionId === null ? facts.teams.all : facts.teams.where('divisionId', divisionId);
  return teams.filter(({ status }) => status !== 'withdrawn').map(({ id }) => id);
}

export function evidenceView(
  facts: Facts,
  { awardId, teamId }: Record<'awardId' | 'teamId', string>,
): EvidenceView {
  const { kind } = found(facts.awards.get(awardId), 'award');
  const conduct = found(
    CONDUCTS.find((each) => each === kind),
    'shortlist',
  );
  const { monitors, typical } = appraisalOf(facts, conduct);
  return {
    matches: ratingsOfTeam(facts, found(facts.teams.get(teamId), 'team').id)
      .map(({ match, side, rating }) => {
        const monitor = monitors.get(raterOf(facts, match));
        return {
          round: roundNumberOf(facts, match),
          ...scorerOf(facts, match),
          mark: rating[conduct] ?? null,
          fromPaper: match.paperRatings?.[side][conduct] !== undefined,
          nominated: rating[NOMINATED_FOR[conduct]] ?? false,
          compliment: rating.compliment || null,
          leniency: Math.round(((monitor?.expected ?? typical) - typical) * 10) / 10,
          marksGiven: monitor?.count ?? 0,
        };
      })
      .filter(({ mark, nominated, compliment }) => mark !== null || nominated || compliment !== null),
  };
}
