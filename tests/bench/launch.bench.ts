import { join } from 'node:path';
import { timeKey, withFolder } from './support/browser';
import { entryAt, stock } from './support/entries';
import { FIRST_SCREEN, OTHER_BUILD, timeLaunch, withLaunch } from './support/launch';
import { type Measurement, quantile, timeCli } from './support/measure';

/** The first screen, the table that its link leads to, and a search typed the moment that the table shows. */
const launchToSearch = (library: string) =>
  withLaunch(library, async (until, page) => {
    const first = await until(FIRST_SCREEN);
    const [table] = await Promise.all([
      until('[role=rowheader]'),
      page.evaluate(() => document.querySelector<HTMLElement>('header a[href="#/collection"]')!.click()),
    ]);
    await page.getByRole('searchbox').focus();
    return { first, table, search: await timeKey(page, 'j', '[role=grid]') };
  });

export default (): Promise<Measurement[]> =>
  withFolder(async (folder) => {
    const large = join(folder, 'large');
    await stock(
      large,
      Array.from({ length: 50_000 }, (_, n) => entryAt(n)),
    );
    // In turn, so that a busy moment falls on all of them.
    const runs = [];
    for (let run = 0; run < 7; run++) {
      const empty = await timeLaunch(join(folder, 'empty'));
      const other = OTHER_BUILD ? await timeLaunch(join(folder, 'other'), OTHER_BUILD) : NaN;
      runs.push({ empty, other, ratio: empty / other, ...(await launchToSearch(large)) });
    }
    const row = (work: string, name: keyof (typeof runs)[0], atMost?: number, unit = 'ms'): Measurement => ({
      work,
      figure: quantile(
        runs.map((run) => run[name]),
        0.5,
      ),
      unit,
      ...(atMost && { target: { atMost } }),
    });
    return [
      row('launch an empty library to a usable screen', 'empty', 2000),
      ...(OTHER_BUILD
        ? [row('the same with the other build', 'other'), row('this build beside that', 'ratio', 1, 'times')]
        : []),
      row('launch 50,000 entries to the first screen', 'first', 2000),
      row('the same, and on to the table of them', 'table', 2000),
      row('a search typed at that moment', 'search', 100),
      { work: '`sandtable --version`, whole process', figure: await timeCli(['--version']), unit: 'ms' },
    ];
  });
