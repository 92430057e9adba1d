import { testCases } from '@ops/testing/suite';
import { suite } from './suite.js';

testCases('spline-conv', new URL('.', import.meta.url), suite);
