/** A stage that failed outside any test, or ran none, counts as one failure, so that totals never look clean. */
export function tally(name, succeeded, counts) {
  const passed = counts?.passed ?? 0;
  const broken = !succeeded || (counts !== undefined && passed === 0);
  return { name, passed, failed: Math.max(counts?.failed ?? 0, broken ? 1 : 0) };
}

/** The closing lines of a run, and its exit code. */
export function summary(tallies) {
  const total = (key) => tallies.reduce((sum, it) => sum + it[key], 0);
  const failures = tallies.filter((it) => it.failed > 0).map((it) => `Failed: ${it.name}`);
  return {
    text: [...failures, `${total('passed')} passed, ${total('failed')} failed`].join('\n'),
    exitCode: failures.length > 0 ? 1 : 0,
  };
}

export function report(tallies) {
  const { text, exitCode } = summary(tallies);
  console.log(`\n${text}`);
  process.exitCode = exitCode;
}
