import type { Component } from 'svelte';
import type { Records } from '#shared/library/records';
import type { Route } from './routes';

export interface Screen {
  /** The first part of its routes. */
  id: string;
  label: string;
  /** Its component, which is given the `route` and stays mounted while only the path or query changes. */
  load(): Promise<{ default: Component<{ route: Route }> }>;
}

/** In the order of the navigation: Collection, Armies, Play, Print, Events, Lab, Rules. */
export const SCREENS: readonly Screen[] = [
  { id: 'collection', label: 'Collection', load: () => import('../collection/CollectionScreen.svelte') },
  { id: 'armies', label: 'Armies', load: () => import('../armies/ArmiesScreen.svelte') },
  { id: 'play', label: 'Play', load: () => import('../play/PlayScreen.svelte') },
  { id: 'print', label: 'Print', load: () => import('../print/PrintScreen.svelte') },
  { id: 'events', label: 'Events', load: () => import('../events/EventsScreen.svelte') },
  { id: 'lab', label: 'Lab', load: () => import('../lab/LabScreen.svelte') },
  { id: 'rules', label: 'Rules', load: () => import('../rules/RulesScreen.svelte') },
];

/** It has an icon in the masthead, and no link in the navigation. */
export const SETTINGS: Screen = {
  id: 'settings',
  label: 'Settings',
  load: () => import('../settings/SettingsScreen.svelte'),
};

const WELCOME: Screen = {
  id: 'welcome',
  label: 'Welcome',
  load: () => import('../welcome/WelcomeScreen.svelte'),
};

export const ALL_SCREENS: readonly Screen[] = [...SCREENS, SETTINGS, WELCOME];

/** What a window shows when it is at no place in particular. */
export function firstScreen(records: Records): Screen {
  const isNew = (['entry', 'army', 'game', 'ruleSet'] as const).every(
    (kind) => records.all(kind).length === 0,
  );
  return isNew ? WELCOME : SCREENS[0]!;
}
