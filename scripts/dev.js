// npm run dev [-- --library DIR] [--no-open]: the browser host, run from source and reloaded as you edit.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installPackages } from './prepare.js';
import { inProject } from './programs.js';

installPackages();
const { values } = parseArgs({ options: { library: { type: 'string' }, 'no-open': { type: 'boolean' } } });

const { createServer } = await import('vite');
const vite = await createServer({
  configFile: inProject('vite.config.ts'),
  // The window is on the host's port, which passes pages through but not Vite's socket.
  server: { host: '127.0.0.1', hmr: { port: 24678 } },
});
await vite.listen();
const load = (file) => vite.ssrLoadModule(inProject('src-main', file));

/** The API stays with the handler, and everything else comes from Vite. */
const wrap = (handler) => async (request) => {
  const { pathname, search } = new URL(request.url);
  if (/^\/(api|photos)\//.test(pathname)) return handler(request);
  const headers = { accept: request.headers.get('accept') ?? '*/*' };
  const response = await fetch(new URL(vite.resolvedUrls.local[0]).origin + pathname + search, { headers });
  return new Response(response.body, response);
};

// A folder of its own, so that half-written code never meets the real library, nor the choice of where that is.
const folders = await load('folders.ts');
process.env.SANDTABLE_APP_FOLDER = join(folders.appFolder(), 'development');
const library = values.library ?? folders.defaultLibraryFolder();
const windows = (await load('browser/window.ts')).createWindows(library);
const openWindow = (address) => windows.open(address, console.error);

async function startHost() {
  const { startBrowserHost } = await load('browser/start.ts');
  return startBrowserHost({ library, renderer: inProject('src-renderer'), openWindow, wrap });
}

let running = startHost();
const { address } = await running;
console.log(address);
if (!values['no-open']) openWindow(address);

// The next host takes the same port, so the window finds it again by itself.
vite.watcher.add([inProject('src-main'), inProject('shared')]);
vite.watcher.on('change', (file) => {
  if (!vite.environments.ssr.moduleGraph.getModulesByFile(file.replaceAll('\\', '/'))) return;
  console.log('Restarting main…');
  running = running
    .then((host) => host?.close())
    .then(startHost)
    .catch(console.error);
});

// Vite's own listener would exit before the library was closed.
process.removeAllListeners('SIGTERM');
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, async () => {
    await (await running)?.close();
    windows.close();
    process.exit();
  });
}
