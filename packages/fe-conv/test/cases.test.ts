import { feConvR, feConvRBackward } from '@ops/fe-conv';
import { testCases } from '@ops/testing/suite';

testCases('fe-conv', new URL('cases', import.meta.url), { feConvR, feConvRBackward });
