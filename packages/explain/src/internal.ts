// What the other clusterlens packages need from this one. It may change in any release.
export { isSequence } from './curves';
export { checkClusterNames } from './names';
