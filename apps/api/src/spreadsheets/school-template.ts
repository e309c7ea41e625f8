import { found, isShared, teamsOf, type Facts, type School } from '@plunge/event';
import { LANGUAGES } from '@plunge/i18n';
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { templateCells, type Cells } from '@plunge/spreadsheets';

/** It goes to the school, so a team that it shares with another is left out. So is the waitlist, which a roster would enter. */
export function schoolTemplate(facts: Facts, school: School): Cells {
  const language = LANGUAGES.find((each) => each === school.language) ?? 'en';
  const teams = teamsOf(facts, school)
    .filter((team) => !isShared(team) && team.status !== 'withdrawn')
    .map(({ name, players, divisionId }) => ({
      name,
      players,
      division: found(facts.divisions.get(divisionId), 'division').name,
    }));
  const divisions = facts.divisions.all.map(({ name }) => name);
  return templateCells({ school: school.name, divisions, teams }, TRANSLATORS[language]);
}
