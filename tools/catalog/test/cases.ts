import { type CaseFile, readCaseFiles } from '@ops/testing';
import { suites } from './suites.js';

/** A package's recorded cases, followed by those derived from real data if that is at hand. */
export function casesOf(name: string): CaseFile[] {
  const tests = new URL(`../node_modules/@ops/${name}/test/`, import.meta.url);
  const { own, derived } = readCaseFiles(name, tests, suites[name]);
  return [...own, ...derived];
}
