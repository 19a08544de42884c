import type { Component } from 'svelte';

/** An icon, imported on its own: `import Plus from '@lucide/svelte/icons/plus'`. */
export type Icon = Component<{ 'aria-hidden'?: boolean }>;
