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

/** A plugin that gathers what a launch needs into three files. */
export function launchChunks() {
  let app, printing, firstScreens;

  function name(id) {
    // A page to be printed must be given neither the app's styles nor its start.
    if (printing.has(id)) return app.has(id) ? 'common' : null;
    if (app.has(id)) return /(index\.html|app\/main\.ts)$/.test(id) ? null : 'app';
    return firstScreens.has(id) ? 'first-screens' : null;
  }

  return {
    name: 'launch-chunks',
    apply: 'build',
    applyToEnvironment: (environment) => environment.name === 'client',
    buildEnd(error) {
      if (error) return;
      app = reachedFrom(this, ['src-renderer/index.html']);
      printing = reachedFrom(this, ['src-renderer/print.html'], true);
      firstScreens = reachedFrom(this, FIRST_SCREENS);
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: [{ name, includeDependenciesRecursively: false }] },
    }),
  };
}
