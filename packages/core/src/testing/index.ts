export type { CheckOutcome } from './check';
export * from './conformance';
