// Installs the packed project in an empty folder. With SANDTABLE_INSTALL=git+file://…, it installs from that address
// instead, which takes a minute and the network.
import { spawn } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, releaseTest, test } from './support/app';
import { measurePdf, shapesOfSize } from './support/pdf';
import { inProject, untilServing, watch } from './support/processes';

async function npm(cwd, ...args) {
  const command = ['npm', ...args.map((it) => JSON.stringify(it))].join(' ');
  const { code, stdout, stderr } = await watch(spawn(command, { cwd, shell: true })).ended;
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

test('the package holds the command, its worker and the pages, and needs no other package', async () => {
  const [{ files }] = JSON.parse(
    await npm(inProject(), 'pack', '--dry-run', '--ignore-scripts', '--silent', '--json'),
  );
  const { bin, dependencies } = JSON.parse(await readFile(inProject('package.json'), 'utf8'));
  const needed = [
    bin.sandtable,
    'dist/main/worker.js',
    'dist/renderer/index.html',
    'dist/renderer/print.html',
    'dist/renderer/licences.txt',
  ];
  expect(files.map(({ path }) => path)).toEqual(expect.arrayContaining(needed));
  expect(dependencies).toBeUndefined();
});

releaseTest('installed elsewhere, sandtable opens the app and prints cards', async ({ folder, page }) => {
  test.slow();
  // The tests run on a finished build, which must not be made again under them.
  const pack = ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder];
  const source = process.env.SANDTABLE_INSTALL ?? join(folder, await npm(inProject(), ...pack));
  await writeFile(join(folder, 'package.json'), '{}');
  await npm(folder, 'install', '--no-audit', '--no-fund', source);

  await npm(
    folder,
    'exec',
    '--no',
    '--',
    'sandtable',
    'cards',
    inProject('tests/fixtures/duel/duel-32.tsv'),
    '-o',
    'cards.pdf',
  );
  const sheets = await measurePdf(new Uint8Array(await readFile(join(folder, 'cards.pdf'))));
  expect(sheets.flatMap((sheet) => shapesOfSize(sheet, 63, 88))).toHaveLength(32);

  const cli = join(folder, 'node_modules/sandtable/dist/main/cli.js');
  const host = await untilServing(
    watch(spawn(process.execPath, [cli, '--no-open', '--library', 'library'], { cwd: folder })),
  );
  try {
    await page.goto(host.address);
    await expect(page.getByRole('link', { name: 'Armies' }).first()).toBeVisible();
    const licences = await page.evaluate(async () => (await fetch('/licences.txt')).text());
    // One each from the page, a worker, a font and the command line.
    for (const name of ['svelte', 'dexie', '@fontsource/alegreya', 'commander'])
      expect(licences).toContain(`\n${name} `);
    expect(licences).toContain('GNU LESSER GENERAL PUBLIC LICENSE');
  } finally {
    await host.stop();
  }
});
