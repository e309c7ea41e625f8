export * from './card-packs';
export * from './coach';
export * from './game';
export * from './match-format';
export * from './rule-set';
export * from './rule-sets';
export * from './rulings';
export * from './vocabulary';
