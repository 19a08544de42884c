import type { Component } from 'svelte';
import type { Route } from '../../navigation/routes';

interface Section {
  /** What follows `#/collection/` in its routes. */
  id: string;
  label: string;
  /** Its component, which draws a `SectionPage`. */
  load(): Promise<{ default: Component<{ route: Route }> | Component }>;
}

/** The tabs of the Collection screen. The first also has every route that is no other's. */
export const SECTIONS: readonly Section[] = [
  { id: 'table', label: 'Figures', load: () => import('./FiguresSection.svelte') },
  { id: 'paints', label: 'Paints', load: () => import('./paints/PaintsSection.svelte') },
  { id: 'recipes', label: 'Recipes', load: () => import('./recipes/RecipesSection.svelte') },
  { id: 'photos', label: 'Photos', load: () => import('./photos/PhotosSection.svelte') },
  { id: 'projects', label: 'Projects', load: () => import('./projects/ProjectsSection.svelte') },
  { id: 'sessions', label: 'Sessions', load: () => import('./sessions/SessionsSection.svelte') },
  { id: 'shopping', label: 'Shopping', load: () => import('./shopping/ShoppingSection.svelte') },
];
