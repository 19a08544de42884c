import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { inProject, readJson } from './programs.js';

/** Where `npm test` leaves its tallies, for `.ci/run` to add its own to. */
export const TALLIES = inProject('test-results', 'tallies.json');

export function saveTallies(tallies) {
  mkdirSync(dirname(TALLIES), { recursive: true });
  writeFileSync(TALLIES, JSON.stringify(tallies));
}

export const savedTallies = () => (existsSync(TALLIES) ? readJson(TALLIES) : undefined);

/** A stage that failed outside any test, or ran none, counts as one failure, so that totals never look clean. */
export function tally(name, succeeded, counts) {
  const passed = counts?.passed ?? 0;
  const broken = !succeeded || (counts !== undefined && passed === 0);
  return {
    name,
    passed,
    failed: Math.max(counts?.failed ?? 0, broken ? 1 : 0),
    skipped: counts?.skipped ?? 0,
  };
}

/** The closing lines of a run, and its exit code. */
export function summary(tallies) {
  const total = (key) => tallies.reduce((sum, it) => sum + it[key], 0);
  const failures = tallies.filter((it) => it.failed > 0).map((it) => `Failed: ${it.name}`);
  return {
    text: [
      ...failures,
      `${total('passed')} passed, ${total('failed')} failed, ${total('skipped')} skipped`,
    ].join('\n'),
    exitCode: failures.length > 0 ? 1 : 0,
  };
}

export function report(tallies) {
  const { text, exitCode } = summary(tallies);
  console.log(`\n${text}`);
  process.exitCode = exitCode;
}
