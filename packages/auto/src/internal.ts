// What the report and the command line share with `analyze`. It may change in any release.
export { nounFor, stepNames } from './describe';
export { agreementWith } from './evidence/agreement';
export { leadingSteps } from './model/leading-steps';
export { saveDistance } from './model/save-fit';
export { planFor } from './plan';
export type { Preparation } from './preparation/preparation';
export { prepare } from './preparation/prepare';
