// Imported here, these files run their sweeps at full size. See testing/sweep.ts.
import './properties.test';
import './codes/codes.test';
