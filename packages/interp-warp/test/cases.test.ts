import { testCases } from '@ops/testing/suite';
import { suite } from './suite.js';

testCases('interp-warp', new URL('.', import.meta.url), suite);
