// Imported here, these files run their sweeps at full size. See testing/sweep.ts.
import './fuzz.test';
import './teams/rosters.test';
import './write-csv.test';
