// What the report and the command line share with `analyze`. It may change in any release.
export { nounFor } from './describe';
export { agreementWith } from './evidence/agreement';
export { geometryOf, planFor } from './plan';
export { type Preparation, prepare } from './prepare';
