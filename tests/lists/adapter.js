// npm run list-adapter: answers a conformance suite's commands, a line of JSON for each. See docs/dev/catalogues.md.
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

// Vite is here only to load TypeScript, and listens on no port.
const vite = await createServer({
  configFile: false,
  logLevel: 'error',
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { createSession } = await vite.ssrLoadModule(fileURLToPath(new URL('session.ts', import.meta.url)));
const session = createSession();
for await (const line of createInterface({ input: process.stdin }))
  console.log(JSON.stringify(await session.ask(JSON.parse(line))));
await vite.close();
