import { nagaProblems } from '../src/naga.js';
import { testEachVariant } from './variants.js';

await testEachVariant(({ code }) => nagaProblems(code));
