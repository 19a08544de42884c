<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Help from '@lucide/svelte/icons/circle-question-mark';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Search from '@lucide/svelte/icons/search';
  import Cog from '@lucide/svelte/icons/settings';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { useUndo } from '../library/undo.svelte';
  import { href } from '../navigation/routes';
  import Button from '../ui/Button.svelte';
  import { useDrafts } from '../ui/fields/drafts.svelte';
  import type { Shell } from './commands';
  import mark from './mark.svg?no-inline';
  import { HOME, SCREENS, SETTINGS } from './screens';

  let { shell, current }: { shell: Shell; current: string } = $props();
  const [undo, drafts] = [useUndo(), useDrafts()];

  const SAVE_WORDS = {
    saved: 'Saved',
    saving: 'Saving',
    typing: 'Editing',
    refused: 'Not saved',
    'host-lost': 'Not saving',
    stopped: 'Not saving',
  };
  const STEPS = [
    { direction: 'undo', label: 'Undo', icon: Undo },
    { direction: 'redo', label: 'Redo', icon: Redo },
  ] as const;
  const saveState = $derived(
    shell.library.state.is === 'saved' && drafts.state !== 'none' ? drafts.state : shell.library.state.is,
  );
</script>

<header>
  <a
    class="brand"
    href={href(HOME.id)}
    title="What is in hand"
    aria-current={current === HOME.id ? 'page' : undefined}
  >
    <img src={mark} alt="" />Sandtable
  </a>
  <nav aria-label="Main">
    {#each SCREENS as { id, label } (id)}
      <a href={href(id)} aria-current={id === current ? 'page' : undefined}>{label}</a>
    {/each}
  </nav>
  <div class="tools">
    <span class="save" role="status" aria-live="off" aria-label="Library">
      {#if saveState === 'saved'}<Check aria-hidden="true" />{/if}{SAVE_WORDS[saveState]}
    </span>
    {#each STEPS as { direction, label, icon } (direction)}
      {const what = $derived(undo.label(direction))}
      <Button
        variant="quiet"
        {icon}
        {label}
        title={what ? `${label}: ${what}` : label}
        disabled={what === null}
        data-repeats
        onclick={() => undo.step(direction)}
      />
    {/each}
    <Button variant="quiet" icon={Search} keys="mod+k" onclick={() => shell.open('palette')}>Find</Button>
    <Button variant="quiet" icon={Keyboard} label="Keys" onclick={() => shell.open('keys')} />
    <Button variant="quiet" icon={Help} label="Help" title="Help (F1)" onclick={() => shell.open('manual')} />
    <Button variant="quiet" icon={Cog} label={SETTINGS.label} href={href(SETTINGS.id)} />
  </div>
</header>

<style>
  header {
    --ink: var(--on-cloth);
    --accent: var(--brass);
    --accent-wash: #ffffff1a;
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-5);
    padding: 0 var(--space-4) 0 var(--space-5);
    background: var(--cloth);
    color: var(--on-cloth);
  }

  .brand,
  .tools,
  .save,
  nav {
    display: flex;
    align-items: center;
  }

  .brand {
    gap: var(--space-1);
    margin: 0 calc(-1 * var(--space-2)) 0 -0.7rem;
    padding: 0 var(--space-2);
    font: 700 var(--text-lg) var(--font-caps);
    letter-spacing: 0.05em;
  }

  img {
    width: 1.625rem;
  }

  nav {
    flex: 1 1 auto;
    flex-wrap: wrap;
  }

  a {
    padding: 0.5625rem var(--space-3);
    outline-offset: -0.25rem;
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }

  a:hover {
    background: var(--accent-wash);
  }

  [aria-current] {
    color: var(--brass);
    box-shadow: inset 0 -0.1875rem var(--brass);
  }

  .save {
    gap: var(--space-1);
    margin-right: var(--space-3);
    font-size: var(--text-sm);
  }

  :global([data-bed]) header {
    display: none;
  }

  @media (width < 56rem) {
    .brand {
      display: none;
    }
  }

  /* At 200% zoom a second row would take a tenth of the window. */
  @media (width < 50rem) {
    header {
      gap: 0;
      padding: 0 var(--space-2);
    }

    a {
      padding-inline: 0.375rem;
    }

    .save {
      margin-right: var(--space-1);
    }

    .tools {
      --control: 1.75rem;
      --space-3: 0.375rem;
    }

    .tools :global(kbd) {
      display: none;
    }
  }
</style>
