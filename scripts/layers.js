// The lint rule that keeps imports pointing one way. It has no exceptions.
import { posix, relative, sep } from 'node:path';
import { inProject } from './programs.js';

/** Each part's folders, from the bottom up. A folder imports only from those before it, so none lies on a cycle. */
const LAYERS = {
  shared: [
    ...['base', 'dice', 'files', 'records', 'engine', 'rules', 'table', 'catalogues'],
    ...['collection', 'armies', 'attacks', 'paints', 'projects'],
    ...['players', 'solo', 'scenarios', 'tracker'],
    ...['reports', 'events', 'results', 'campaigns', 'lab', 'print', 'backups'],
    ...['games', 'app'],
  ],
  'src-main': ['system', 'store', 'backups', 'print', 'library-folder', 'server', 'hosts', 'cli'],
  'src-renderer': ['ui', 'navigation', 'library', 'parts', 'screens', 'games', 'app'],
};

/** The folders inside these never import each other. */
const KEPT_APART = ['games', 'screens', 'hosts'];

/** Why one file may not import another, or null if it may. Both are paths from the top of the project. */
function faultIn(from, to) {
  const [[part, layer, folder], [toPart, toLayer, toFolder]] = [from.split('/'), to.split('/')];
  const [height, toHeight] = [LAYERS[part].indexOf(layer), LAYERS[toPart]?.indexOf(toLayer)];
  if (height < 0) return `${part}/${layer} is in no layer. Move it into one, or add it in scripts/layers.js.`;
  if (toHeight === undefined) return null;
  if (part !== toPart) {
    if (toPart !== 'shared') return `${part} does not import ${toPart}.`;
    if (toLayer !== 'games' || layer === 'app' || from.includes(`/games/${toFolder}/`)) return null;
    return `Only app and games/${toFolder} name that game. Ask the rule set, or the library's games.`;
  }
  if (toHeight > height) return `${part}/${layer} lies below ${toLayer}, and so does not import it.`;
  if (layer === toLayer && KEPT_APART.includes(layer) && folder !== toFolder)
    return `${layer}/${folder} does not import ${layer}/${toFolder}. Move what both need to a lower layer.`;
  return null;
}

function pathOf(specifier, from) {
  if (specifier.startsWith('#')) return specifier.slice(1);
  return specifier.startsWith('.') ? posix.join(posix.dirname(from), specifier) : '';
}

/** Every way of naming another file: for its values, its types, a worker or an addition to its interfaces. */
const SPECIFIERS = [
  ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source',
  'TSImportType > Literal',
  'TSModuleDeclaration > Literal.id',
  'NewExpression[callee.name="Worker"] > NewExpression > Literal',
].join();

export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = relative(inProject(), context.filename).replaceAll(sep, '/');
    const check = (node, to) => {
      const message = faultIn(from, to);
      if (message) context.report({ node, message });
    };
    return {
      Program: (node) => check(node, ''),
      [SPECIFIERS]: (node) => check(node, pathOf(node.value, from)),
    };
  },
};
