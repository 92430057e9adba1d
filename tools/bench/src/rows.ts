import { rows } from '@ops/catalog/rows';
import type { Row } from '@ops/testing/bench';
import cuda from './cuda-h100.json' with { type: 'json' };

/** Milliseconds on one H100: see docs/performance.md. */
export interface CudaTimes {
  package: string;
  upstreamMs: number | null;
  bestCudaMs: number;
  bestCuda: string;
  floorMs: number | null;
  targetMs: number;
}

export type RatedRow = Row & CudaTimes;

function rate(row: Row): RatedRow {
  const times = cuda.find(({ op, workload }) => op === row.op && workload === row.workload);
  if (!times) throw new Error(`cuda-h100.json has no row ${row.op}/${row.workload}`);
  return { ...times, ...row };
}

const ROWS = rows.map(rate);

/** The rows that any filter names: by package, operator, workload, or `operator/workload`. No filter means all. */
export function selectRows(filters: readonly string[]): RatedRow[] {
  const namesOf = ({ package: name, op, workload }: RatedRow): string[] => {
    const operators = [op, op.split(':')[0]];
    return [name, workload, ...operators, ...operators.map((operator) => `${operator}/${workload}`)];
  };
  const unknown = filters.find((filter) => !ROWS.some((row) => namesOf(row).includes(filter)));
  if (unknown !== undefined) {
    const known = ROWS.map((row) => `  ${row.package}  ${row.op}/${row.workload}`).join('\n');
    throw new Error(`No row matches '${unknown}'. The packages and rows are:\n${known}`);
  }
  return ROWS.filter(
    (row) => filters.length === 0 || filters.some((filter) => namesOf(row).includes(filter)),
  );
}
