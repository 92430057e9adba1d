import { testCases } from '@ops/testing/suite';
import { suite } from './suite.js';

testCases('fe-conv', new URL('.', import.meta.url), suite);
