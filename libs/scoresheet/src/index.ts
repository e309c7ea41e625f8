export * from './courier';
export * from './judge';
export * from './receive';
export * from './sheet';
export * from './takeover';
export * from './tally';
export * from './taps';
export { outcomeIfStopped, overtimeSeconds, timeOutAdvice, type TimeOutAdvice } from './time-out';
export * from './paper';
