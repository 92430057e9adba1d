export { library as default } from '@ops/build';
