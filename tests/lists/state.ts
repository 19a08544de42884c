// An evaluation in the conformance suite's words.
import { everything } from '../unit/support/game-data';

export const lastIdOf = (path) => path.split('::').at(-1);

const printed = ({ page, publication }) => ({
  page,
  publicationId: publication?.id,
  publicationName: publication?.name,
});
const labels = ({ customName, notes }) => ({ customName, customNotes: notes });

function info({ profiles, rules }) {
  return {
    profiles: profiles.map((profile) => ({
      name: profile.name,
      typeId: profile.kindId,
      typeName: profile.kind,
      characteristics: profile.values.map(({ id, label, value }) => ({ name: label, typeId: id, value })),
      ...printed(profile),
    })),
    rules: rules.map((rule) => ({ name: rule.name, description: rule.text, ...printed(rule) })),
  };
}

function common(chosen) {
  const { name, path, hidden } = chosen;
  return {
    name,
    entryId: path,
    hidden,
    ...labels(chosen),
    ...info(chosen.details()),
    ...printed(chosen.details()),
  };
}

function selectionState(selection, currencies) {
  return {
    ...common(selection),
    entryGroupId: selection.group?.path,
    type: selection.type,
    number: selection.number,
    costs: currencies.map(({ id, name }) => ({ name, typeId: id, value: selection.costs[id] ?? 0 })),
    categories: selection.categories.map(({ id, name, primary }) => ({ entryId: id, name, primary })),
    children: selection.selections.map((inner) => selectionState(inner, currencies)),
  };
}

function forceState(force, game, currencies) {
  const files = game.files.filter(({ id }) => id === force.catalogue.id || id === game.system.id);
  return {
    ...common(force),
    catalogueId: force.catalogue.id,
    catalogueName: force.catalogue.name,
    categories: [
      { name: 'Uncategorised', entryId: '(No Category)' },
      ...force.roles.map((role) => ({
        name: role.name,
        entryId: role.id,
        ...labels(role),
        ...info(role.details()),
      })),
    ],
    publications: files.flatMap(({ parts }) => parts.filter(({ kind }) => kind === 'publication')),
    selections: force.selections.map((selection) => selectionState(selection, currencies)),
    childForces: force.forces.map((inner) => forceState(inner, game, currencies)),
  };
}

/** The suite names the owner of a minimum by its scope, and of a maximum by what broke it. */
function ownerOf({ kind, of, entryId, role, limit }, place) {
  const named = (ownerType, ownerEntryId) => ({ ownerType, ownerEntryId });
  if (of === 'force' && limit.scope === 'roster') return named('roster');
  if (of === 'force' || of === 'category') return named(of, entryId);
  if (of === 'entry' && kind === 'tooMany') return named('selection', entryId);
  if (limit.scope === 'roster') return named('roster');
  if (limit.scope === 'force') return named('force', place.force);
  if (place.parent) return named('selection', place.parent);
  return role ? named('category', role) : named('force', place.force);
}

function errorsOf(evaluation) {
  const all = everything(evaluation);
  return evaluation.problems.flatMap(({ cause, at, option }) => {
    const here = all.find(({ id }) => id === at);
    const above = all.filter((one) => everything(one).includes(here)).concat(option ? (here ?? []) : []);
    const idOf = (one) => one && lastIdOf(one.path);
    if (cause.kind === 'overspent')
      return { ownerType: 'roster', entryId: 'costLimits', constraintId: cause.currency };
    if (cause.kind === 'hidden')
      return {
        ownerType: 'selection',
        ownerEntryId: idOf(here),
        entryId: idOf(here),
        constraintId: 'hidden',
      };
    if (!cause.limit) return [];
    const place = {
      force: idOf(above.findLast((one) => one.roles)),
      parent: idOf(above.findLast((one) => !one.roles)),
    };
    return { ...ownerOf(cause, place), entryId: cause.limit.ownerId, constraintId: cause.limit.id };
  });
}

export function stateOf(game, evaluation, name) {
  const { currencies, forces } = evaluation;
  // Both programs leave a currency out of the totals until something is bought with it.
  const spent = currencies.some(({ total }) => total);
  const cost = ({ id, name, hidden }, value) => ({ name, typeId: id, value, hidden });
  return {
    name,
    gameSystemId: game.system.id,
    gameSystemName: game.system.name,
    costs: currencies.filter(({ total }) => total || !spent).map((one) => cost(one, one.total)),
    costLimits: currencies.filter(({ limit }) => limit !== undefined).map((one) => cost(one, one.limit)),
    forces: forces.map((force) => forceState(force, game, currencies)),
    validationErrors: errorsOf(evaluation),
  };
}
