import type { Component } from 'svelte';
import { z } from 'zod';
import type { Kind } from '#shared/records/records';
import type { Setting } from '#shared/records/settings';
import type { Library } from '../library/library';
import { href, type Route } from '../navigation/routes';

export interface Screen {
  /** The first part of its routes. */
  id: string;
  label: string;
  /** Its component, which is given the `route` and stays mounted while only the path or query changes. */
  load(): Promise<{ default: Component<{ route: Route }> | Component<Record<string, never>> }>;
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

/** The name in the masthead leads to it. */
export const HOME: Screen = { id: 'home', label: 'Home', load: () => import('./home/HomeScreen.svelte') };

const MANUAL: Screen = {
  id: 'manual',
  label: 'Manual',
  load: () => import('../screens/manual/ManualScreen.svelte'),
};

export const ALL_SCREENS: readonly Screen[] = [...SCREENS, SETTINGS, MANUAL, HOME, WELCOME];

/** Whether the welcome has been answered or skipped. */
export const WELCOMED: Setting<boolean> = { id: 'welcomed', schema: z.boolean(), initial: false };

/** Where a window goes when it is at no place in particular. Null for a new library, which is given the welcome. */
export function firstPlace(library: Library): string | null {
  // The entries are asked for last, since there may be tens of thousands.
  const kinds = (Object.keys(library.kinds) as Kind[]).filter((kind) => kind !== 'setting').reverse();
  if (kinds.some((kind) => library.all(kind).length > 0)) return href(HOME.id);
  // It is not new, though nothing in it could be read.
  if (library.state.is === 'stopped') return href('settings/backups');
  return library.setting(WELCOMED) ? href(HOME.id) : null;
}
