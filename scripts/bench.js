// npm run bench [-- name…]: runs tests/bench/NAME.bench.ts, or all of them, and prints one table.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { benchTable } from './bench-table.js';
import { buildOrStop, installPackages } from './prepare.js';
import { inProject, stop } from './programs.js';

const SUFFIX = '.bench.ts';

function chosenNames(asked) {
  const known = readdirSync(inProject('tests/bench'))
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) stop(`There is no benchmark called ${unknown}. There are: ${known.join(', ')}.`);
  return asked.length > 0 ? asked : known;
}

/** Bundled as the product is: a module runner turns every call between files into a slower look-up. */
async function bundle(names) {
  const vite = await import('vite');
  const input = Object.fromEntries(names.map((name) => [name, inProject('tests/bench', name + SUFFIX)]));
  await vite.build({
    configFile: false,
    root: inProject(),
    logLevel: 'warn',
    ssr: { noExternal: true, external: ['@playwright/test', 'pdfjs-dist'] },
    // Chunks lie beside the entries, so that any of them finds a pool's script in ../main.
    build: { ssr: true, outDir: 'dist/bench', assetsDir: '', rolldownOptions: { input } },
  });
}

/** Each has a process of its own, so that none inherits another's heap or compiled code. */
async function measure(name) {
  console.error(`Measuring ${name}…`);
  const child = fork(inProject('scripts/bench-one.js'), [inProject('dist/bench', `${name}.js`)], {
    cwd: inProject(),
  });
  let measurements;
  child.on('message', (message) => (measurements = message));
  await once(child, 'close');
  if (measurements) return measurements;
  console.error(`The benchmark ${name} failed.`);
  process.exitCode = 1;
  return [];
}

const names = chosenNames(process.argv.slice(2));
installPackages();
buildOrStop();
await bundle(names);

const measurements = [];
for (const name of names) measurements.push(...(await measure(name)));
console.log(`\n${benchTable(measurements)}\n`);
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.version}`,
);
