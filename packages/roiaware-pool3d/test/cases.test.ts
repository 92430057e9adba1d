import { testCases } from '@ops/testing/suite';
import { suite } from './suite.js';

testCases('roiaware-pool3d', new URL('.', import.meta.url), suite);
