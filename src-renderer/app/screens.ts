import type { Component } from 'svelte';
import type { Library } from '../library/library';
import { href, type Route } from '../navigation/routes';

export interface Screen {
  /** The first part of its routes. */
  id: string;
  label: string;
  /** Its component, which is given the `route` and stays mounted while only the path or query changes. */
  load(): Promise<{ default: Component<{ route: Route }> }>;
}

/** In the order of the navigation: Collection, Armies, Play, Print, Events, Lab, Rules. */
export const SCREENS: readonly Screen[] = [
  {
    id: 'collection',
    label: 'Collection',
    load: () => import('../screens/collection/CollectionScreen.svelte'),
  },
  { id: 'armies', label: 'Armies', load: () => import('../screens/armies/ArmiesScreen.svelte') },
  { id: 'play', label: 'Play', load: () => import('../screens/play/PlayScreen.svelte') },
  { id: 'print', label: 'Print', load: () => import('../screens/print/PrintScreen.svelte') },
  { id: 'events', label: 'Events', load: () => import('../screens/events/EventsScreen.svelte') },
  { id: 'lab', label: 'Lab', load: () => import('../screens/lab/LabScreen.svelte') },
  { id: 'rules', label: 'Rules', load: () => import('../screens/rules/RulesScreen.svelte') },
];

/** It has an icon in the masthead, and no link in the navigation. */
export const SETTINGS: Screen = {
  id: 'settings',
  label: 'Settings',
  load: () => import('../screens/settings/SettingsScreen.svelte'),
};

export const WELCOME: Screen = {
  id: 'welcome',
  label: 'Welcome',
  load: () => import('./welcome/WelcomeScreen.svelte'),
};

export const ALL_SCREENS: readonly Screen[] = [...SCREENS, SETTINGS, WELCOME];

/** The screen that lists each kind of thing, in the order in which they claim the first look. */
const HOMES = [
  ['entry', 'collection'],
  ['event', 'events'],
  ['campaign', 'events'],
  ['game', 'play'],
  ['army', 'armies'],
  ['result', 'play/results'],
  ['ruleSet', 'rules'],
  ['paint', 'collection/paints'],
  ['recipe', 'collection/recipes'],
  ['project', 'collection/projects'],
  ['session', 'collection/sessions'],
  ['purchase', 'collection/shopping'],
] as const;

/** Where a window goes when it is at no place in particular. Null for a new library, which is given the welcome. */
export function firstPlace(library: Library): string | null {
  const home = HOMES.find(([kind]) => library.all(kind).length > 0);
  if (home) return href(home[1]);
  // It is not new, though nothing in it could be read.
  return library.state.is === 'stopped' ? href('settings/backups') : null;
}
