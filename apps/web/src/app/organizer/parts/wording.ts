export { counted, listed } from '../../ui/wording';
