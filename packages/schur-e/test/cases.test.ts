import { testCases } from '@ops/testing/suite';
import { blockE } from './block-e.js';

testCases('schur-e', new URL('cases', import.meta.url), { blockE });
