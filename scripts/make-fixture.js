// Makes the fixture of the library's present format, which is never made again: see docs/dev/library-format.md.
import { join } from 'node:path';
import { createServer } from 'vite';

const vite = await createServer({
  root: join(import.meta.dirname, '..'),
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
try {
  const { makeFixture } = await vite.ssrLoadModule('/tests/unit/support/format-fixture.ts');
  console.log(`Made ${await makeFixture()}`);
} catch (error) {
  console.error(error.code === 'EEXIST' ? `${error.path} is there already, and must stay as it is.` : error);
  process.exitCode = 1;
} finally {
  await vite.close();
}
