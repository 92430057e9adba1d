import { dawnProblems } from '../src/dawn.js';
import { testEachVariant } from './variants.js';

await testEachVariant(dawnProblems);
