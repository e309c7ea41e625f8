const top = (count: number) => ({ kind: 'top', count });
const topOfPools = { kind: 'top-of-pools', count: 2 };

/** The lists of stages that a random day's divisions play. */
export const PLANS = [
  [{ kind: 'swiss', plannedRounds: 3 }],
  [
    { kind: 'swiss', plannedRounds: 2 },
    { kind: 'single-elimination', takes: top(4), thirdPlace: true },
  ],
  [
    { kind: 'round-robin', pools: 2 },
    { kind: 'single-elimination', takes: topOfPools },
  ],
  [
    { kind: 'round-robin', pools: 2 },
    { kind: 'double-elimination', takes: topOfPools, secondFinal: true },
  ],
  [
    { kind: 'swiss', plannedRounds: 2 },
    { kind: 'round-robin', takes: top(3), carryOver: true },
    { kind: 'swiss', takes: { kind: 'rest' }, plannedRounds: 2 },
  ],
  [{ kind: 'double-elimination' }],
];
