import { testCases } from '@ops/testing/suite';
import { suite } from './suite.js';

testCases('schur-e', new URL('.', import.meta.url), suite);
