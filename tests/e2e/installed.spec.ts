// Installs the packed project in an empty folder. With SANDTABLE_INSTALL=git+file://…, it installs from that address
// instead, which takes a minute and the network.
import { spawn } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { shellOf } from './pages/shell';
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

releaseTest('installed elsewhere, sandtable builds a list and prints it', async ({ folder, page }) => {
  test.slow();
  // The tests run on a finished build, which must not be made again under them.
  const pack = ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder];
  const source = process.env.SANDTABLE_INSTALL ?? join(folder, await npm(inProject(), ...pack));
  await writeFile(join(folder, 'package.json'), '{}');
  await npm(folder, 'install', '--no-audit', '--no-fund', source);

  async function printedBy(...args) {
    await npm(folder, 'exec', '--no', '--', 'sandtable', 'cards', ...args, '-o', 'cards.pdf');
    return measurePdf(new Uint8Array(await readFile(join(folder, 'cards.pdf'))));
  }
  const sheets = await printedBy(inProject('tests/fixtures/duel/duel-32.tsv'));
  expect(sheets.flatMap((sheet) => shapesOfSize(sheet, 63, 88))).toHaveLength(32);

  const cli = join(folder, 'node_modules/sandtable/dist/main/cli.js');
  const host = await untilServing(
    watch(spawn(process.execPath, [cli, '--no-open', '--library', 'library'], { cwd: folder })),
  );
  try {
    await page.goto(host.address);
    const shell = shellOf(page);
    await shell.go('Armies');
    await page.getByRole('button', { name: 'New army' }).click();
    await shell.dialog.getByRole('button', { name: 'Try the sample game' }).click();
    await shell.dialog.getByRole('combobox', { name: 'Faction' }).selectOption('Harbour Watch');
    await shell.dialog.getByRole('textbox', { name: 'Name' }).fill('Quay Guard');
    await shell.dialog.getByRole('button', { name: 'Create' }).click();
    await page.getByRole('listbox', { name: 'On offer' }).getByRole('option', { name: 'Quay Gun' }).click();
    await expect(page.getByRole('listbox', { name: 'The list' })).toContainText('Quay Gun');
    await shell.saved();
    const printed = await printedBy('--army', 'Quay Guard', '--library', 'library');
    expect(printed.map(({ text }) => text).join()).toContain('Long Nine');

    await page.getByRole('button', { name: 'Help' }).click();
    await expect(shell.dialog.getByRole('article')).toContainText('list');
    const licences = await page.evaluate(async () => (await fetch('/licences.txt')).text());
    // One each from the page, a worker, a font and the command line.
    for (const name of ['svelte', 'dexie', '@fontsource/alegreya', 'commander'])
      expect(licences).toContain(`\n${name} `);
    expect(licences).toContain('GNU LESSER GENERAL PUBLIC LICENSE');
  } finally {
    await host.stop();
  }
});
