// Imported here, these files run their sweeps at full size. See testing/sweep.ts.
import './brackets/bracket.test';
import './brackets/crossover.test';
import './matching/cheapest-matching.test';
import './planner/edit-timetable.test';
import './planner/plan-day.test';
import './pools/pools.test';
import './seat-in-waves.test';
import './students/make-teams.test';
import './swiss/best-round.test';
import './swiss/pair-swiss.test';
