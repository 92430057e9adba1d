import source from './search.wgsl';

/**
 * WGSL that bisects with the kernel's own `fn test(position: u32, key) -> bool`, which must hold up to some position
 * and no further. For a test named `below`, it defines `firstNotBelow(begin, end, key)`, which is `end` if all pass,
 * and `lastBelow(begin, end, key)`, which is `begin` if none does.
 */
export function searchSource(test: string, keyType = 'u32'): string {
  const suffix = test[0].toUpperCase() + test.slice(1);
  // WGSL has no function values, so each test gets its own copy.
  const names: Record<string, string> = {
    TEST: test,
    KEY: keyType,
    FIRST_NOT: `firstNot${suffix}`,
    LAST: `last${suffix}`,
  };
  return source.replace(/TEST|KEY|FIRST_NOT|LAST/g, (token) => names[token]);
}
