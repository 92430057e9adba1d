// webpack with nothing configured but its target, entry and output.
import { resolve } from 'node:path';
import webpack from 'webpack';

const [target, entry] = process.argv.slice(2);
const output = { path: resolve('out', target), filename: target === 'node' ? '[name].cjs' : '[name].js' };
webpack({ mode: 'production', target, entry: resolve(entry), output }, (error, stats) => {
  console.log(error ?? stats.toString('errors-warnings'));
  process.exitCode = error || stats.hasErrors() ? 1 : 0;
});
