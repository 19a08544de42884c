// Left alone, the bundler makes a file of whatever any two screens share, and a launch asks for over a hundred of them.

/** What a launch shows, with an empty library or a full one. */
const FIRST_SCREENS = [
  '/WelcomeScreen.svelte',
  '/HomeScreen.svelte',
  '/CollectionScreen.svelte',
  '/FiguresSection.svelte',
];

/** The modules whose paths end like this, and all that they import: outright, or `lazily` too. */
function reachedFrom(context, endings, lazily = false) {
  const reached = new Set(
    [...context.getModuleIds()].filter((id) => endings.some((end) => id.endsWith(end))),
  );
  if (reached.size !== endings.length) context.error(`Not one module for each of ${endings.join(', ')}.`);
  for (const id of reached) {
    const { importedIds = [], dynamicallyImportedIds = [] } = context.getModuleInfo(id) ?? {};
    for (const next of [...importedIds, ...(lazily ? dynamicallyImportedIds : [])]) reached.add(next);
  }
  return reached;
}

function windowChunks(context) {
  const app = reachedFrom(context, ['src-renderer/index.html']);
  const printing = reachedFrom(context, ['src-renderer/print.html'], true);
  const firstScreens = reachedFrom(context, FIRST_SCREENS);
  return (id) => {
    // A page to be printed must be given neither the app's styles nor its start.
    if (printing.has(id)) return app.has(id) ? 'common' : null;
    if (app.has(id)) return /(index\.html|app\/main\.ts)$/.test(id) ? null : 'app';
    return firstScreens.has(id) ? 'first-screens' : null;
  };
}

/** Main loads these in turn, and starts the browser before the last. */
const STAGES = { program: 'cli/program.ts', host: 'cli/run-browser.ts', server: 'server/app.ts' };

function mainChunks(context) {
  const stages = Object.entries(STAGES).map(([name, end]) => [name, reachedFrom(context, [end])]);
  const working = reachedFrom(context, ['cli/worker.ts']);
  return (id) => {
    const [stage] = stages.find(([, reached]) => reached.has(id)) ?? [];
    // A thread of a pool needs the rules, and nothing of the command line or the store.
    return stage && working.has(id) ? `${stage}-rules` : (stage ?? null);
  };
}

/** A plugin that gathers what a launch needs into a few files, for the window or for main. */
export function launchChunks(environmentName) {
  let name;
  return {
    name: `launch-chunks-${environmentName}`,
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === environmentName,
    buildEnd(error) {
      if (!error) name = environmentName === 'client' ? windowChunks(this) : mainChunks(this);
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: [{ name: (id) => name(id), includeDependenciesRecursively: false }] },
    }),
  };
}
